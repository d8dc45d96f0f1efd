/* The clay range of `classic`: a mountain valley that darkens as the rounds climb, and its traps.
 */
#ifndef UFO_RANGE_H
#define UFO_RANGE_H

#include "../rules/classic.h"
#include "pane.h"

/* The light that a round is shot in, from 1. */
int ufo_range_hour(int round);
/* Onto a blank pane. */
void ufo_paint_range(Pane *pane, int hour);
/* Those of that round are lit, and each swings its arm as it throws. */
void ufo_draw_traps(Pane *pane, const Sky *sky, int round);

#endif
