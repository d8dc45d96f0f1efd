/* Three players: one that never misses, one that plays as a person might, and one with no mouse.
 * None aims at a disc that it cannot see. */
#ifndef UFO_BOTS_H
#define UFO_BOTS_H

#include "../rules/gallery.h"

typedef struct {
    int rest;          /* ticks until it next does anything */
    int idle;          /* ticks that the sky has been empty, less any breath that it takes */
    int target;        /* the disc that a hand is on its way to, from 1 */
    DiscColour colour; /* of the saucer that it last locked on to */
    Bearing pointer;
    Rng rng;
} UfoMind;

extern const Bot ufo_bots[];

#endif
