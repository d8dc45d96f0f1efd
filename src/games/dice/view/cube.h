/* A cube on the grid of cells, and its pips. */
#ifndef DICE_VIEW_CUBE_H
#define DICE_VIEW_CUBE_H

#include "die_view.h"

#define CUBE_EDGE 1.6  /* centimetres */
#define CUBE_LARGE 7.0 /* rows to an edge, from which a die is drawn as a solid */

enum { PIP_PLACES = 9 };

/* At a place of three by three, in reading order. */
bool cube_has_pip(int number, int place);
/* Where the vertices of a large d6 go in flight. */
void cube_corners(const ShownDie *die, CellCorner *corners);
/* Any that would cover a line are left out. */
void cube_draw_pips(Canvas *canvas, const ShownDie *die, const SolidFace *face,
                    const CellCorner *corners);

/* A large d6 at rest, with its result square to the eye. Returns the row below it. */
int cube_draw_upright(Canvas *canvas, const ShownDie *die);

/* One face, seen square on. */
enum { FLAT_WIDTH = 8, FLAT_HEIGHT = 5, LARGE_FLAT_WIDTH = 12, LARGE_FLAT_HEIGHT = 6 };
void cube_draw_flat(Canvas *canvas, int x, int y, const Gem *gem, int number);

#endif
