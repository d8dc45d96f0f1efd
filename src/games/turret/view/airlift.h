/* The picture of the range's rescue. */
#ifndef TURRET_AIRLIFT_H
#define TURRET_AIRLIFT_H

#include "../rules/rescue.h"
#include "ttyarcade/canvas.h"

void airlift_draw(Canvas *canvas, const Rescue *rescue);
/* What to do, what the gun has learnt, or how it ended. */
void airlift_draw_words(Canvas *canvas, const Rescue *rescue, int best);
/* What a cell shows, on a canvas of that size. */
Vec3 airlift_place_at(int width, int height, int x, int y);

#endif
