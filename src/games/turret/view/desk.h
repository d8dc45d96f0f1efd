/* One player's own part of `defend`: the cursor, what they have half chosen, and what that offers.
 */
#ifndef TURRET_DESK_H
#define TURRET_DESK_H

#include "../rules/defend.h"
#include "tip.h"

#define OFFER_MAX 4
#define NO_OFFER (-1)
#define NOTE_TICKS (3 * TICK_RATE) /* for which a tilt or a step shows its reach in a raid */

/* What the player did in a raid that could make it go worse than its forecast. */
typedef enum { SLIP_NONE, SLIP_LOCK, SLIP_HEAT } Slip;

typedef struct {
    int site;      /* for which the cursor was placed, from 1 */
    int cursor;    /* a plot */
    int weapon;    /* that an empty plot would get */
    int armed;     /* the key of the offer that the same key again would take, or 0 */
    int moment;    /* of the game when the note was made, which lasts no longer */
    char note[80]; /* what went wrong, or what a tilt did */
    bool refused;  /* which of the two */
    int noted;     /* the clock at the last tilt, or step of the cursor */
    int card;      /* the chosen place in a drop */
    bool reminded; /* the last input was a call, held back because of unspent scrap */
    bool toggled;  /* the drop was put aside in a lull, or opened in a raid */
    int called;    /* the wave, from 1, if it was called from a lull, as forecast; or 0 */
    int foreseen;  /* the harm in its forecast */
    Slip slip;
} Desk;

/* A row of the menu for the plot under the cursor. */
typedef struct {
    int key;
    char label[32];
    int price; /* negative if it pays; or 0 */
    Move move;
    bool at_once; /* needs no second press */
} Offer;

/* The gun under the cursor, or NULL. */
const Tower *desk_tower(const Desk *desk, const Defend *defend);
/* Fills up to OFFER_MAX, and returns how many. The tilt is the tip's, if that is for this gun. */
int desk_offers(const Desk *desk, const Defend *defend, int seat, TiltTip tip, Offer *offers);
/* The offer that Enter would take, or NO_OFFER. */
int desk_chosen(const Desk *desk, const Offer *offers, int count);
/* The gun whose reach to show: the one under the cursor, or what buying would make of the plot,
 * with its jacks where they are going. False where no gun can stand. */
bool desk_prospect(const Desk *desk, const Defend *defend, Tower *tower);
/* Keeps the forecast of the wave that is being called. */
void desk_note_call(Desk *desk, const Defend *defend);
/* Follows that wave, and after it notes what the player saved or lost against that. */
void desk_follow_wave(Desk *desk, const Defend *defend, int seat);
/* Whether the guns were forecast to hold this raid alone, and nothing has got through. */
bool desk_wave_is_safe(const Desk *desk, const Defend *defend);
/* Notes what that tilt does to the gun under the cursor. */
void desk_note_tilt(Desk *desk, const Defend *defend, Jack jack);
/* Whether the player's last input tilted the gun under the cursor. */
bool desk_just_tilted(const Desk *desk, const Defend *defend);
void desk_fields(void *desk, Fields *fields);

#endif
