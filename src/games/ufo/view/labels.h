/* The words and points that float where something has just happened. */
#ifndef UFO_LABELS_H
#define UFO_LABELS_H

#include "flyers.h"

/* No label touches another. Points and praise are left out while they would touch a disc, and any
 * other label while it would cover the middle row of one. */
void ufo_draw_labels(Pane *pane, const UfoEffects *effects, const Flock *flock);

#endif
