#include "wards.h"

#include "locks.h"

/* Those that are locked before that turn do not count. */
static bool has_source(const Sky *sky, int turn)
{
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (disc->ward == WARD_SOURCE && disc->age < disc->life &&
            !(disc->lock && disc->lock < turn))
            return true;
    return false;
}

bool ufo_ward_holds(const Sky *sky, const Disc *disc, int ago)
{
    if (disc->ward == WARD_CLIMB)
        return ufo_disc_short_of_peak(disc, disc->age - ago);
    return disc->ward == WARD_ESCORT && has_source(sky, 0);
}

bool ufo_ward_blocks(const Sky *sky, const Disc *disc)
{
    return disc->ward == WARD_ESCORT ? has_source(sky, disc->lock) : ufo_ward_holds(sky, disc, 0);
}
