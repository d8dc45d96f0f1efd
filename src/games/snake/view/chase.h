/* What there is to chase in classic: the next skin, and the player's longest snake. */
#ifndef SNAKE_CHASE_H
#define SNAKE_CHASE_H

#include "../rules/game.h"
#include "painter.h"

/* On the bottom wall, with fireworks as the record falls. */
void paint_chase(const BoardPainter *painter, const SnakeGame *game);

#endif
