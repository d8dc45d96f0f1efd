/* Before a wave, labels at the routes' entrances: who comes by each, and which is about to open. */
#ifndef TURRET_TAGS_H
#define TURRET_TAGS_H

#include "../rules/defend.h"
#include "chart.h"
#include "tip.h"

/* Also marks the gun of a tip. All keep clear of the plot under the cursor. */
void tags_draw(Canvas *canvas, const Chart *chart, const Defend *defend, int cursor, TiltTip tip);

#endif
