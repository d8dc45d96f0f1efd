/* The picture of `fort`: the fort and its gun, the foes, the shots and the sight. */
#ifndef TURRET_VIEW_FORT_H
#define TURRET_VIEW_FORT_H

#include "../rules/fort.h"
#include "ttyarcade/canvas.h"

#define UNMARKED_STAGE 2 /* the first with no mark of where to fire */

void fort_draw(Canvas *canvas, const Fort *fort);
/* What a cell shows, on a canvas of that size. */
Vec3 fort_place_at(int width, int height, int x, int y);

#endif
