/* The barrel of `range`: a solid bar of steel at any angle. */
#ifndef TURRET_BARREL_H
#define TURRET_BARREL_H

#include "ttyarcade/sketch.h"

/* The thickness is in rows. */
void barrel_draw(Canvas *canvas, Point breech, Point mouth, double thickness, bool firing);

#endif
