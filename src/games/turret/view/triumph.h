/* What is shown once a site has been held. */
#ifndef TURRET_TRIUMPH_H
#define TURRET_TRIUMPH_H

#include "../rules/defend.h"
#include "chart.h"

/* A card with its stars, each over what it takes, and the points for the hull. */
void triumph_draw(Canvas *battle, const Chart *chart, const Defend *defend);
/* Each gun with its kills, the most first, from that row down. */
void triumph_draw_kills(Canvas *dock, const Defend *defend);

#endif
