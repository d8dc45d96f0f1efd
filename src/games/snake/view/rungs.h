/* The duel's ladder: who has been beaten, and who is next. */
#ifndef SNAKE_RUNGS_H
#define SNAKE_RUNGS_H

#include "../rules/game.h"
#include "painter.h"

/* A row for each rival, with the last at the top. */
void paint_rungs(Canvas *canvas, int x, int y, const SnakeGame *game);
/* In the middle of the court, while the rival can still be chosen. */
void paint_ladder_card(const BoardPainter *painter, const SnakeGame *game);

#endif
