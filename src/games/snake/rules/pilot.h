/* Choosing a snake's next step, for the rival and the bots. */
#ifndef SNAKE_PILOT_H
#define SNAKE_PILOT_H

#include "world.h"

/* Where a step that way takes a snake, or NO_CELL if it cannot go there and live. */
int pilot_step(const SnakeWorld *world, int who, Direction direction);
/* The first snake's quickest way to the bonus, fruit or the exit that leaves it a way out. It
 * takes a step to `wish` first if that is as safe; `rng`, if given, picks among the safe ways. */
Direction pilot_forage(const SnakeWorld *world, int wish, Rng *rng);
/* Fights for room and fruit. It cannot see the other snake's queued turns. */
Direction pilot_duel(const SnakeWorld *world, int who, DuelRival rival, Rng *rng);
/* The chance that it sleeps through this step, whatever lies ahead. */
double pilot_drowsiness(const SnakeWorld *world, DuelRival rival);

#endif
