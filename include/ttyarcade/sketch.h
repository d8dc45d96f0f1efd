/* Lines and polygons at places finer than a cell. */
#ifndef TTYARCADE_SKETCH_H
#define TTYARCADE_SKETCH_H

#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

#define POLYGON_CORNERS 5

/* In cells, whose centres are at whole numbers. */
typedef struct {
    double x, y;
} Point;

/* Convex, and wound either way. */
typedef struct {
    int count;
    Point corners[POLYGON_CORNERS];
} Polygon;

/* A Style, or one of these. */
typedef int Ink;
enum {
    INK_INLAID = -1,  /* in the style of whatever it crosses */
    INK_PARTING = -2, /* plain, and only where it crosses reverse video */
};

Point sketch_point(const Camera *camera, Vec3 point);
/* Picks each glyph by the slope, and by how high the line crosses the cell. */
void sketch_line(Canvas *canvas, Point from, Point to, Ink ink);
/* Fills the cells whose centres are inside. */
void sketch_fill(Canvas *canvas, const Polygon *polygon, Style style, char glyph);
/* In cells. */
double sketch_area(const Polygon *polygon);

#endif
