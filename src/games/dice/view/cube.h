/* A cube on the grid of cells, and its pips. */
#ifndef DICE_VIEW_CUBE_H
#define DICE_VIEW_CUBE_H

#include "gem.h"
#include "ttyarcade/dice/solid.h"
#include "ttyarcade/sketch.h"

#define CUBE_EDGE 1.6  /* centimetres */
#define CUBE_LARGE 6.0 /* rows to an edge, from which a die has room for finer drawing */

/* Where the vertices of a d6 go, for an edge of so many rows. */
void cube_corners(const Camera *camera, Pose pose, double edge, CellCorner *corners);
/* Unless they are the result, any that would cover a line are left out. */
typedef enum { PIPS_FAINT, PIPS_BOLD, PIPS_RESULT } PipWeight;
void cube_draw_pips(Canvas *canvas, const SolidFace *face, const CellCorner *corners, double edge,
                    const Gem *gem, PipWeight weight);
/* For a side of a small cube: all its pips in one row of cells, if there is room. */
void cube_draw_specks(Canvas *canvas, const SolidFace *face, const CellCorner *corners,
                      const Gem *gem);

/* One face, seen square on. Its top line is the first of its rows. */
enum { FLAT_WIDTH = 7, FLAT_HEIGHT = 4, LARGE_FLAT_WIDTH = 13, LARGE_FLAT_HEIGHT = 6 };
void cube_draw_flat(Canvas *canvas, int x, int y, bool large, const Gem *gem, int number);

#endif
