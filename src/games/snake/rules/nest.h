/* Where a new snake starts in the arena. */
#ifndef SNAKE_NEST_H
#define SNAKE_NEST_H

#include "world.h"

/* Puts a head, with its body still to grow, in the best of a few random cells. False if none is
 * free. */
bool nest_lay(SnakeWorld *world, int who);

#endif
