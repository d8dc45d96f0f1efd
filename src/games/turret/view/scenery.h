/* The still part of the battle: sky, ground or sea, hills and barges. */
#ifndef TURRET_SCENERY_H
#define TURRET_SCENERY_H

#include "../rules/defend.h"
#include "chart.h"

/* Paints the whole canvas. */
void scenery_paint(Canvas *canvas, const Chart *chart, const Defend *defend);

#endif
