/* Guessing what the player means: which leg a new waypoint is for, and which depot comes next. */
#include <limits.h>

#include "dispatch.h"

#define ON_THE_CURVE 0.6   /* units */
#define DETOUR_WEIGHT 0.2  /* which settles the ties outside a corner */
#define CRASH_PULL 1.0     /* units by which the leg that crashes seems nearer */
#define CLEARING_REACH 6.0 /* units */
#define CRASH_LEAD 10      /* ticks */

static double leg_distance(const Dispatch *dispatch, const Courier *courier, int leg, Spot square)
{
    const Route *loop = courier_loop(courier);
    Spot from = loop->points[leg].spot, to = loop->points[(leg + 1) % loop->count].spot;
    double detour =
        spot_distance(from, square) + spot_distance(square, to) - spot_distance(from, to);
    bool crashes = trip_crashed(&courier->trip) && courier->trip.passed == leg;
    return curve_gap(&dispatch->curve, leg, square) + DETOUR_WEIGHT * detour - CRASH_PULL * crashes;
}

/* Of the blocked legs near that square, the one that a waypoint there would clear most; or -1. */
static int leg_cleared(const Dispatch *dispatch, const Courier *courier, Spot square)
{
    const Route *loop = courier_loop(courier);
    const Map *map = &courier->map;
    int cleared = -1, most = 0;
    for (int leg = 0; leg < loop->count && loop->count < ROUTE_MAX; leg++) {
        int blocked = curve_blocked_ticks(&dispatch->curve, map, leg);
        if (!blocked || curve_gap(&dispatch->curve, leg, square) > CLEARING_REACH)
            continue;
        Route longer = *loop;
        route_insert(&longer, leg + 1, (Waypoint){square, loop->points[leg].gear});
        Curve trial = {0};
        curve_update(&trial, map, &longer);
        blocked -=
            curve_blocked_ticks(&trial, map, leg) + curve_blocked_ticks(&trial, map, leg + 1);
        if (blocked > most) {
            most = blocked;
            cleared = leg;
        }
    }
    return cleared;
}

int aim_leg(const Dispatch *dispatch, const Courier *courier, Spot square)
{
    const Route *loop = courier_loop(courier);
    if (dispatch->gripper.grip || route_find(loop, square) >= 0)
        return dispatch->gripper.chosen;
    if (dispatch->hint.step.kind == STEP_ADD)
        return dispatch->hint.step.index - 1;
    int nearest = loop->count - 1;
    char tile = map_tile(&courier->map, square);
    bool landmark = map_is_depot(tile) || map_is_tunnel(tile);
    if (landmark && !dispatch->curve.complete)
        return nearest;
    if (map_is_tunnel(tile) && courier->trip.ending == TRIP_HIT_WALL)
        return min_int(courier->trip.passed, nearest);
    int cleared = dispatch->curve.traced ? leg_cleared(dispatch, courier, square) : -1;
    if (cleared >= 0)
        return cleared;
    double least = INFINITY;
    for (int leg = loop->count - 1; leg >= 0; leg--) {
        bool pulled = !landmark && curve_gap(&dispatch->curve, leg, square) <= ON_THE_CURVE;
        double distance = leg_distance(dispatch, courier, leg, square);
        if ((dispatch->curve.traced || pulled) && distance < least) {
            least = distance;
            nearest = leg;
        }
    }
    return nearest;
}

void aim_follow_hint(Dispatch *dispatch, const Courier *courier)
{
    const Route *guide = &courier->hints.guide, *loop = courier_loop(courier);
    HintCache *hint = &dispatch->hint;
    if (!hints_are_on_show(&courier->hints))
        *hint = (HintCache){0};
    else if (!route_equal(&hint->guide, guide) || !route_equal(&hint->loop, loop))
        *hint = (HintCache){*guide, *loop, hints_step(guide, &courier->map, loop),
                            hints_steps_left(guide, &courier->map, loop)};
}

void aim_update(Dispatch *dispatch, const Courier *courier)
{
    const Route *loop = courier_loop(courier);
    Spot cursor = dispatch->gripper.cursor;
    CursorAim *aim = &dispatch->aim;
    *aim = (CursorAim){.leg = -1};
    if (courier->phase != PHASE_EDITING)
        return;
    aim->leg = aim_leg(dispatch, courier, cursor);
    aim->hint = dispatch->hint.step;
    if (loop->count < ROUTE_MAX && route_find(loop, cursor) < 0) {
        aim->trial = *loop;
        route_insert(&aim->trial, aim->leg + 1, (Waypoint){cursor, loop->points[aim->leg].gear});
    }
}

