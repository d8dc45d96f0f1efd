/* What the parts of the renderer share: the record of what is nearest in each cell. */
#ifndef DRAW_SOLIDS_STAGE_H
#define DRAW_SOLIDS_STAGE_H

#include "ttyarcade/sketch.h"
#include "ttyarcade/solids.h"

/* A cell's owner is one of these, or the number of a figure. */
enum { OWNER_GROUND, OWNER_FIRST_FIGURE };

/* Nearness is 1 / depth, and 0 for nothing. Unlike depth, it changes evenly across a flat face. */
typedef struct {
    double at_origin, per_column, per_row;
} Nearness;

Nearness nearness_of_plane(const Camera *camera, Vec3 point, Vec3 normal);
/* Not of unit length. Zero for a face with no area. */
Vec3 polygon_normal(const Vec3 *corners, int count);
/* Paints the cells of a convex polygon where it is the nearest thing, for the figure being drawn.
 */
void stage_fill(Stage *stage, const Point *corners, int count, Nearness plane, Cell look);
/* Whether a thing at that nearness is in front of what the cell holds, or at most `slack` rows of
 * depth behind it. */
bool stage_clear(const Stage *stage, int x, int y, double nearness, double slack);

static inline int stage_index(const Stage *stage, int x, int y)
{
    return y * stage->canvas.width + x;
}

static inline Cell *stage_cell(Stage *stage, int x, int y)
{
    return &stage->canvas.cells[y * stage->canvas.stride + x];
}

#endif
