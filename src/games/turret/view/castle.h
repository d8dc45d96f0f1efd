/* The fort itself, which is its own gauge: five walls that burn and fall, over a rack of shells. */
#ifndef TURRET_CASTLE_H
#define TURRET_CASTLE_H

#include "../rules/fort.h"
#include "ttyarcade/solids.h"

/* From the middle of its roof down to the foot of the canvas. The scale is in columns to a unit. */
void castle_draw(Canvas *canvas, CellCorner roof, double scale, const Fort *fort);

#endif
