/* A barrel, at the nearest slope that glyphs draw evenly. */
#ifndef TURRET_BARREL_H
#define TURRET_BARREL_H

#include "ttyarcade/sketch.h"

typedef struct {
    int bore;            /* 1 for a rod, or more for a tube */
    Style grain, muzzle; /* of its lines, and of its mouth */
    Colour metal;        /* which makes it solid; or 0 for lines alone */
} Bar;

void barrel_draw(Canvas *canvas, Point breech, Point mouth, Bar bar);
/* A solid one between two fine lines, at its true slope, and `bore` rows thick. */
void barrel_draw_tube(Canvas *canvas, Point breech, Point mouth, Bar bar);

#endif
