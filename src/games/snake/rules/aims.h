/* What a bot in the arena makes for. */
#ifndef SNAKE_AIMS_H
#define SNAKE_AIMS_H

#include "house.h"

/* Food, or a cell from which to cut across its prey; or NO_CELL. */
int aims_goal(const Melee *melee, const SnakeDriver *driver);
/* The nearest hedgehog, or for a hunter fruit whose shock may hit someone, to coil round; or
 * NO_CELL. */
int aims_catch(const Melee *melee, const SnakeDriver *driver);

#endif
