/* A barrel at any angle, ruled to the nearest slope that glyphs draw cleanly. */
#ifndef TURRET_TUBE_H
#define TURRET_TUBE_H

#include "ttyarcade/sketch.h"

#define FLASH ">*<"
#define FLASH_STYLE (RGB(5, 5, 3) | PAPER(RGB(5, 2, 0)) | BOLD)

typedef struct {
    int bore;         /* columns between its walls, when it is upright */
    const char *ribs; /* between the walls, when upright, slanted and level; or "" */
    Colour steel;     /* the paper between the walls */
    Style ink, walls; /* on the steel, and against what is behind */
} Tube;

/* Returns the cell just beyond its mouth. */
Point tube_draw(Canvas *canvas, const Tube *tube, Point breech, Point mouth);

#endif
