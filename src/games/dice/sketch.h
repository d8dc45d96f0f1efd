/* Lines and polygons at places finer than a cell. */
#ifndef DICE_SKETCH_H
#define DICE_SKETCH_H

#include "physics/solid.h"
#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

/* In cells, whose centres are at whole numbers. */
typedef struct {
    double x, y;
} Spot;

/* Convex, and wound either way. */
typedef struct {
    int count;
    Spot corners[FACE_MAX_CORNERS];
} Polygon;

typedef enum {
    INK_PLAIN,
    INK_INLAID,  /* in the style of whatever it crosses */
    INK_PARTING, /* plain, and only where it crosses reverse video */
} Ink;

Spot sketch_spot(const Camera *camera, Vec3 point);
/* Picks each glyph by the slope, and by how high the line crosses the cell. */
void sketch_line(Canvas *canvas, Spot from, Spot to, Ink ink);
/* Fills the cells whose centres are inside. */
void sketch_fill(Canvas *canvas, const Polygon *polygon, Style style, char glyph);
/* In cells. */
double sketch_area(const Polygon *polygon);

#endif
