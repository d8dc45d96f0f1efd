/* Time in a world of one snake or two, which ends when one crashes, leaves or fills the board. */
#ifndef SNAKE_STEP_H
#define SNAKE_STEP_H

#include "world.h"

/* Every terms.period ticks, the snakes take a step. Does nothing once the world has ended. */
void world_tick(SnakeWorld *world);

#endif
