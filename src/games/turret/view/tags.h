/* Before a wave, labels at the routes' entrances: who comes by each, and which is about to open. */
#ifndef TURRET_TAGS_H
#define TURRET_TAGS_H

#include "../rules/defend.h"
#include "chart.h"

void tags_draw(Canvas *canvas, const Chart *chart, const Defend *defend);

#endif
