#include "hint.h"

#include "../flight/search.h"

#define HINT_FLIGHTS 1200

static int stars_for(const Map *map, const Route *loop)
{
    Trip trip = trip_whole(map, loop);
    return trip_stars(&trip, map, loop);
}

static Route find_guide(const Map *map, const Route *loop)
{
    Route guide = loop->count > 1 ? *loop : search_first_guess(map);
    search_improve(map, &guide, HINT_FLIGHTS, UNTIL_THREE_STARS, 0);
    int stars = stars_for(map, &guide);
    if (map->solution.count && stars_for(map, &map->solution) > stars)
        return map->solution;
    return stars ? guide : (Route){0};
}

static HintAnswer show_next(Hints *hints, const Route *loop)
{
    const Route *guide = &hints->guide;
    int next = 0, hidden = 0;
    for (int i = guide->count - 1; i > 0; i--) {
        int found = route_find(loop, guide->points[i].spot);
        if (hints->shown >> i & 1)
            continue;
        hidden++;
        if (found < 0 || !waypoint_equal(loop->points[found], guide->points[i]))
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
