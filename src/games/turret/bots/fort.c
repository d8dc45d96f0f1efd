/* Holds the fort: it leads whatever will do harm soonest, and tilts only when it must. */
#include "../rules/night.h"
#include "bots.h"

#define PATIENCE 10 /* it lets planes come so near the middle, to chain their whole line */

static bool play(const Night *night, int *rest, Move *move, int beat, bool leads, bool tilts)
{
    const Fort *fort = &night->fort;
    if (*rest > 0) {
        --*rest;
        return false;
    }
    if (!fort->on) {
        *rest = beat;
        *move = (Move){.kind = NIGHT_GO_ON, .args = {fort->watch ? fort->watch - 1 : fort->choice}};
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
    *move = (Move){.kind = tilts && wrong_way ? NIGHT_TILT : NIGHT_FIRE, .args = {x, y}};
    *rest = move->kind == NIGHT_TILT ? beat / 3 : beat;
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

const Bot fort_bots[] = {
    {.name = "ordinary", .about = "leads, tilts, and fires once a second", .play = ordinary},
    {.name = "slow", .about = "takes two and a half seconds a shot", .play = slow},
    {.name = "direct", .about = "never leads", .play = direct},
    {.name = "flat", .about = "never tilts", .play = flat},
    {0},
};
