/* Choosing a snake's next step, for the rival and the bots. */
#ifndef SNAKE_PILOT_H
#define SNAKE_PILOT_H

#include "world.h"

/* A closed path through every open cell. */
typedef struct {
    uint16_t place[BOARD_CELLS]; /* of each cell along it */
    int length;                  /* 0 if the board has none that we can find */
} Tour;

/* Where a step that way takes a snake, or NO_CELL if it cannot go there and live. */
int pilot_step(const World *world, int who, Way way);
/* The first snake's quickest way to the bonus, fruit or the exit that leaves it a way out. It
 * takes a step to `wish` first if that is as safe; `rng`, if given, picks among the safe ways. */
Way pilot_forage(const World *world, int wish, Rng *rng);
/* Fights for room and fruit. It cannot see the other snake's queued turns. */
Way pilot_duel(const World *world, int who, Skill skill, Rng *rng);

void tour_plan(Tour *tour, const Board *board);
/* Joins the tour and then keeps to its order, which is sure to fill the board. Until it has
 * joined, `rng` is as for pilot_forage. */
Way tour_follow(const Tour *tour, const World *world, Rng *rng);

#endif
