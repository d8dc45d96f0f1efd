/* Gates and guards. A curve shows a whole flight at once, so in the editor each of them is drawn at
 * a moment of its own: the one at which the drone meets it. */
#include "dispatch.h"
#include "marks.h"

#define GATES_NAMED 8

typedef int GateTicks[GRID_HEIGHT][GRID_WIDTH]; /* 0 for a gate that the drone never meets */

int traffic_probed_tick(const Dispatch *dispatch, const Courier *courier)
{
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

/* Bars where it is shut, and a dotted sill where it is open. */
static void draw_gate_square(Canvas *scene, const Sheet *sheet, Spot square, bool shut)
{
    Area area = sheet_square_area(sheet, square);
    canvas_fill(scene, area.x, area.y, area.width, area.height,
                shut ? DANGER | PAPER(RGB(1, 0, 0)) : RGB(0, 3, 1), shut ? '#' : '.');
}

/* The squares of the gate that has its top left corner there; none if that is not one. */
static Area gate_from(const Map *map, int x, int y)
{
    char gate = map->tiles[y][x];
    Area squares = {x, y, 0, 0};
    if (map_tile(map, (Spot){x - 1, y}) == gate || map_tile(map, (Spot){x, y - 1}) == gate)
        return squares;
    while (map_tile(map, (Spot){x + squares.width, y}) == gate)
        squares.width++;
    while (map_tile(map, (Spot){x, y + squares.height}) == gate)
        squares.height++;
    return squares;
}

static void draw_gates(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                       Labels *labels)
{
    const Map *map = &courier->map;
    const Sheet *sheet = &labels->sheet;
    int common = common_tick(dispatch, courier), named = 0;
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
            draw_gate_square(scene, sheet, (Spot){x, y}, shut);
            Area gate = gate_from(map, x, y), first = sheet_square_area(sheet, (Spot){x, y});
            if (gate.width && named++ < GATES_NAMED)
                labels_add_tag(
                    labels,
                    (Area){first.x, first.y, gate.width * first.width, gate.height * first.height},
                    shut ? DANGER : RGB(1, 4, 2), shut ? "gate shut" : "gate open");
        }
}

/* A guard's own moment is that of the drone's closest shave with it. */
static int guard_tick(const Dispatch *dispatch, const Courier *courier, const Guard *guard)
{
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

void traffic_draw_ground(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         Labels *labels)
{
    const Map *map = &courier->map;
    if (map->has_gates)
        draw_gates(dispatch, courier, scene, labels);
    for (int i = 0; i < map->guard_count; i++) {
        const Guard *guard = &map->guards[i];
        draw_beat(scene, &labels->sheet, guard);
        if (courier->phase != PHASE_EDITING)
            continue; /* a reach that moved with its guard would be dear on the link */
        Vec3 place = map_guard_place(guard, guard_tick(dispatch, courier, guard));
        Spot cell = sheet_cell(&labels->sheet, place);
        mark_disc(scene, &labels->sheet, place, GUARD_REACH, RGB(1, 0, 0));
        if (i == 0)
            labels_add_tag(labels,
                           area_grown((Area){cell.x, cell.y, 1, 1}, 2 * labels->sheet.zoom,
                                      labels->sheet.zoom),
                           DANGER, "guard");
    }
}

void traffic_draw_guards(const Dispatch *dispatch, const Courier *courier, Canvas *scene,
                         const Sheet *sheet)
{
    static const char *const strides[2][2] = {
        {" o\n/|\\\n/ \\", " o\n/|\\\n |\\"},
        {" _A_ ^\n (\") |\n/|=|\\|\n / \\ |", " _A_ ^\n (\") |\n/|=|\\|\n | \\ |"}};
    int large = sheet->zoom > 1;
    for (int i = 0; i < courier->map.guard_count; i++) {
        const Guard *guard = &courier->map.guards[i];
        int tick = guard_tick(dispatch, courier, guard);
        Spot cell = sheet_cell(sheet, map_guard_place(guard, tick));
        canvas_fill(scene, cell.x - 1, cell.y - 1 - large, 3, 3 + large, PLAIN, ' ');
        canvas_sprite(scene, cell.x - 1 - large, cell.y - 1 - large, RGB(5, 2, 2) | BOLD,
                      strides[large][(cell.x / 2 + cell.y) & 1]);
    }
}
