/* What a disc of `classic` leaves: its trail and shadow, and its burst or its dust. */
#ifndef UFO_CLAYS_H
#define UFO_CLAYS_H

#include "flyers.h"

#define BURST_TICKS 42

/* Each disc's trail, its shadow, and the mark on the ground that the shadow runs to. `thrown` is
 * the size of the launch. */
void ufo_draw_flights(Pane *pane, const Flock *flock, int thrown);
/* Hits, misses and landings. Hits in quick succession burst ever wider. */
void ufo_draw_breaks(Pane *pane, const UfoEffects *effects, int thrown);

#endif
