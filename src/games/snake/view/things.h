/* Draws all on the board that is neither scenery nor snake. */
#ifndef SNAKE_THINGS_H
#define SNAKE_THINGS_H

#include "painter.h"

/* Portals, the exit, moving walls, fruit and the bonus. */
void paint_things(const BoardPainter *painter);
/* Lights up a portal and its twin while a snake is going through. Other cells are left alone. */
void paint_passage(const BoardPainter *painter, int cell, Colour light);
/* The sparks and points of a snake's last meal, for a few steps. */
void paint_meal(const BoardPainter *painter, const Meal *meal);

#endif
