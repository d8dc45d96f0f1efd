/* The scene of `range`: the gun on its rock by day, and the lines under which it cannot aim.
 * `rescue` borrows its parts. */
#ifndef TURRET_LAGOON_H
#define TURRET_LAGOON_H

#include "portrait.h"

#define LAGOON_HORIZON (-7)                /* units above the pivot */
#define LAGOON_LINES (RGB(5, 5, 5) | BOLD) /* which a decal turns black against the sky */

/* How the gun's units fall on a canvas. */
typedef struct {
    Point pivot, scale;
    bool large;
} Lagoon;

/* With so many units from side to side. */
Lagoon lagoon_of(int width, int height, double units);
/* What a cell shows, and the whole cell that shows a place. */
Vec3 lagoon_place(const Lagoon *lagoon, int x, int y);
Point lagoon_point(const Lagoon *lagoon, Vec3 place);
void lagoon_draw(Canvas *canvas, const Lagoon *lagoon, Portrait portrait);

/* The parts, each about the pivot. A rock has turf, and then three faces from light to dark. */
void lagoon_draw_stops(Canvas *canvas, const Lagoon *lagoon, Quat base, Style style);
void lagoon_draw_rock(Canvas *canvas, const Lagoon *lagoon, int top, int foot, int crown,
                      const Style faces[4]);
void lagoon_draw_gun(Canvas *canvas, const Lagoon *lagoon, Portrait portrait);
/* The rows to one of the gun's own units. */
double lagoon_gun_rows(const Lagoon *lagoon);

#endif
