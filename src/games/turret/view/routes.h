/* The marks on the ground: which way the raiders will come, and how much of it a gun can reach. */
#ifndef TURRET_ROUTES_H
#define TURRET_ROUTES_H

#include "../rules/defend.h"
#include "chart.h"

#define LOW_STYLE (RGB(2, 5, 5) | BOLD)
#define HIGH_STYLE (RGB(5, 3, 5) | BOLD)
#define PLOT_INK RGB(3, 3, 1)
#define LOW_MARK '#'
#define HIGH_MARK '^'

/* Percent of the routes in use. */
typedef struct {
    int low, high;
} Coverage;

/* A bit for each route that the raid, or in a lull the next wave, takes. */
int routes_in_use(const Defend *defend);
Coverage routes_coverage(const Defend *defend, const Tower *tower);

/* Paves the routes in use, with arrows along them. With `all`, faintly dots the others that are
 * open, or soon will be. */
void routes_draw(Canvas *canvas, const Chart *chart, const Defend *defend, bool all);
/* Lights the stretches of the routes in use that a gun reaches, with the mark of each height at
 * which it does: the two take turns where it reaches both. */
void routes_draw_reach(Canvas *canvas, const Chart *chart, const Defend *defend,
                       const Tower *tower);
/* Marks each empty plot from which that weapon would reach a flight of the wave in hand, and lights
 * it if the flight is unguarded. */
void routes_draw_plots(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon);
/* Names each flight of the next wave where it will come in, and says if the planned gun (or NULL)
 * would reach it, or else if it is unguarded. A route that is soon to open is named too. */
void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned);

#endif
