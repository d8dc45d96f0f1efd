/* The run of fresh fruit that makes the multiplier. */
#ifndef SNAKE_FRESHNESS_H
#define SNAKE_FRESHNESS_H

#include "painter.h"

/* On the top wall: a lamp for each step of the multiplier, or a warning once no fruit is fresh. */
void paint_freshness(const BoardPainter *painter);

#endif
