/* The marks on the ground: which way the raiders will come, and how much of it a gun can reach. */
#ifndef TURRET_ROUTES_H
#define TURRET_ROUTES_H

#include "reach.h"

/* Paves the routes in use, with arrows along them. With `all`, faintly dots the others that are
 * open, or soon will be. */
void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all);
/* Lights the stretches of the routes, present and coming, that a gun reaches, with the mark of each
 * height at which it does: the two take turns where it reaches both. */
void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend,
                       const Tower *tower);
/* Whether a cell has the mark of a road; and whether a route is open, or about to be. */
bool routes_is_paved(Cell cell);
bool routes_is_surveyed(const Defend *defend, int route);

#endif
