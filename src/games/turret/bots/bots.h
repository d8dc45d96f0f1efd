/* The bots of the modes. */
#ifndef TURRET_BOTS_H
#define TURRET_BOTS_H

#include "ttyarcade/rules.h"

typedef struct {
    Rng rng;
    int rest;        /* ticks until it next looks at the game */
    int tilted_wave; /* the wave for which it has set the jacks of so many guns */
    int tilted_guns;
} DefendMind;

extern const Bot defend_bots[];
extern const Bot range_bots[], fort_bots[], rescue_bots[]; /* whose mind is an int */

#endif
