#include "hint.h"

#include <limits.h>
#include <stdlib.h>

#include "../flight/search.h"

#define HINT_FLIGHTS 1200
#define STEPS_MAX (3 * ROUTE_MAX) /* only a damaged guide is further off */

static int stars_for(const Map *map, const Route *loop)
{
    Trip trip = trip_whole(map, loop);
    return trip_stars(&trip, map, loop);
}

/* Within the budget, or it could not be flown. */
static bool delivers(const Map *map, const Route *loop)
{
    return loop->count <= map->budget + 1 && stars_for(map, loop);
}

/* Makes the trial the guide, unless that loses a star. */
static bool adopt(Route *guide, const Route *trial, const Map *map)
{
    bool as_good = stars_for(map, trial) >= stars_for(map, guide);
    if (as_good)
        *guide = *trial;
    return as_good;
}

static bool settle_on(Route *guide, int index, Waypoint waypoint, const Map *map)
{
    int taken_by = route_find(guide, waypoint.spot);
    Route trial = *guide;
    trial.points[index] = waypoint;
    return (taken_by < 0 || taken_by == index) && adopt(guide, &trial, map);
}

/* A search leaves waypoints that do nothing, and others wherever they happen to work. The idle go,
 * and the rest move if they can to where a player would look: their own waypoints, or depots. */
static void tidy(Route *guide, const Map *map, const Route *loop)
{
    for (int i = guide->count - 1; i > 0; i--) {
        Route without = *guide;
        route_remove(&without, i);
        bool settled = adopt(guide, &without, map);
        for (int own = 1; own < loop->count && !settled; own++)
            settled = settle_on(guide, i, loop->points[own], map);
        for (int depot = 0; depot < map->depot_count && !settled; depot++)
            settled =
                settle_on(guide, i, (Waypoint){map->depots[depot], guide->points[i].gear}, map);
    }
}

static Route hurried(Route loop)
{
    for (int i = 0; i < loop.count; i++)
        loop.points[i].gear = GEAR_FAST;
    return loop;
}

/* Shifts one of its waypoints a little, if that lets a single change mend the loop's crash. */
static void suit_to_crash(Route *guide, const Map *map, const Route *loop)
{
    enum { REACH = 3, SIDE = 2 * REACH + 1 };
    Trip trip = trip_whole(map, loop);
    if (!trip_crashed(&trip) || hints_step(guide, map, loop).mends)
        return;
    for (int i = 1; i < guide->count; i++)
        for (int near = 0; near < SIDE * SIDE; near++) {
            Route trial = *guide;
            Waypoint moved = guide->points[i];
            moved.spot.x += near % SIDE - REACH;
            moved.spot.y += near / SIDE - REACH;
            if (spot_on_grid(moved.spot) && settle_on(&trial, i, moved, map) &&
                hints_step(&trial, map, loop).mends) {
                *guide = trial;
                return;
            }
        }
}

static Route find_guide(const Map *map, const Route *loop)
{
    Route guide = loop->count > 1 ? *loop : search_first_guess(map);
    guide.count = min_int(guide.count, map->budget + 1);
    search_improve(map, &guide, HINT_FLIGHTS, UNTIL_THREE_STARS, 0);
    int stars = stars_for(map, &guide);
    if (map->solution.count && stars_for(map, &map->solution) > stars)
        guide = map->solution;
    else if (!stars)
        return (Route){0};
    tidy(&guide, map, loop);
    Route fast = hurried(guide);
    adopt(&guide, &fast, map);
    suit_to_crash(&guide, map, loop);
    return guide;
}

/* Whether the waypoint after that one is nearer to the spot. */
static bool next_is_nearer(const Route *route, int index, Spot spot)
{
    return spot_distance(route->points[index + 1].spot, spot) <
           spot_distance(route->points[index].spot, spot);
}

/* Waypoints are added or deleted only to make up the number, and where that moves the rest least.
 */
static HintStepKind kind_of_step(const Route *guide, const Route *loop, int index)
{
    if (index == loop->count || index == guide->count)
        return loop->count == guide->count ? STEP_NONE
               : index == loop->count      ? STEP_ADD
                                           : STEP_DELETE;
    Spot own = loop->points[index].spot, wanted = guide->points[index].spot;
    if (index == 0 || spot_equal(own, wanted))
        return STEP_SPEED;
    if (route_find(loop, wanted) >= 0 ||
        (loop->count > guide->count && next_is_nearer(loop, index, wanted)))
        return STEP_DELETE;
    return loop->count < guide->count && next_is_nearer(guide, index, own) ? STEP_ADD : STEP_MOVE;
}

/* The change to the loop at that index, which takes that waypoint or its speed. */
static HintStep step_of(HintStepKind kind, const Route *loop, int index, Waypoint wanted)
{
    HintStep step = {kind, index, *loop, false};
    if (kind == STEP_SPEED)
        step.loop.points[index].gear = wanted.gear;
    else if (kind == STEP_MOVE)
        step.loop.points[index] = wanted;
    else if (kind == STEP_ADD)
        route_insert(&step.loop, index, wanted);
    else if (kind == STEP_DELETE)
        route_remove(&step.loop, index);
    return step;
}

