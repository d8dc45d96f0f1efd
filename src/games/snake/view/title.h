/* The game's name, spelt by snakes that bask on classic's lawn until it begins. */
#ifndef SNAKE_TITLE_H
#define SNAKE_TITLE_H

#include "painter.h"

/* Only where the floor has room for all of it. */
void paint_title(const BoardPainter *painter);

#endif
