/* What a gun reaches, lit on the ground. What is left dark inside the ring of its range is its dead
 * zone. */
#ifndef TURRET_REACH_H
#define TURRET_REACH_H

#include "../rules/defend.h"
#include "chart.h"

#define LOW_STYLE (RGB(1, 0, 0) | PAPER(RGB(5, 4, 2)))
#define HIGH_STYLE (RGB(0, 0, 2) | PAPER(RGB(2, 4, 5)))
#define LOW_MARK '#'
#define HIGH_MARK '^'

/* Percent of the routes in use. */
typedef struct {
    int low, high;
} Coverage;

Coverage reach_coverage(const Defend *defend, const Tower *tower);
/* It goes under the roads. */
void reach_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower);

#endif
