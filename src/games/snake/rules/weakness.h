/* How each boss is hurt. Only the first two can be squeezed; for the rest, the coil must go round
 * something else. */
#ifndef SNAKE_WEAKNESS_H
#define SNAKE_WEAKNESS_H

#include "world.h"

#define EMBER_STEPS 54
#define HOLE_CELLS 4 /* the least that a ring must hold to break the ice */

/* Lays out any pegs or poles that are missing, and burns an ember down. */
void weakness_step(SnakeWorld *world);
/* Where a breath of fire ends, unless one is still alight. */
void weakness_drop_ember(SnakeBoss *boss, int cell);
/* For a ring that has closed. True if it hurts the boss. */
bool weakness_squeeze(SnakeWorld *world, const CellSet *inside);
/* Whether a ring has anything in it that would be worth closing it for. */
bool weakness_is_within(const SnakeWorld *world, const CellSet *inside);
/* Whether the boss stands over a hole in the ice. */
bool weakness_is_underfoot(const SnakeBoss *boss);

#endif
