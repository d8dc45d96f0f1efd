#include "goals.h"

#include <stdio.h>

#define CROWN_SLACK (TICK_RATE / 4) /* behind the bot, whose loops are close to perfect */

/* Where par is close to the bot's time, the crown lies half way between them. */
int goals_crown_ticks(const Map *map, int bot_ticks)
{
    int slack = min_int(CROWN_SLACK, (map->par_tenths * TICKS_A_TENTH - bot_ticks) / 2);
    return bot_ticks ? bot_ticks + slack : 0;
}

bool goals_crowned(const Courier *courier)
{
    return trip_stars(&courier->trip, &courier->map, courier_loop(courier)) == STARS_MAX &&
           courier->trip.ticks <= goals_crown_ticks(&courier->map, courier->bot_ticks);
}

/* Says which way the timing is out, by whichever is the smaller correction. */
static void describe_gate(const Courier *courier, char *text)
{
    const Map *map = &courier->map;
    char gate = map_tile(map, spot_under(courier->trip.drone.place));
    int late = map_gate_shut_for(map, gate, courier->trip.ticks) / TICKS_A_TENTH + 1;
    int early = map->gate_tenths + 1 - late;
    snprintf(text, GOAL_TEXT_SIZE, "Gate %.1f s %s", min_int(late, early) / 10.0,
             late < early ? "late" : "early");
}

static const char *obstacle_name(const Courier *courier)
{
    switch (map_tile(&courier->map, spot_under(courier->trip.drone.place))) {
    case TILE_WALL: return "a wall";
    case TILE_TREE: return "the woods";
    case TILE_ROCK: return "the rocks";
    case TILE_BEYOND: return "the edge";
    default: return "a corner";
    }
}

static void describe_trip(const Courier *courier, char *text)
{
    const Trip *trip = &courier->trip;
    int left = trip_depots_left(trip, &courier->map);
    const char *plural = left == 1 ? "" : "s";
    switch (trip->ending) {
    case TRIP_FLYING:
        snprintf(text, GOAL_TEXT_SIZE, left ? "%d depot%s to go" : "Heading home", left, plural);
        break;
    case TRIP_DELIVERED: text_copy(text, GOAL_TEXT_SIZE, "Delivers"); break;
    case TRIP_MISSED: snprintf(text, GOAL_TEXT_SIZE, "Misses %d depot%s", left, plural); break;
    case TRIP_FLAT: text_copy(text, GOAL_TEXT_SIZE, "Battery runs out"); break;
    case TRIP_HIT_GATE: describe_gate(courier, text); break;
    case TRIP_CAUGHT: text_copy(text, GOAL_TEXT_SIZE, "Guard catches it"); break;
    case TRIP_HIT_WALL: snprintf(text, GOAL_TEXT_SIZE, "Hits %s", obstacle_name(courier)); break;
    }
}

static Goal delivery_goal(const Courier *courier)
{
    const Map *map = &courier->map;
    Goal goal = {.met = courier->trip.ending == TRIP_DELIVERED,
                 .failed = trip_crashed(&courier->trip),
                 .value = "No loop yet"};
    if (courier_loop(courier)->count > 1)
        describe_trip(courier, goal.value);
    snprintf(goal.target, sizeof goal.target, "%d of %d depots",
             map->depot_count - trip_depots_left(&courier->trip, map), map->depot_count);
    return goal;
}

static Goal time_goal(const Courier *courier)
{
    const Trip *trip = &courier->trip;
    int over = trip->ticks - courier->map.par_tenths * TICKS_A_TENTH;
    bool timed = courier->phase == PHASE_FLYING || trip->ending == TRIP_DELIVERED;
    Goal goal = {
        .met = trip_in_time(trip, &courier->map), .failed = timed && over > 0, .value = "Time"};
    if (timed)
        snprintf(goal.value, sizeof goal.value, "%.2f s", trip->ticks * TICK_SECONDS);
    snprintf(goal.target, sizeof goal.target, "par %.1f", courier->map.par_tenths / 10.0);
    if (goal.failed)
        snprintf(goal.gap, sizeof goal.gap, "%.2f s too slow", over * TICK_SECONDS);
    return goal;
}

static Goal waypoint_goal(const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    int laid = loop->count - 1, over = laid - courier->map.par_waypoints;
    Goal goal = {.met = trip_in_waypoints(&courier->trip, &courier->map, loop), .failed = over > 0};
    if (courier->phase == PHASE_RESULT) /* when the budget no longer matters */
        snprintf(goal.value, sizeof goal.value, "%d waypoint%s", laid, laid == 1 ? "" : "s");
    else
        snprintf(goal.value, sizeof goal.value, "%d/%d waypoints", laid, courier->map.budget);
    snprintf(goal.target, sizeof goal.target, "par %d", courier->map.par_waypoints);
    if (goal.failed)
        snprintf(goal.gap, sizeof goal.gap, "%d too many", over);
    return goal;
}

static Goal crown_goal(const Courier *courier)
{
    const Trip *trip = &courier->trip;
    int ticks = goals_crown_ticks(&courier->map, courier->bot_ticks);
    Goal goal = {.met = goals_crowned(courier), .value = "Crown", .target = "none to be had"};
    if (ticks)
        snprintf(goal.target, sizeof goal.target, "3 stars in %.2f s", ticks * TICK_SECONDS);
    if (ticks && !goal.met && trip_stars(trip, &courier->map, courier_loop(courier)) == STARS_MAX)
        snprintf(goal.gap, sizeof goal.gap, "save %.2f s more",
                 (trip->ticks - ticks) * TICK_SECONDS);
    return goal;
}

Goal goals_judge(const Courier *courier, int nth)
{
    static Goal (*const judges[GOAL_COUNT])(const Courier *) = {delivery_goal, time_goal,
                                                                waypoint_goal, crown_goal};
    return judges[nth](courier);
}
