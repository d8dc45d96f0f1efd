/* Gates and guards. A curve shows a whole flight at once, so in the editor each of them is drawn at
 * a moment of its own: the one at which the drone meets it. */
#include "dispatch.h"
#include "gate.h"
#include "marks.h"

#define UNIFORM RGB(5, 2, 2)
#define REACH_PAPER RGB(2, 0, 0)

typedef int GateTicks[GRID_HEIGHT][GRID_WIDTH]; /* 0 for a gate that the drone never meets */

int traffic_probed_tick(const Dispatch *dispatch, const Courier *courier)
{
    if (dispatch->scrubbed && courier->phase == PHASE_EDITING)
        return min_int(dispatch->scrubbed, min_int(courier->trip.ticks, dispatch->curve.count - 1));
    bool timed = courier->map.guard_count || courier->map.has_gates;
    if (!timed || courier->phase != PHASE_EDITING ||
        route_find(courier_loop(courier), dispatch->gripper.cursor) >= 0)
        return 0;
    return curve_tick_over(&dispatch->curve, dispatch->gripper.cursor, courier->trip.ticks);
}

/* The one moment at which to show everything, or -1 if each has its own. */
static int common_tick(const Dispatch *dispatch, const Courier *courier)
{
    int probed = traffic_probed_tick(dispatch, courier);
    return courier->phase == PHASE_FLYING ? courier->trip.ticks : probed ? probed : -1;
}

/* Gives the tick to all of the gate that has a square there, unless it has one already. */
static void meet_gate(GateTicks ticks, const Map *map, Spot square, int tick)
{
    char gate = map_tile(map, square);
    if (!map_is_gate(gate) || ticks[square.y][square.x])
        return;
    Spot found[GRID_HEIGHT * GRID_WIDTH] = {square};
    ticks[square.y][square.x] = tick;
    for (int next = 0, count = 1; next < count; next++)
        for (int y = found[next].y - 1; y <= found[next].y + 1; y++)
            for (int x = found[next].x - 1; x <= found[next].x + 1; x++)
                if (map_tile(map, (Spot){x, y}) == gate && !ticks[y][x]) {
                    ticks[y][x] = tick;
                    found[count++] = (Spot){x, y};
                }
}

static void draw_gates(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                       const Sheet *sheet)
{
    const Map *map = &courier->map;
    int common = common_tick(dispatch, courier);
    GateTicks ticks = {{0}};
    /* The end of the trip comes first, for it may have hit a gate that it had passed before. */
    meet_gate(ticks, map, spot_under(courier->trip.drone.place), courier->trip.ticks);
    for (int tick = 1; tick < dispatch->curve.count && common < 0; tick++)
        meet_gate(ticks, map, spot_under(curve_place(&dispatch->curve, tick)), tick);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (!map_is_gate(map->tiles[y][x]))
                continue;
            bool shut = map_blocks(map, (Spot){x, y}, common < 0 ? ticks[y][x] : common);
            gate_draw_square(scene, sheet, map, (Spot){x, y}, shut);
        }
}

/* The moment, early on, at which the guards are furthest from the depots. */
static int tick_in_the_open(const Map *map)
{
    int best = 0;
    double most = 0;
    for (int tick = 0; tick < 2 * TICK_RATE; tick++) {
        double least = INFINITY;
        for (int i = 0; i < map->guard_count; i++)
            for (int depot = 0; depot < map->depot_count; depot++)
                least = fmin(least, vec_distance(map_guard_place(&map->guards[i], tick),
                                                 spot_middle(map->depots[depot])));
        if (least > most) {
            most = least;
            best = tick;
        }
    }
    return best;
}

/* A guard's own moment is that of the drone's closest shave with it, once there is a loop. */
static int guard_tick(const Dispatch *dispatch, const Courier *courier, const Guard *guard)
{
    if (courier_loop(courier)->count == 1)
        return tick_in_the_open(&courier->map);
    int closest = common_tick(dispatch, courier);
    if (closest >= 0)
        return closest;
    double least = INFINITY;
    for (int tick = 0; tick <= courier->trip.ticks; tick++) {
        double gap =
            vec_distance(curve_place(&dispatch->curve, tick), map_guard_place(guard, tick));
        if (gap < least) {
            least = gap;
            closest = tick;
        }
    }
    return closest;
}

static void draw_beat(Canvas *scene, const Sheet *sheet, const Guard *guard)
{
    int ticks = nearest_int(guard->length / guard->speed * TICK_RATE);
    for (int tick = 0; tick < ticks; tick += TICK_RATE / guard->speed) {
        Spot step = sheet_cell(sheet, spot_middle(spot_under(map_guard_place(guard, tick))));
        canvas_put(scene, step.x, step.y, RGB(3, 1, 1), ':');
    }
}

