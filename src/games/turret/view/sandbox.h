/* The sandbox of `range`: the gun in perspective, and beside it the view from above over the
 * gauges. While `tilting`, the direction keys tilt the base instead of moving the target. */
#ifndef TURRET_SANDBOX_H
#define TURRET_SANDBOX_H

#include "../rules/range.h"
#include "ttyarcade/input.h"
#include "ttyarcade/view.h"

void sandbox_draw(const View *view, const Range *range, Canvas *canvas);
/* Of kind 0, if there is none. */
Move sandbox_interpret(const View *view, bool *tilting, const Input *input);
void sandbox_chrome(const View *view, const Range *range, bool tilting, Chrome *out);

#endif