bool aim_is_carrying(const Dispatch *dispatch, const Courier *courier)
{
    const Gripper *gripper = &dispatch->gripper;
    return courier->phase == PHASE_EDITING && gripper->grip && gripper->chosen > 0 &&
           gripper->chosen < courier_loop(courier)->count;
}

Spot aim_hint_spot(const Courier *courier, const HintStep *step)
{
    return (step->kind == STEP_DELETE ? courier_loop(courier) : &step->loop)
        ->points[step->index]
        .spot;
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

/* The nearest mouth that can be flown to, but for the one that the steps start on; or `otherwise`.
 */
static Spot nearest_mouth(SquareSteps steps, const Map *map, Spot otherwise)
{
    int least = INT_MAX;
    for (int i = 0; i < map->mouth_count; i++) {
        int way = steps[map->mouths[i].y][map->mouths[i].x];
        if (way > 1 && way < least) {
            least = way;
            otherwise = map->mouths[i];
        }
    }
    return otherwise;
}

static bool is_wanted(const Courier *courier, int depot)
{
    return !courier->trip.touched_at[depot] &&
           route_find(courier_loop(courier), courier->map.depots[depot]) < 0;
}

Input aim_click(const Dispatch *dispatch, const Courier *courier, const Labels *labels, Input input)
{
    const Sheet *sheet = &labels->sheet;
    const Map *map = &courier->map;
    Input aimed = labels_aim(labels, input);
    Spot square = sheet_square_at(sheet, aimed.x, aimed.y);
    if (input.kind != INPUT_CLICK || input.shift || dispatch->curve.traced ||
        dispatch->aim.hint.kind || route_find(courier_loop(courier), square) >= 0 ||
        map_is_depot(map_tile(map, square)))
        return aimed;
    for (int i = 0; i < map->depot_count; i++) {
        Area near = area_grown(labels_extent(labels, map->depots[i]), 1, 1);
        if (is_wanted(courier, i) && !map_is_hoop(map_tile(map, map->depots[i])) &&
            area_has(near, input.x - sheet->scene.x, input.y - sheet->scene.y))
            return labels_point_at(labels, input, map->depots[i]);
    }
    return aimed;
}

static Spot next_depot(const Courier *courier, Spot from)
{
    const Map *map = &courier->map;
    Spot handiest = map->depots[0];
    SquareSteps steps = {{0}};
    Spot start = from;
    for (int i = 0; i < map->mouth_count; i++)
        if (spot_equal(from, map->mouths[i]))
            start = map->mouths[i ^ 1];
    count_steps(steps, map, start);
    int least = INT_MAX;
    for (int i = 0; i < map->depot_count; i++) {
        bool wanted = is_wanted(courier, i);
        for (int next = i + 1; wanted && spot_equal(from, map->depots[i]); next++)
            if (is_wanted(courier, next % map->depot_count))
                return map->depots[next % map->depot_count];
        Spot depot = map->depots[i];
        int way = steps[depot.y][depot.x] ? steps[depot.y][depot.x] : GRID_WIDTH * GRID_HEIGHT;
        /* A shop is of no use without a crate, nor a crate with one. */
        char tile = map_tile(map, depot);
        if (!map_is_hoop(tile) && !trip_suits(&courier->trip, map, i))
            way += GRID_WIDTH * GRID_HEIGHT;
        if (wanted && way < least) {
            least = way;
            handiest = depot;
        }
    }
    if (least == INT_MAX)
        handiest = map->home;
    return steps[handiest.y][handiest.x] ? handiest : nearest_mouth(steps, map, handiest);
}

Spot aim_errand(const Dispatch *dispatch, const Courier *courier)
{
    if (dispatch->aim.hint.kind)
        return aim_hint_spot(courier, &dispatch->aim.hint);
    bool walled_off = courier->map.mouth_count && courier->trip.ending == TRIP_HIT_WALL;
    if (dispatch->curve.complete && !walled_off)
        return NOWHERE;
    Spot next = next_depot(courier, dispatch->gripper.cursor);
    return route_find(courier_loop(courier), next) < 0 ? next : NOWHERE;
}

Spot aim_crash(const Dispatch *dispatch, const Courier *courier)
{
    int tick = clamp_int(courier->trip.ticks - CRASH_LEAD, 0, dispatch->curve.count - 1);
    return trip_crashed(&courier->trip) ? spot_under(curve_place(&dispatch->curve, tick)) : NOWHERE;
}
