/* What a gun reaches. */
#ifndef TURRET_REACH_H
#define TURRET_REACH_H

#include "../rules/defend.h"
#include "chart.h"

#define LOW_STYLE (RGB(5, 5, 5) | PAPER(RGB(3, 1, 0)))
#define HIGH_STYLE (RGB(4, 5, 5) | PAPER(RGB(1, 1, 3)))
#define LOW_MARK '#'
#define HIGH_MARK '^'

/* Percent of the routes in use. */
typedef struct {
    int low, high;
} Coverage;

Coverage reach_coverage(const Defend *defend, const Tower *tower);
/* A dotted ring at its range, as if the ground were flat. It goes under the roads. */
void reach_draw(Canvas *canvas, const Chart *chart, const Defend *defend, const Tower *tower);

#endif
