/* A solid bar, such as a barrel, at the nearest slope that cells draw evenly. */
#ifndef TURRET_BARREL_H
#define TURRET_BARREL_H

#include "ttyarcade/sketch.h"

typedef struct {
    int bore; /* from 1 up, in about half rows */
    Colour metal, tip, grain;
} Bar;

void barrel_draw(Canvas *canvas, Point breech, Point mouth, Bar bar);

#endif
