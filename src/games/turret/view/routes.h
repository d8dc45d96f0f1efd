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
/* Marks every plot that takes a gun, and picks out those that suit that weapon against the wave in
 * hand. */
void routes_draw_plots(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon);
/* Names each flight of the next wave where it will come in, and says how well it is guarded,
 * and if the planned gun (or NULL) would reach it. A route that is soon to open is named too. */
void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned);

#endif
