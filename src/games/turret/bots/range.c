/* Shows the range off: lets the target fly, tilts toward it when it is too low, and fires. */
#include "../rules/range.h"
#include "bots.h"

#define BEAT_TICKS 90

static bool play(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    const Range *range = state;
    int *clock = mind;
    *clock = (*clock + 1) % BEAT_TICKS;
    if (*clock)
        return false;
    Vec3 place = range->target;
    bool across = fabs(place.x) > fabs(place.z);
    if (!range->flying)
        move->kind = RANGE_FLY;
    else if (range_would_hit(range))
        move->kind = RANGE_FIRE;
    else if (range_is_too_low(range))
        *move = (Move){.kind = RANGE_TILT,
                       .args = {across * (place.x > 0 ? 1 : -1), !across * (place.z > 0 ? -1 : 1)}};
    return move->kind;
}

const Bot range_bots[] = {
    {.name = "ordinary", .about = "lets the target fly, tilts and fires", .play = play},
    {0},
};
