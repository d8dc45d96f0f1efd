/* Three players: one that never misses, one that plays as a person might, and one with no mouse. */
#ifndef UFO_BOTS_H
#define UFO_BOTS_H

#include "ttyarcade/game.h"

typedef struct {
    int rest;   /* ticks until it next does anything */
    int idle;   /* ticks that the sky has been empty */
    int target; /* the disc that the pointer is on its way to, from 1 */
    int x, y;   /* the pointer */
    Rng rng;
} Mind;

extern const Bot ufo_bots[];

#endif
