/* The marks on the ground: which way the raiders will come, and how much of it a gun can reach. */
#ifndef TURRET_ROUTES_H
#define TURRET_ROUTES_H

#include "../rules/defend.h"
#include "chart.h"

#define LOW_STYLE (RGB(2, 1, 0) | PAPER(RGB(5, 5, 3)))
#define HIGH_STYLE (RGB(0, 1, 3) | PAPER(RGB(3, 4, 5)))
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
/* Marks the empty plots that suit that weapon against the wave in hand. */
void routes_draw_plots(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon);
/* Names each flight of the next wave where it will come in, and says if the planned gun (or NULL)
 * would reach it, or else if it is unguarded. A route that is soon to open is named too. */
void routes_draw_flights(Canvas *canvas, const Chart *chart, const Defend *defend,
                         const Tower *planned);

#endif
