/* Small drawings in two sizes, each row with its paints beside it. */
#ifndef UFO_PROP_H
#define UFO_PROP_H

#include "pane.h"

/* A letter of the paint box in prop.c for each glyph. With none, a glyph is in the pane's ink, on
 * whatever is behind it. */
typedef struct {
    const char *glyphs, *paints;
} PropRow;

/* Each list ends with a row of NULLs. */
typedef struct {
    const PropRow *small, *large;
} Prop;

int ufo_prop_height(const Pane *pane, const Prop *prop);
/* Stands it on the middle of its last row. */
void ufo_paint_prop(Pane *pane, Point foot, const Prop *prop);
/* The prop is a left half, whose rows all end at the middle; this paints it and its reflection,
 * each `parting` columns from there. `all` is a style for every glyph, or 0 to use the paints. */
void ufo_paint_mirrored(Pane *pane, int middle, int top, const Prop *prop, int parting, Style all);

#endif
