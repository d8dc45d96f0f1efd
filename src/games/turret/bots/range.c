/* Shows the range off: tilts toward what is too low, and fires when a shell would hit. */
#include "../rules/range.h"
#include "bots.h"

#define BEAT_TICKS 20

static bool play(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    const Range *range = state;
    int *clock = mind;
    *clock = (*clock + 1) % BEAT_TICKS;
    if (*clock || range->visit.phase < -1)
        return false;
    Vec3 place = range->visit.on ? range->goal : range->target;
    bool across = fabs(place.x) > fabs(place.z);
    if (range_would_hit(range))
        move->kind = RANGE_FIRE;
    else if (range_is_too_low(range))
        *move = (Move){.kind = RANGE_TILT,
                       .args = {across * (place.x > 0 ? 1 : -1), !across * (place.z > 0 ? -1 : 1)}};
    else
        return false;
    return true;
}

const Bot range_bots[] = {
    {.name = "ordinary", .about = "tilts and fires, with three moves a second", .play = play},
    {0},
};
