/* The hunt's points. */
#include <limits.h>

#include "hunt.h"

void hunt_add_points(Hunt *hunt, int points)
{
    hunt->score += min_int(points, INT_MAX - hunt->score);
}

void hunt_award(Hunt *hunt, Vec3 place, int points)
{
    hunt->chain = min_int(hunt->chain + 1, HUNT_CHAIN_MAX);
    hunt->linger = HUNT_CHAIN_TICKS;
    hunt->prize = points * hunt->chain;
    hunt->taken = hunt_square(place);
    hunt_add_points(hunt, hunt->prize);
}
