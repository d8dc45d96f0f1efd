/* `classic`: ever more discs, ever smaller and faster, until the score falls below 0. */
#ifndef UFO_CLASSIC_H
#define UFO_CLASSIC_H

#include "gallery.h"

#define CLASSIC_POINTS 10
#define CLASSIC_ROUND_POINTS 20
#define CLASSIC_DEFENCE 6    /* landings below the peak, at which the rout begins */
#define CLASSIC_ROUND_MAX 60 /* by then a disc is up for a tick or two */

typedef struct {
    Gallery gallery;
    int round;
    int peak;
    bool begun;
} UfoClassic;

/* Landings since the peak that no hit has made good, up to CLASSIC_DEFENCE. */
int ufo_classic_invaders(const UfoClassic *classic);
/* How many landings from now would begin the rout, or end the game. */
int ufo_classic_defence(const UfoClassic *classic);

/* As in Rules. */
bool ufo_classic_start(void *state, const Setup *setup, Error *error);
void ufo_classic_move(void *state, const Move *move);
void ufo_classic_tick(void *state, Lag lag);
void ufo_classic_status(const void *state, int seat, Status *status);
void ufo_classic_fields(void *state, Fields *fields);

#endif
