/* `classic`: ever more discs, ever smaller and faster, until the score falls below 0. */
#ifndef UFO_CLASSIC_H
#define UFO_CLASSIC_H

#include "gallery.h"

#define CLASSIC_POINTS 10
#define CLASSIC_ROUND_POINTS 20
#define CLASSIC_ROUND_MAX 60 /* by then a disc is up for a tick or two */
#define CLASSIC_TRAPS 3      /* on each side */
#define WILD_SHOTS 4         /* for each hit, beyond which the peak does not rise */
#define SIGHTING_SHOTS 12    /* that are forgiven on top of those */

typedef enum { CLAY_DUE, CLAY_HIT, CLAY_LANDED } ClayMark;

typedef struct {
    Gallery gallery;
    int round;
    int peak;
    int shots;               /* and wrong letters, in the whole game */
    int thrown;              /* discs in the last launch, which is also its round */
    uint8_t card[POOL_SIZE]; /* a ClayMark for each of them, by its place in the pool */
    bool begun;
    bool stopped; /* by the player's choice */
} UfoClassic;

/* Where a trap of that round stands, from the outermost in. */
Vec3 ufo_classic_trap(int round, int which);
DiscColour ufo_classic_colour(int round);
/* How many of the last launch have that mark. */
int ufo_classic_count(const UfoClassic *classic, ClayMark mark);
/* Whether so few shots have hit that the score sets no peak. */
bool ufo_classic_wild(const UfoClassic *classic);
/* Whether the score has fallen so far from its peak that the player may stop. */
bool ufo_classic_losing(const UfoClassic *classic);

/* As in Rules. */
bool ufo_classic_start(void *state, const Setup *setup, Error *error);
void ufo_classic_move(void *state, const Move *move);
void ufo_classic_tick(void *state, Lag lag);
void ufo_classic_status(const void *state, int seat, Status *status);
void ufo_classic_fields(void *state, Fields *fields);

#endif
