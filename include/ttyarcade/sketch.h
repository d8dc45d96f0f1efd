/* Lines and polygons at places finer than a cell. */
#ifndef TTYARCADE_SKETCH_H
#define TTYARCADE_SKETCH_H

#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

/* In cells, whose centres are at whole numbers. */
typedef struct {
    double x, y;
} Point;

/* A walk along a line, a cell at a time, for those who draw it themselves:
 * `for (Stroke s = stroke_begin(canvas, from, to); stroke_next(&s);)`. */
typedef struct {
    int x, y;     /* on the canvas */
    int glyph;    /* by the slope, and by how high the line crosses the cell */
    double share; /* of the way from `from` to `to` */
    bool grazing; /* it only clips the top or the bottom of the cell */

    /* The rest is the stroke's own. */
    Point from, to;
    bool steep;
    int next, last, width, height;
} Stroke;

Stroke stroke_begin(const Canvas *canvas, Point from, Point to);
bool stroke_next(Stroke *stroke);

/* The cells of a row or column, from first to last; none if last is less. */
typedef struct {
    int first, last;
} CellRange;

/* The rows of the canvas whose centres a convex polygon spans, wound either way, and its columns on
 * one of them. */
CellRange sketch_rows(const Canvas *canvas, const Point *corners, int count);
CellRange sketch_columns(const Canvas *canvas, const Point *corners, int count, int y);

Point sketch_point(const Camera *camera, Vec3 point);
/* Picks each glyph by the slope, and by how high the line crosses the cell. */
void sketch_line(Canvas *canvas, Point from, Point to, Style style);

#endif
