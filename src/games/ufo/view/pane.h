/* The part of the canvas that shows the range, stretched to fit whatever its size, and the brushes
 * that paint on it. */
#ifndef UFO_PANE_H
#define UFO_PANE_H

#include "../rules/disc.h"
#include "ttyarcade/sketch.h"
#include "ttyarcade/view.h"

typedef struct {
    Canvas canvas;
    double columns, rows; /* for each unit of a bearing */
    int horizon;          /* the first row of ground */
    bool large;           /* it has room for the larger sprites */
    bool plain;           /* the link is slow: leave out what moves only for show */
} Pane;

/* The cells that a disc is drawn in. A click on any of them hits it. */
typedef struct {
    int left, width; /* of its widest row */
    int row;
    int above, below; /* rows */
} Footprint;

/* A sprite in two sizes. */
typedef struct {
    const char *small, *large;
} Prop;

/* A sprite in several colours. The paint lies over the lines cell for cell, with a letter for each
 * paper: aqua, brown, cream, green, blacK, pink, red, white or yellow. */
typedef struct {
    Prop lines, paint;
} PaintedProp;

/* The top of a piece of land, as a bearing's `up`, at each `across`. */
typedef double SkylineFunction(double across);

Pane ufo_pane(Canvas canvas, bool plain);
Point ufo_pane_point(const Pane *pane, Bearing at);
Bearing ufo_pane_bearing(const Pane *pane, double x, double y);
int ufo_pane_row(const Pane *pane, double up);
Footprint ufo_pane_footprint(const Pane *pane, Silhouette seen);

/* Stands a sprite on the middle of its last row. Each row is solid from its first upright stroke to
 * its last, on the style's paper if it has one. */
void ufo_paint_sprite(Pane *pane, Point foot, Style style, const char *rows);
void ufo_paint_prop(Pane *pane, Bearing foot, Style style, Prop prop);
void ufo_paint_coloured(Pane *pane, Point foot, const PaintedProp *prop);
/* Fills a column from a fractional row down to `bottom`, under a glyph that suits the edge's height
 * and its `slope`, in rows down for each column. */
void ufo_paint_column(Pane *pane, int x, double top, double slope, int bottom, Style style);
/* Fills from a skyline down to the horizon. */
void ufo_paint_land(Pane *pane, SkylineFunction *skyline, Style style);
/* Fills an oval, whose radii are in bearings, and outlines it. Returns its last row. */
int ufo_paint_oval(Pane *pane, Bearing centre, double across, double up, Style style);
/* Washes rows from `top` to `bottom` in gently waving bands, from a 0-ended list of colours. */
void ufo_paint_bands(Pane *pane, int top, int bottom, const Colour *colours);
/* Strews glyphs from the list between two rows, so many to a hundred cells of the least window. */
void ufo_paint_specks(Pane *pane, int top, int bottom, double density, Style style,
                      const char *glyphs);
/* Text centred on a point, and kept on the pane. */
void ufo_paint_label(Pane *pane, Point at, Style style, const char *text);

#endif
