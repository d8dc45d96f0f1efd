/* The scene of `range`: the gun on its rock by day, and the lines under which it cannot aim. */
#ifndef TURRET_LAGOON_H
#define TURRET_LAGOON_H

#include "portrait.h"

#define LAGOON_LINES (RGB(5, 5, 5) | BOLD) /* which a decal turns black against the sky */
#define LAGOON_ALARM (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)
#define LAGOON_OFFER (GREY(0) | PAPER(RGB(5, 5, 1)))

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
void lagoon_draw_shell(Canvas *canvas, const Lagoon *lagoon, Vec3 place);

#endif
