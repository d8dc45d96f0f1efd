/* The clock that shows how long the fruit will stay fresh. */
#ifndef SNAKE_FRESHNESS_H
#define SNAKE_FRESHNESS_H

#include "painter.h"

/* As a caption. With several fruits, it is for the one that will last longest. */
void paint_freshness(const BoardPainter *painter, bool top);

#endif