static bool slips_past(const Curve *curve, const Map *map, int caught, int delay)
{
    int last = min_int(caught + TICK_RATE / 2, curve->count - 1);
    for (int tick = max_int(caught - TICK_RATE / 2, 0); tick <= last; tick++)
        for (int i = 0; i < map->guard_count; i++)
            if (vec_distance(curve_place(curve, tick),
                             map_guard_place(&map->guards[i], max_int(tick + delay, 0))) <=
                GUARD_REACH)
                return false;
    return true;
}

int traffic_slip_tenths(const Curve *curve, const Courier *courier)
{
    enum { TENTHS_MAX = 30 };
    int caught = courier->trip.ticks;
    for (int tenths = 1; tenths <= TENTHS_MAX; tenths++) {
        int delay = tenths * TICKS_A_TENTH;
        if (slips_past(curve, &courier->map, caught, delay))
            return tenths;
        if (delay < caught && slips_past(curve, &courier->map, caught, -delay))
            return -tenths;
    }
    return 0;
}

/* All the beats at once would bury the loop. So once there is one, a beat shows only if its guard
 * catches the drone, or stands by the cursor. */
static bool is_of_concern(const Dispatch *dispatch, const Courier *courier, const Guard *guard,
                          Vec3 shown)
{
    const Trip *trip = &courier->trip;
    return courier_loop(courier)->count == 1 ||
           vec_distance(shown, spot_middle(dispatch->gripper.cursor)) <= GUARD_REACH ||
           (trip->ending == TRIP_CAUGHT &&
            drone_within(&trip->drone, map_guard_place(guard, trip->ticks), GUARD_REACH));
}

void traffic_draw_ground(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet)
{
    const Map *map = &courier->map;
    if (map->has_gates)
        draw_gates(dispatch, courier, scene, sheet);
    for (int i = 0; i < map->guard_count && courier->phase == PHASE_EDITING; i++) {
        const Guard *guard = &map->guards[i];
        Vec3 place = map_guard_place(guard, guard_tick(dispatch, courier, guard));
        if (is_of_concern(dispatch, courier, guard, place))
            draw_beat(scene, sheet, guard);
        mark_disc(scene, sheet, place, GUARD_REACH, REACH_PAPER);
    }
}

/* While a loop is laid, guards are a size smaller, so that they hide less of it. */
static const char *figure_of(const Sheet *sheet, const Courier *courier, int stride)
{
    static const char *const figures[3][2] = {
        {"<O>", "<O>"},
        {" o\n/|\\\n/ \\", " o\n/|\\\n |\\"},
        {" _A_\n (\")\n/|=|\\\n / \\", " _A_\n (\")\n/|=|\\\n | \\"}};
    return figures[sheet->large + (courier->phase != PHASE_EDITING)][stride];
}

static Area figure_area(const Sheet *sheet, const Courier *courier, Vec3 place)
{
    Spot cell = sheet_cell(sheet, place);
    Area area = area_of_sprite(figure_of(sheet, courier, 0));
    return (Area){cell.x - area.width / 2, cell.y - area.height / 2, area.width, area.height};
}

void traffic_reserve(Labels *labels, const Dispatch *dispatch, const Courier *courier)
{
    for (int i = 0; i < courier->map.guard_count; i++) {
        const Guard *guard = &courier->map.guards[i];
        Vec3 place = map_guard_place(guard, guard_tick(dispatch, courier, guard));
        labels->reserved[labels->reserved_count++] = figure_area(&labels->sheet, courier, place);
    }
}

void traffic_draw_headings(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                           const Sheet *sheet)
{
    for (int i = 0; i < courier->map.guard_count && courier->phase == PHASE_EDITING; i++) {
        const Guard *guard = &courier->map.guards[i];
        int tick = guard_tick(dispatch, courier, guard);
        Vec3 place = map_guard_place(guard, tick),
             way = vec_sub(map_guard_place(guard, tick + 1), place);
        if (guard->length > 0)
            mark_heading(scene, sheet, place, arctan2(way.y, way.x), UNIFORM | BOLD);
    }
}

void traffic_draw_guards(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet)
{
    for (int i = 0; i < courier->map.guard_count; i++) {
        const Guard *guard = &courier->map.guards[i];
        int tick = guard_tick(dispatch, courier, guard);
        int pace = TICK_RATE / guard->speed; /* ticks; a glide would be dear on the link */
        if (courier->phase == PHASE_FLYING && !courier->trip.ending)
            tick = (tick + pace / 2) / pace * pace;
        Area figure = figure_area(sheet, courier, map_guard_place(guard, tick));
        if (courier->phase == PHASE_EDITING)
            canvas_fill(scene, figure.x, figure.y, figure.width, figure.height, PAPER(REACH_PAPER),
                        ' ');
        /* Between its legs. */
        canvas_put(scene, figure.x + figure.width / 2, figure.y + figure.height - 1, PLAIN, ' ');
        canvas_sprite(scene, figure.x, figure.y, RGB(5, 4, 4) | PAPER(REACH_PAPER) | BOLD,
                      figure_of(sheet, courier, tick / pace % 2));
    }
}
