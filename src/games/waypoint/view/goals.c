#include "goals.h"

#include <stdio.h>

const char *goals_obstacle(const Courier *courier)
{
    return map_obstacle(map_tile(&courier->map, spot_under(courier->trip.drone.place)));
}

/* What to call the depots that are left. */
static const char *kind_left(const Trip *trip, const Map *map)
{
    for (int i = 0; i < map->depot_count; i++)
        if (!trip->touched_at[i] && !map_is_hoop(map_tile(map, map->depots[i])))
            return "depot";
    return "hoop";
}

static void describe_trip(const Courier *courier, char *text)
{
    const Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    const char *ending = plural(left), *kind = kind_left(trip, &courier->map);
    switch (trip->ending) {
    case TRIP_FLYING:
        snprintf(text, GOAL_TEXT_SIZE, left ? "%d %s%s to go" : "Heading home", left, kind, ending);
        break;
    case TRIP_DELIVERED: text_copy(text, GOAL_TEXT_SIZE, "Delivers"); break;
    case TRIP_MISSED: snprintf(text, GOAL_TEXT_SIZE, "Misses %d %s%s", left, kind, ending); break;
    case TRIP_FLAT: text_copy(text, GOAL_TEXT_SIZE, "Battery runs out"); break;
    case TRIP_HIT_GATE: text_copy(text, GOAL_TEXT_SIZE, "Hits a shut gate"); break;
    case TRIP_CAUGHT: text_copy(text, GOAL_TEXT_SIZE, "Guard catches it"); break;
    case TRIP_HIT_WALL: snprintf(text, GOAL_TEXT_SIZE, "Hits %s", goals_obstacle(courier)); break;
    }
}

static Goal delivery_goal(const Courier *courier)
{
    Goal goal = {.met = courier->trip.ending == TRIP_DELIVERED && !courier_surplus(courier),
                 .failed = trip_crashed(&courier->trip),
                 .aim = "Every depot"};
    if (courier_loop(courier)->count > 1)
        describe_trip(courier, goal.result);
    text_copy(goal.brief, sizeof goal.brief, *goal.result ? goal.result : goal.aim);
    return goal;
}

/* That the loop would take if nothing stopped it; 0 if it would not deliver even so. */
static int unhindered_ticks(const Courier *courier)
{
    Trip trip = trip_start(courier_loop(courier));
    while (!trip.ending)
        trip_pass(&trip, &courier->map, courier_loop(courier));
    return trip.ending == TRIP_DELIVERED ? trip.ticks : 0;
}

static Goal time_goal(const Courier *courier)
{
    const Trip *trip = &courier->trip;
    double par = courier->map.par_tenths / 10.0, seconds = trip->ticks * TICK_SECONDS;
    Goal goal = {.met = trip_in_time(trip, &courier->map)};
    goal.failed = trip->ending == TRIP_DELIVERED && !goal.met;
    snprintf(goal.aim, sizeof goal.aim, "Within %.1f s", par);
    if (goal.met) {
        snprintf(goal.result, sizeof goal.result, "%.2f s%s", seconds,
                 courier->boost ? " boosted" : "");
        snprintf(goal.brief, sizeof goal.brief, "In time: %.2f s", seconds);
        return goal;
    }
    int clear =
        courier->phase == PHASE_EDITING && trip_crashed(trip) ? unhindered_ticks(courier) : 0;
    if (clear) {
        snprintf(goal.result, sizeof goal.result, "%.2f s if clear", clear * TICK_SECONDS);
        snprintf(goal.brief, sizeof goal.brief, "%.1f s, par %.1f", clear * TICK_SECONDS, par);
        return goal;
    }
    if (goal.failed)
        snprintf(goal.result, sizeof goal.result, "%.2f s too slow", seconds - par);
    else if (courier->phase == PHASE_FLYING)
        snprintf(goal.result, sizeof goal.result, "%.1f s %s", fabs(par - seconds),
                 seconds > par ? "late" : "left");
    text_copy(goal.brief, sizeof goal.brief, *goal.result ? goal.result : goal.aim);
    return goal;
}

static Goal waypoint_goal(const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    int par = courier->map.par_waypoints, laid = loop->count - 1, over = laid - par;
    Goal goal = {.met = trip_in_waypoints(&courier->trip, &courier->map, loop), .failed = over > 0};
    snprintf(goal.aim, sizeof goal.aim, "Up to %d waypoint%s", par, plural(par));
    text_copy(goal.brief, sizeof goal.brief, goal.aim);
    if (goal.failed) {
        snprintf(goal.result, sizeof goal.result, "%d too many", over);
        snprintf(goal.brief, sizeof goal.brief, "%d waypoints, par %d", laid, par);
    } else if (courier_forfeits_star(courier)) {
        goal.met = false;
        text_copy(goal.result, sizeof goal.result, "Not with hints");
        text_copy(goal.brief, sizeof goal.brief, "Hinted: no 3rd star");
    } else if (laid) {
        snprintf(goal.result, sizeof goal.result, "%d laid", laid);
        snprintf(goal.brief, sizeof goal.brief, "%d of %d waypoint%s", laid, par, plural(par));
    }
    return goal;
}

static Goal crown_goal(const Courier *courier)
{
    const Trip *trip = &courier->trip;
    int ticks = best_crown_ticks(&courier->map, courier->bot_ticks);
    Goal goal = {.met = courier_is_crowned(courier), .aim = "No crown here"};
    /* A boosted time is never set beside the crown's, which it does not count for. */
    if (ticks && courier->boost)
        text_copy(goal.aim, sizeof goal.aim, "Crown: unboosted");
    else if (ticks)
        snprintf(goal.aim, sizeof goal.aim, "Crown: %.2f s", ticks * TICK_SECONDS);
    if (goal.met)
        text_copy(goal.result, sizeof goal.result, "Earned!");
    else if (ticks && courier_is_hinted(courier))
        text_copy(goal.result, sizeof goal.result, "Not with hints");
    else if (ticks && trip_stars(trip, &courier->map, courier_loop(courier)) == STARS_MAX)
        snprintf(goal.result, sizeof goal.result, "Save %.2f s more",
                 (courier->plan_ticks - ticks) * TICK_SECONDS);
    return goal;
}

Goal goals_judge(const Courier *courier, int nth)
{
    static Goal (*const judges[GOAL_COUNT])(const Courier *) = {delivery_goal, time_goal,
                                                                waypoint_goal, crown_goal};
    return judges[nth](courier);
}
