/* A bar of steel with a brass muzzle, at the nearest slope that glyphs draw evenly. */
#ifndef TURRET_BARREL_H
#define TURRET_BARREL_H

#include "ttyarcade/sketch.h"

/* The bore is from 1 up, in about half rows. */
void barrel_draw(Canvas *canvas, Point breech, Point mouth, int bore);

#endif
