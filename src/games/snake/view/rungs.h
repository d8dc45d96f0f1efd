/* The duel's ladder: who has been beaten, and who is next. */
#ifndef SNAKE_RUNGS_H
#define SNAKE_RUNGS_H

#include "../rules/game.h"
#include "painter.h"

/* The rivals rise in columns of so many rows. */
void paint_rungs(Canvas *canvas, int left, int top, int rows, const SnakeGame *game);
/* While the rival can still be chosen. */
void paint_ladder_card(const BoardPainter *painter, const SnakeGame *game);
/* Once a duel is over: the rounds, the rival's face, and the stars or the rival's last word. */
void paint_result_card(const BoardPainter *painter, const SnakeGame *game);
/* Whom the next duel is against, once this one is over; or 0 if that is nobody new. */
DuelRival rival_in_waiting(const SnakeGame *game);

#endif
