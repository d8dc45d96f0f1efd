/* The gauges beside the board in classic, campaign and duel, where the window has room. */
#ifndef SNAKE_SIDEBAR_H
#define SNAKE_SIDEBAR_H

#include "../rules/game.h"
#include "painter.h"

void paint_gauges(const BoardPainter *painter, const View *view, const SnakeGame *game);

#endif
