/* The panel of `range`: a compass for the rotator, over a quadrant for the barrel. */
#ifndef TURRET_NEEDLES_H
#define TURRET_NEEDLES_H

#include "../rules/range.h"
#include "ttyarcade/canvas.h"

/* The panel's columns, in a view of that size. */
int needles_width(int width, int height);
void needles_draw(Canvas *panel, const Range *range);
/* The place on the sea under a cell of a panel of that size; false if that is off the compass. */
bool needles_place_at(int width, int height, int x, int y, Vec3 *place);

#endif
