/* Draws what can be eaten: fruit, mice and the coin. */
#ifndef SNAKE_LARDER_H
#define SNAKE_LARDER_H

#include "painter.h"

typedef struct {
    bool golden;
    bool cheap; /* what crashed snakes leave is all cherries, which take half the bytes of apples */
} FruitLook;

void paint_food(const BoardPainter *painter, FruitLook look);

#endif
