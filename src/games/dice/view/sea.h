/* Boats and waves, for Yacht and the voyage. */
#ifndef DICE_VIEW_SEA_H
#define DICE_VIEW_SEA_H

#include "ttyarcade/canvas.h"

#define SEA_SKY RGB(3, 4, 5)
#define SEA_WATER RGB(0, 1, 3)
#define SEA_CALM RGB(1, 2, 4)
#define SEA_BRIGHT RGB(3, 5, 5)

/* Along the canvas's bottom row, from the left to that share of its width. */
void sea_draw_waves(Canvas *canvas, double share, Colour ink);
/* The largest boat that fits, afloat on that row, so far from the left (0) to the right (1). */
void sea_draw_boat(Canvas *canvas, double share, Colour sail);
/* Going down by the stern, in the middle of that row. */
void sea_draw_wreck(Canvas *canvas);

#endif
