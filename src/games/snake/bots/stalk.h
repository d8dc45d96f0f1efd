/* How the campaign's bots go about a coil. */
#ifndef SNAKE_STALK_H
#define SNAKE_STALK_H

#include "../rules/world.h"

/* The next cell on a way round whatever guards the exit. NO_CELL if nothing does, or if the snake
 * must eat before it is long enough. */
int stalk_step(const SnakeWorld *world);

#endif
