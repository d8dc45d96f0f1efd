/* Draws what is built into a board: portals, the exit and moving walls. */
#ifndef SNAKE_FIXTURES_H
#define SNAKE_FIXTURES_H

#include "painter.h"

/* These never change, so they are part of the scenery. */
void paint_portals(const BoardPainter *painter);
/* Until it opens, it is wall. */
void paint_exit(const BoardPainter *painter);
void paint_bars(const BoardPainter *painter);
/* The floor of a court that is about to be wall. */
void paint_siege(const BoardPainter *painter);
/* Lights up a portal and its twin while a snake is going through. Other cells are left alone. */
void paint_passage(const BoardPainter *painter, int cell, Colour light);

#endif
