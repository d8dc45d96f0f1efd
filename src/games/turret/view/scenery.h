/* The still part of the battle: sky, hills, sea, barges and the base. */
#ifndef TURRET_SCENERY_H
#define TURRET_SCENERY_H

#include "../rules/defend.h"
#include "chart.h"
#include "portrait.h"

/* Paints the whole canvas. */
void scenery_paint(Canvas *canvas, const Chart *chart, const Defend *defend);
/* Distant hills of about that height in rows, which end above the row of the horizon. */
void scenery_skyline(Canvas *canvas, int horizon, double height, Colour colour);
Colour scenery_road(const Defend *defend);
/* What is behind a gun on that plot, in a close-up. */
Surroundings scenery_around(const Defend *defend, int plot);
/* The base, and under it a `+` for each point of hull. */
void scenery_base(Canvas *canvas, const Chart *chart, const Defend *defend);

#endif
