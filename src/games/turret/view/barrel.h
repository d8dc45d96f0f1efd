/* A barrel, at the nearest slope that glyphs draw evenly. */
#ifndef TURRET_BARREL_H
#define TURRET_BARREL_H

#include "ttyarcade/sketch.h"

typedef struct {
    int bore; /* from 1 up, in rows */
    Style grain, muzzle;
    Colour metal;
} Bar;

void barrel_draw(Canvas *canvas, Point breech, Point mouth, Bar bar);

#endif
