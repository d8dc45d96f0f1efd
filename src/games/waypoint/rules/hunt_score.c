/* The hunt's points. */
#include <limits.h>

#include "hunt.h"

void hunt_add_points(Hunt *hunt, int points)
{
    hunt->score += min_int(points, INT_MAX - hunt->score);
}

int hunt_par_points(const Hunt *hunt)
{
    return max_int(PAR_POINTS + MOVE_POINTS * (hunt_stage(hunt)->par - hunt->moves), 0);
}

void hunt_award(Hunt *hunt, Vec3 place, int points)
{
    if (hunt->glow < GLOW_TICKS) {
        hunt->prize = hunt->haul = 0;
        hunt->taken = hunt_square(place);
    }
    hunt->haul += points == WRECK_POINTS;
    hunt->chain = min_int(hunt->chain + 1, HUNT_CHAIN_MAX);
    hunt->linger = HUNT_CHAIN_TICKS;
    hunt->glow = GLOW_TICKS;
    points *= hunt->chain * (points == WRECK_POINTS ? hunt->haul : 1);
    hunt->prize += points;
    hunt_add_points(hunt, points);
}
