/* Draws what can be eaten: fruit, mice and the coin. */
#ifndef SNAKE_LARDER_H
#define SNAKE_LARDER_H

#include "painter.h"

typedef struct {
    bool golden;
    bool remains; /* fruit that will not last is what a crashed snake left, and is drawn small */
} FruitLook;

void paint_food(const BoardPainter *painter, FruitLook look);

#endif
