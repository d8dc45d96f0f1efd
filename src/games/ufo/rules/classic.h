/* `classic`: ever more discs, ever smaller and faster, until the score falls below 0. */
#ifndef UFO_CLASSIC_H
#define UFO_CLASSIC_H

#include "gallery.h"

#define CLASSIC_POINTS 10
#define CLASSIC_ROUND_POINTS 20
#define CLASSIC_DEFENCE 6    /* invaders that overrun the gun */
#define CLASSIC_ROUND_MAX 60 /* by then a disc is up for a tick or two */
#define CLASSIC_STREAK 6     /* hits in a row that drive off an invader, or else earn a wingman */
#define WINGMEN_MAX 4
#define RANK_ROUNDS 5 /* from one promotion to the next */
#define RANK_COUNT 10
#define PROMOTION_TICKS 180
#define OVERRUN_TICKS 150 /* that the mothership takes to come down */

typedef struct {
    Gallery gallery;
    int round;
    int peak;
    int invaders;  /* on the ground */
    int wingmen;   /* each shoots down one disc that is about to land */
    int streak;    /* hits in a row */
    int overrun;   /* ticks since the gun was, from 1 up to OVERRUN_TICKS; or 0 */
    int promotion; /* ticks for which the last is news */
    int breather;  /* and for which it or a landing holds the traps */
    bool begun;
} UfoClassic;

extern const char *const ufo_classic_ranks[RANK_COUNT];

int ufo_classic_rank(const UfoClassic *classic);
/* Whether nothing is in the air, though more may wait in the traps. */
bool ufo_classic_resting(const UfoClassic *classic);
/* Where that wingman, from 0, waits. */
Bearing ufo_classic_station(int wingman);
/* How many landings from now would overrun the gun, or end the game. */
int ufo_classic_defence(const UfoClassic *classic);

/* As in Rules. */
bool ufo_classic_start(void *state, const Setup *setup, Error *error);
void ufo_classic_move(void *state, const Move *move);
void ufo_classic_tick(void *state, Lag lag);
void ufo_classic_status(const void *state, int seat, Status *status);
void ufo_classic_fields(void *state, Fields *fields);

#endif