/* The first in the order of the flight; but if the guide is fast throughout, that comes first. */
static HintStep first_step(const Route *guide, const Route *loop)
{
    Route fast_guide = hurried(*guide), fast_loop = hurried(*loop);
    if (guide->count && route_equal(guide, &fast_guide) && !route_equal(loop, &fast_loop))
        return (HintStep){STEP_HURRY, 0, fast_loop, false};
    int index = 0;
    while (index < min_int(guide->count, loop->count) &&
           waypoint_equal(guide->points[index], loop->points[index]))
        index++;
    return step_of(guide->count ? kind_of_step(guide, loop, index) : STEP_NONE, loop, index,
                   guide->points[min_int(index, ROUTE_MAX - 1)]);
}

static int steps_between(const Route *guide, const Route *loop)
{
    int steps = 0;
    for (HintStep step = first_step(guide, loop); step.kind && steps < STEPS_MAX;
         step = first_step(guide, &step.loop))
        steps++;
    return steps;
}

static bool can_step(HintStepKind kind, const Route *loop, int index, Waypoint wanted)
{
    int found = route_find(loop, wanted.spot);
    switch (kind) {
    case STEP_SPEED: return found == index;
    case STEP_ADD: return found < 0 && index > 0 && loop->count < ROUTE_MAX;
    case STEP_MOVE: return found < 0 && index > 0 && index < loop->count;
    default: return found == 0 && index > 0 && index < loop->count; /* once, with home */
    }
}

/* Sets whether it mends the crash. Delivering counts most, then that, then being near it. */
static int merit_of(HintStep *step, const Map *map, const Route *loop, const Trip *crashed)
{
    Trip trial = trip_whole(map, &step->loop);
    int added = step->index <= crashed->passed + 1 ? step->loop.count - loop->count : 0;
    step->mends = trip_clears(&trial, crashed, max_int(added, 0));
    return 2 * ROUTE_MAX * (step->mends + (trial.ending == TRIP_DELIVERED)) -
           abs(2 * (step->index - crashed->passed) - 1);
}

/* Only changes that leave fewer to make are weighed, so hints always come to an end. */
HintStep hints_step(const Route *guide, const Map *map, const Route *loop)
{
    HintStep best = first_step(guide, loop);
    Trip trip = trip_whole(map, loop);
    if (!best.kind || !trip_crashed(&trip))
        return best;
    int steps = steps_between(guide, loop), most = merit_of(&best, map, loop, &trip);
    if (best.kind == STEP_HURRY && !best.mends)
        most = INT_MIN;
    for (HintStepKind kind = STEP_SPEED; kind <= STEP_DELETE; kind++)
        for (int index = 0; index <= loop->count; index++)
            for (int i = 0; i < guide->count; i++) {
                if (!can_step(kind, loop, index, guide->points[i]))
                    continue;
                HintStep step = step_of(kind, loop, index, guide->points[i]);
                int merit = steps_between(guide, &step.loop) < steps
                                ? merit_of(&step, map, loop, &trip)
                                : INT_MIN;
                if (merit > most) {
                    most = merit;
                    best = step;
                }
            }
    return best;
}

int hints_steps_left(const Route *guide, const Map *map, const Route *loop)
{
    int steps = 0;
    for (HintStep step = hints_step(guide, map, loop); step.kind && steps < STEPS_MAX;
         step = hints_step(guide, map, &step.loop)) {
        steps++;
        if (delivers(map, &step.loop))
            break;
    }
    return steps;
}

bool hints_ask(Hints *hints, const Map *map, const Route *loop)
{
    if (delivers(map, loop))
        hints->answer = HINT_NEEDLESS;
    if (hints->answer == HINT_NEEDLESS || hints->answer == HINT_STUMPED)
        return false;
    if (!hints->guide.count)
        hints->guide = find_guide(map, loop);
    HintStep step = hints_step(&hints->guide, map, loop);
    int left = hints_steps_left(&hints->guide, map, loop);
    hints->answer = left > 1 ? HINT_GIVEN : left ? HINT_LAST : HINT_STUMPED;
    int shown = hints->shown;
    int given = step.kind == STEP_MOVE || step.kind == STEP_ADD
                    ? route_find(&hints->guide, step.loop.points[step.index].spot)
                    : min_int(step.index, hints->guide.count - 1);
    if (step.kind)
        hints->shown |= 1 << given;
    return hints->shown != shown;
}

void hints_fields(Hints *hints, Fields *fields)
{
    static const char *const answers[] = {"none", "given", "needless", "last", "stumped", NULL};
    fields_enter(fields, "hints", -1);
    route_fields(&hints->guide, 0, fields);
    field_int(fields, "shown", &hints->shown, 0, (1 << hints->guide.count) - 1);
    hints->answer = field_enum(fields, "answer", hints->answer, answers);
    fields_leave(fields);
}
