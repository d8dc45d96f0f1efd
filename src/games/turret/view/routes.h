/* The marks on the ground: which way the raiders will come, and how much of it a gun can reach. */
#ifndef TURRET_ROUTES_H
#define TURRET_ROUTES_H

#include "../rules/defend.h"
#include "chart.h"

/* Paves the routes in use, with arrows along them. With `all`, dots the others that are
 * open, or soon will be. */
void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all);
/* Lights the stretches of the routes on which a gun reaches something of the wave in hand. */
void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend,
                       const Tower *tower);
/* Whether a route is open, or about to be. */
bool routes_is_surveyed(const Defend *defend, int route);

#endif
