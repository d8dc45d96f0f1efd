/* The campaign's stars: those to be won, those just won, and those kept for each maze. */
#ifndef SNAKE_STARS_H
#define SNAKE_STARS_H

#include "../rules/game.h"
#include "painter.h"

/* On the bottom wall, in play. */
void paint_star_goals(const BoardPainter *painter, const SnakeGame *game);
/* In the interlude after a maze is cleared. */
void paint_star_card(const BoardPainter *painter, const SnakeGame *game);
/* On the bottom wall, while the first maze can still be chosen. */
void paint_maze_picker(const BoardPainter *painter, const SnakeGame *game);
/* Such as `**.`. Returns the next column. */
int paint_stars(Canvas *canvas, int x, int y, int stars);

#endif
