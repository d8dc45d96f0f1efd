/* A port's town, for a wide window. */
#ifndef DICE_VIEW_VOYAGE_WATERFRONT_H
#define DICE_VIEW_VOYAGE_WATERFRONT_H

#include "ttyarcade/canvas.h"

/* Houses on each side of the port's own picture, on a quay that is the canvas's last row. */
void waterfront_draw(Canvas *canvas, int port);

#endif
