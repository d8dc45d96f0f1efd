#include "hint.h"

#include "../flight/search.h"

#define HINT_FLIGHTS 1200
#define STEPS_MAX (3 * ROUTE_MAX) /* only a damaged guide is further off */

static int stars_for(const Map *map, const Route *loop)
{
    Trip trip = trip_whole(map, loop);
    return trip_stars(&trip, map, loop);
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

HintStep hints_step(const Route *guide, const Route *loop)
{
    Route fast_guide = hurried(*guide), fast_loop = hurried(*loop);
    if (guide->count && route_equal(guide, &fast_guide) && !route_equal(loop, &fast_loop))
        return (HintStep){STEP_HURRY, 0, fast_loop};
    int index = 0;
    while (index < min_int(guide->count, loop->count) &&
           waypoint_equal(guide->points[index], loop->points[index]))
        index++;
    HintStep step = {guide->count ? kind_of_step(guide, loop, index) : STEP_NONE, index, *loop};
    if (step.kind == STEP_SPEED)
        step.loop.points[index].gear = guide->points[index].gear;
    else if (step.kind == STEP_MOVE)
        step.loop.points[index] = guide->points[index];
    else if (step.kind == STEP_ADD)
        route_insert(&step.loop, index, guide->points[index]);
    else if (step.kind == STEP_DELETE)
        route_remove(&step.loop, index);
    return step;
}

int hints_steps_left(const Route *guide, const Map *map, const Route *loop)
{
    int steps = 0;
    for (HintStep step = hints_step(guide, loop); step.kind && steps < STEPS_MAX;
         step = hints_step(guide, &step.loop)) {
        steps++;
        if (stars_for(map, &step.loop) == STARS_MAX)
            break;
    }
    return steps;
}

bool hints_ask(Hints *hints, const Map *map, const Route *loop)
{
    if (stars_for(map, loop) == STARS_MAX)
        hints->answer = HINT_NEEDLESS;
    if (hints->answer == HINT_NEEDLESS || hints->answer == HINT_STUMPED)
        return false;
    if (!hints->guide.count)
        hints->guide = find_guide(map, loop);
    HintStep step = hints_step(&hints->guide, loop);
    int left = hints_steps_left(&hints->guide, map, loop);
    hints->answer = left > 1 ? HINT_GIVEN : left ? HINT_LAST : HINT_STUMPED;
    int shown = hints->shown;
    if (step.kind)
        hints->shown |= 1 << min_int(step.index, hints->guide.count - 1);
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
