/* The painted drawings of `fort` and `range`. */
#ifndef TURRET_DECAL_H
#define TURRET_DECAL_H

#include "ttyarcade/canvas.h"

/* It faces east. Under each glyph is a letter for its paint: h for the hull, t for trim, g for
 * glass, w for white, k for black, b for brown, f for flame, or none for a bare line. */
typedef struct {
    const char *rows, *paints;
    Style lines; /* of those that are bare, if not the hull's */
} Decal;

/* With its middle at (x, y). */
void decal_draw(Canvas *canvas, const Decal *decal, int x, int y, Colour hull, Colour trim,
                bool mirrored);

#endif
