/* A route that is sure to fill the board. */
#ifndef SNAKE_TOUR_H
#define SNAKE_TOUR_H

#include "../rules/world.h"

/* A closed path through every open cell. */
typedef struct {
    uint16_t place[BOARD_CELLS]; /* of each cell along it */
    int length;                  /* 0 if the board has none that we can find */
} Tour;

void tour_plan(Tour *tour, const SnakeBoard *board);
/* Joins the tour and then keeps to its order, which is sure to fill the board. Until it has
 * joined, `rng` is as for pilot_forage. */
Direction tour_follow(const Tour *tour, const SnakeWorld *world, Rng *rng);

#endif
