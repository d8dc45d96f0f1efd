/* A hill: a solid mass in an outline, lit from the west. */
#ifndef TURRET_RELIEF_H
#define TURRET_RELIEF_H

#include "ttyarcade/canvas.h"

typedef struct {
    Colour lit, shade, line;
    Colour top;  /* snow, or the sun on its summit; or 0 */
    bool craggy; /* or else rounded */
} ReliefLook;

/* In cells. */
typedef struct {
    int x, top, bottom, half_width;
} Peak;

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look);
/* Rounds off the foot of a hill that has been drawn, over so many rows, as it looks from above. */
void relief_draw_foot(Canvas *canvas, Peak peak, const ReliefLook *look, int rows);
/* The same scatter for a cell every time: from 0 to 999. */
int relief_scatter(int x, int y);

#endif
