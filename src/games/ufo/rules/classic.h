/* `classic`: ever more discs, ever smaller and faster, until the score falls below 0. */
#ifndef UFO_CLASSIC_H
#define UFO_CLASSIC_H

#include "gallery.h"

#define CLASSIC_POINTS 10
#define CLASSIC_ROUND_POINTS 20
#define CLASSIC_ROUT_POINTS 60 /* so far below the peak, discs start to come thicker */
#define CLASSIC_ROUND_MAX 60   /* by then a disc is up for a tick or two */

typedef struct {
    Gallery gallery;
    int round;
    int peak;
    int heat; /* ticks until the gun has cooled from a miss by keyboard */
    bool begun;
} UfoClassic;

/* As in Rules. */
bool ufo_classic_start(void *state, const Setup *setup, Error *error);
void ufo_classic_move(void *state, const Move *move);
void ufo_classic_tick(void *state, Lag lag);
void ufo_classic_status(const void *state, int seat, Status *status);
void ufo_classic_fields(void *state, Fields *fields);

#endif
