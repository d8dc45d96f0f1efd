/* Guessing what the player means: which leg a new waypoint is for, and which depot comes next. */
#include <limits.h>

#include "dispatch.h"

#define ON_THE_CURVE 0.7 /* units */
#define CHOSEN_LEAD 1.0  /* units by which another leg must be nearer than the chosen one */
#define CRASH_LEAD 10    /* ticks */

/* Someone who is tracing a loop wants each waypoint after the last, and so does someone who has
 * just picked one out, or whose next leg is the one that crashes. Anyone else is reshaping a loop
 * that is all there. */
static bool is_reshaping(const Dispatch *dispatch, const Courier *courier)
{
    int chosen = dispatch->gripper.chosen;
    return dispatch->curve.complete && chosen == courier->editor.now.edited &&
           !(trip_crashed(&courier->trip) && courier->trip.passed == chosen);
}

int aim_leg(const Dispatch *dispatch, const Courier *courier, Spot square, bool clicked)
{
    const Route *loop = courier_loop(courier);
    int chosen = dispatch->gripper.chosen, nearest = chosen;
    if (dispatch->gripper.grip || route_find(loop, square) >= 0)
        return chosen;
    double least = curve_gap(&dispatch->curve, chosen, square) - CHOSEN_LEAD;
    for (int leg = 0; leg < loop->count; leg++) {
        double gap = curve_gap(&dispatch->curve, leg, square);
        if (gap < least) {
            least = gap;
            nearest = leg;
        }
    }
    bool pulled = clicked && least <= ON_THE_CURVE && map_tile(&courier->map, square) != TILE_DEPOT;
    return pulled || is_reshaping(dispatch, courier) ? nearest : chosen;
}

static Route loop_through(const Dispatch *dispatch, const Courier *courier, Spot square)
{
    Route loop = *courier_loop(courier);
    if (courier->phase != PHASE_EDITING || loop.count > courier->map.budget ||
        route_find(&loop, square) >= 0)
        return (Route){0};
    int leg = aim_leg(dispatch, courier, square, false);
    route_insert(&loop, leg + 1, (Waypoint){square, loop.points[leg].gear});
    return loop;
}

Route aim_trial(const Dispatch *dispatch, const Courier *courier)
{
    return loop_through(dispatch, courier, dispatch->gripper.cursor);
}

typedef int SquareSteps[GRID_HEIGHT][GRID_WIDTH];

/* From that square to each other, round whatever is solid, counting from 1; 0 if there is no way.
 */
static void count_steps(SquareSteps steps, const Map *map, Spot from)
{
    static const Spot ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Spot found[GRID_HEIGHT * GRID_WIDTH] = {from};
    steps[from.y][from.x] = 1;
    for (int next = 0, count = 1; next < count; next++)
        for (int way = 0; way < COUNT(ways); way++) {
            Spot to = {found[next].x + ways[way].x, found[next].y + ways[way].y};
            if (!map_is_solid(map_tile(map, to)) && !steps[to.y][to.x]) {
                steps[to.y][to.x] = steps[found[next].y][found[next].x] + 1;
                found[count++] = to;
            }
        }
}

static Spot next_depot(const Courier *courier, Spot from)
{
    const Map *map = &courier->map;
    Spot handiest = map->depots[0];
    SquareSteps steps = {{0}};
    count_steps(steps, map, from);
    int least = INT_MAX;
    for (int i = 0; i < map->depot_count; i++) {
        bool wanted =
            !courier->trip.touched_at[i] && route_find(courier_loop(courier), map->depots[i]) < 0;
        if (spot_equal(from, map->depots[i]) && (wanted || !trip_depots_left(&courier->trip, map)))
            return map->depots[(i + 1) % map->depot_count];
        Spot depot = map->depots[i];
        int way = steps[depot.y][depot.x] ? steps[depot.y][depot.x] : GRID_WIDTH * GRID_HEIGHT;
        if (wanted && way < least) {
            least = way;
            handiest = depot;
        }
    }
    return handiest;
}

Spot aim_errand(const Dispatch *dispatch, const Courier *courier)
{
    Spot cursor = dispatch->gripper.cursor;
    const Hints *hints = &courier->hints;
    for (int i = hints->guide.count - 1; i > 0 && hints->answer == HINT_GIVEN; i--)
        if (hints->shown >> i & 1)
            return hints->guide.points[i].spot;
    if (!dispatch->curve.complete || !trip_crashed(&courier->trip))
        return next_depot(courier, cursor);
    int tick = clamp_int(courier->trip.ticks - CRASH_LEAD, 0, dispatch->curve.count - 1);
    Spot place = spot_under(curve_place(&dispatch->curve, tick));
    return spot_on_grid(place) && !spot_equal(place, cursor) ? place : next_depot(courier, cursor);
}
