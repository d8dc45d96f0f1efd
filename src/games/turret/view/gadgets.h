/* The cards, at work in the picture of the battle. */
#ifndef TURRET_GADGETS_H
#define TURRET_GADGETS_H

#include "../rules/defend.h"
#include "chart.h"

/* Tar and mines, which go under the guns and raiders. */
void gadgets_draw_ground(Canvas *canvas, const Chart *chart, const Defend *defend);
void gadgets_draw_planes(Canvas *canvas, const Chart *chart, const Defend *defend);

#endif
