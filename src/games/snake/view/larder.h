/* Draws what can be eaten: fruit, mice and the coin. */
#ifndef SNAKE_LARDER_H
#define SNAKE_LARDER_H

#include "painter.h"

/* With `remains`, fruit that will not last is what a crashed snake left, and has no stalk. */
void paint_food(const BoardPainter *painter, bool remains);

#endif
