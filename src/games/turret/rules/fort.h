/* The battle of `fort`: one gun holds a sea fort for a night.
 *
 * The player marks a place. The gun slews to it as fast as it can and no lower than it can, the
 * shell flies there, and whatever its burst destroys bursts in turn. */
#ifndef TURRET_FORT_H
#define TURRET_FORT_H

#include "foe.h"
#include "gun.h"
#include "wreckage.h"

#define FORT_HULL 5
#define FORT_SHELLS 4
#define FORT_TILT (30 * DEGREE)
#define FORT_STEP 2 /* of the sight, for a key */
#define FORT_FOES 48
#define FORT_SHOTS 64
#define FORT_BURST_TICKS 42
#define FORT_RELOAD_TICKS 210
#define FORT_FLASH_TICKS 8
#define FORT_SENTRY_TICKS 900 /* between the shots of one sentry */
#define FORT_REST_TICKS 75
#define FORT_CHAIN_MAX 9
#define FORT_ALL_SENT ((1 << SQUAD_MAX) - 1)
#define FORT_COUNT_MAX 9999999

typedef enum {
    SHOT_MARKED,
    SHOT_FLYING,
    SHOT_BURST,
    SHOT_WRECK,
    SHOT_STRIKE,
    SHOT_SENTRY
} FortShotKind;
typedef enum { REFIT_BORE, REFIT_BARREL, REFIT_SENTRY, REFIT_KINDS } FortRefit;

typedef struct {
    FortShotKind kind;
    Vec3 place; /* of its burst */
    double radius;
    int age;    /* below 0 for a burst that is yet to come */
    int chain;  /* hits so far, down the line from one shell */
    int points; /* that a wreck scored */
} FortShot;

typedef struct {
    Gun gun;
    Lean tilt;
    int side; /* to which the jacks are taking it: -1, 0 or 1 */
    int sight_x, sight_y;
    int shells, reload;
    int flash;               /* ticks left of the muzzle's */
    int refits[REFIT_KINDS]; /* how many of each */
    int sentry;              /* ticks until a sentry can fire */

    bool second; /* night, which is faster and has mixed squads */
    int watch, began;
    int choice; /* between watches: of the watch to begin at, and then of a refit */
    bool on;    /* or else it waits for the player to begin that watch */
    int rest;   /* ticks before anything can follow a watch's end */
    int sent;   /* a bit for each of its squads that has come */
    int wait;   /* ticks until the next is due */
    int flank;  /* from which the last came: -1 or 1 */
    Foe foes[FORT_FOES];
    FortShot shots[FORT_SHOTS];
    int foe_count, shot_count;
    Wreckage wreckage;

    int hull, score, downed;
    int harm, fired, missed, longest; /* in this watch, or the one just ended */
    Rng rng;
} Fort;

extern const Drive fort_drive;

Fort fort_new(uint64_t seed);
void fort_aim(Fort *fort, int x, int y);
/* Marks the place under the sight. The shell makes up as many ticks as the player's screen was
 * late, so that the same lead hits on any link. */
void fort_fire(Fort *fort, int late);
/* Takes the choice, and begins the watch unless there is more to choose. */
void fort_go_on(Fort *fort);
/* Dips the base toward the sight, or levels it if it already dips that way. */
void fort_tilt(Fort *fort);
void fort_tick(Fort *fort);

/* Whether a tick would change nothing. */
bool fort_is_still(const Fort *fort);
bool fort_is_over(const Fort *fort);
/* One comes with each watch after the first, even for a player who skips to it. */
int fort_refits_due(const Fort *fort);
/* The watch, counted on through both nights. */
int fort_stage(const Fort *fort);
double fort_pace(const Fort *fort);
Vec3 fort_sight(const Fort *fort);
/* Whether the barrel cannot point so low, once the jacks have stopped. */
bool fort_is_blind(const Fort *fort, Vec3 place);
/* Where a foe will be when a shell that is ordered now gets to it. */
Vec3 fort_lead(const Fort *fort, const Foe *foe);
/* The foe in view that will do harm soonest, and that no shot is about to meet; or NULL. A plane
 * counts only once it is so near the middle, and the rest from a little further out. */
const Foe *fort_threat(const Fort *fort, double near);
/* Or NULL. */
const Foe *fort_flagship(const Fort *fort);
int fort_flight_ticks(const Fort *fort, Vec3 place);
/* What the watch just ended has earned. */
int fort_stars(const Fort *fort);
int fort_accuracy(const Fort *fort);
int fort_bonus(const Fort *fort);

#endif
