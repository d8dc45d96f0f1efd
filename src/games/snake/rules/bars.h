/* Moving walls. They turn back from whatever is in their way, so they block but never crush. */
#ifndef SNAKE_BARS_H
#define SNAKE_BARS_H

#include "world.h"

/* Puts a bar on the board. False if it is not all on free track. */
bool bar_place(SnakeWorld *world, const MovingBar *bar);
/* After each step of the snakes. */
void bars_step(SnakeWorld *world);

#endif
