/* Lays a ground over the bare floor. */
#ifndef SNAKE_DRESSING_H
#define SNAKE_DRESSING_H

#include "painter.h"

/* Strews the ground's props, always in the same places, on floor that has nothing drawn on it. */
void paint_props(const BoardPainter *painter);

#endif
