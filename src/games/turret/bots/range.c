/* Holds the fort: it leads whatever will do harm soonest, and tilts only when it must. */
#include "../rules/range.h"
#include "bots.h"

#define PATIENCE 10 /* it lets planes come so near the middle, to chain their whole line */

static bool play(const Range *range, int *rest, Move *move, int beat, bool leads, bool tilts)
{
    const Fort *fort = &range->fort;
    if (*rest > 0) {
        --*rest;
        return false;
    }
    if (range->sandbox || !fort->on) {
        *rest = beat;
        move->kind = range->sandbox ? RANGE_SWITCH : RANGE_FIRE;
        return true;
    }
    *rest = TICK_RATE / 10;
    const Foe *foe = fort_threat(fort, PATIENCE);
    if (!foe || !fort->shells)
        return false;
    Vec3 place = leads ? fort_lead(fort, foe) : foe->place;
    if (fabs(place.x) > FORT_EDGE - 1)
        return false;
    int x = nearest_int(place.x), y = nearest_int(place.y);
    bool wrong_way = fort->side * x <= 0 && fort_is_blind(fort, vec3(x, y, 0));
    *move = (Move){.kind = tilts && wrong_way ? RANGE_TILT_AT : RANGE_FIRE_AT, .args = {x, y}};
    *rest = move->kind == RANGE_TILT_AT ? beat / 3 : beat;
    return true;
}

static bool ordinary(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, TICK_RATE, true, true);
}

static bool slow(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, 5 * TICK_RATE / 2, true, true);
}

static bool direct(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, TICK_RATE, false, true);
}

static bool flat(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, TICK_RATE, true, false);
}

const Bot range_bots[] = {
    {.name = "ordinary", .about = "leads, tilts, and fires once a second", .play = ordinary},
    {.name = "slow", .about = "takes two and a half seconds a shot", .play = slow},
    {.name = "direct", .about = "never leads", .play = direct},
    {.name = "flat", .about = "never tilts", .play = flat},
    {0},
};
