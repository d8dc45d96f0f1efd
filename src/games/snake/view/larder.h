/* Draws what can be eaten: fruit, mice and the coin. */
#ifndef SNAKE_LARDER_H
#define SNAKE_LARDER_H

#include "painter.h"

void paint_food(const BoardPainter *painter);

#endif
