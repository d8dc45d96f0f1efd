#include "hint.h"

#include "../flight/search.h"

#define HINT_FLIGHTS 1200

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

static Route find_guide(const Map *map, const Route *loop)
{
    Route guide = loop->count > 1 ? *loop : search_first_guess(map);
    search_improve(map, &guide, HINT_FLIGHTS, UNTIL_THREE_STARS, 0);
    int stars = stars_for(map, &guide);
    if (map->solution.count && stars_for(map, &map->solution) > stars)
        guide = map->solution;
    else if (!stars)
        return (Route){0};
    tidy(&guide, map, loop);
    return guide;
}

static HintAnswer show_next(Hints *hints, const Route *loop)
{
    const Route *guide = &hints->guide;
    int next = 0, hidden = 0, before = 0;
    for (int i = 1; i < guide->count; i++) {
        int found = route_find(loop, guide->points[i].spot);
        bool has_it = found > before && waypoint_equal(loop->points[found], guide->points[i]);
        bool shown = hints->shown >> i & 1;
        before = max_int(before, found);
        hidden += !shown;
        if (!next && !shown && !has_it)
            next = i;
    }
    if (!next || hidden == 1)
        return HINT_LAST;
    hints->shown |= 1 << next;
    return HINT_GIVEN;
}

bool hints_ask(Hints *hints, const Map *map, const Route *loop)
{
    if (stars_for(map, loop) == STARS_MAX) {
        hints->answer = HINT_NEEDLESS;
    } else if (hints->answer != HINT_STUMPED) {
        if (!hints->guide.count)
            hints->guide = find_guide(map, loop);
        hints->answer = hints->guide.count ? show_next(hints, loop) : HINT_STUMPED;
    }
    return hints->answer == HINT_GIVEN;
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
