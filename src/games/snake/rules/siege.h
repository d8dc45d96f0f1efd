/* The walls of a duel's court close in, a ring at a time, so that no round can be waited out. */
#ifndef SNAKE_SIEGE_H
#define SNAKE_SIEGE_H

#include "world.h"

#define SIEGE_FIRST_STEP 190 /* 25 seconds at the usual speed */
#define SIEGE_RING_STEPS 30
#define SIEGE_WARNING_STEPS 20

/* Whether the next ring is about to close. */
bool siege_is_near(const SnakeWorld *world);
/* Whether a cell is floor that is about to be wall. */
bool siege_threatens(const SnakeWorld *world, int cell);
/* Shuts that floor to a flood. */
void siege_foresee(const SnakeWorld *world, Flood *flood);
/* After each step. A cell with a snake in it turns to wall once the snake has left. */
void siege_step(SnakeWorld *world);

#endif
