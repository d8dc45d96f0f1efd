/* The guns and the raiders, in the picture of the battle. */
#ifndef TURRET_FORCES_H
#define TURRET_FORCES_H

#include "../rules/defend.h"
#include "chart.h"

/* Clears the scenery round them all, and lays the raiders' shadows. */
void forces_draw_footing(Canvas *canvas, const Chart *chart, const Defend *defend);
/* With that seat's lock marked. */
void forces_draw(Canvas *canvas, const Chart *chart, const Defend *defend, int seat);
/* The serial of the raider that a screen so late showed at that cell, or within `slop` rows of it;
 * or 0. */
int forces_raider_at(const Chart *chart, const Defend *defend, ChartCell cell, Lag lag, int slop);

#endif
