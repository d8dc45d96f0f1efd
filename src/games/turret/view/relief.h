/* A hill: an outline and hatching, as on a map, lit from the west. */
#ifndef TURRET_RELIEF_H
#define TURRET_RELIEF_H

#include "ttyarcade/canvas.h"

typedef struct {
    Colour lit, shade; /* papers */
    Colour line, hatch;
    bool mesa; /* or else rounded */
} ReliefLook;

/* In cells. */
typedef struct {
    int x, top, bottom, half_width;
    bool hatched; /* or else only outlined, where strokes would pass for barrels */
} Peak;

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look);
/* The same scatter for a cell every time: from 0 to 999. */
int relief_scatter(int x, int y);

#endif
