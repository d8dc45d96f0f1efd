/* The panel of `range`: a compass for the rotator, over a quadrant for the barrel. */
#ifndef TURRET_NEEDLES_H
#define TURRET_NEEDLES_H

#include "../rules/range.h"
#include "ttyarcade/canvas.h"

/* The compass is so many rows high, and one more than twice as many columns wide. The
 * needles move in steps of that angle. */
void needles_draw(Canvas *panel, int rows, const Range *range, double step);
/* The place on the sea under a cell of the compass. */
Vec3 needles_place_at(int rows, int x, int y);

#endif
