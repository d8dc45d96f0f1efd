/* Draws the coil: the way round a guard, a ring that is nearly closed, and the squeeze. */
#ifndef SNAKE_COILS_H
#define SNAKE_COILS_H

#include "painter.h"

/* The first four go on the floor, before whatever stands on it. The path is `margin` cells out. */
void paint_orbit(const BoardPainter *painter, CellPatch prey, int margin);
/* Only if there is something in the ring to catch. */
void paint_open_ring(const BoardPainter *painter, int who);
void paint_squeeze(const BoardPainter *painter, int who, Colour colour);
/* The reach of the shock from a catch in the arena. */
void paint_shock(const BoardPainter *painter, int who, Colour colour);
/* The points for a squeeze, or the cry of a snake that is hurt. */
void paint_coil_news(const BoardPainter *painter, int who);

#endif
