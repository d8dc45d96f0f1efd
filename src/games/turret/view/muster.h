/* The row above the battle, which names the raiders: those of the next wave, which are drawn under
 * it on the horizon, or those that are left of this one. */
#ifndef TURRET_MUSTER_H
#define TURRET_MUSTER_H

#include "../rules/defend.h"
#include "chart.h"

/* The canvas holds that row and the battle. The next wave is drawn only if `parading`. */
void muster_draw(Canvas *canvas, const View *view, const Chart *chart, const Defend *defend,
                 bool parading);

#endif
