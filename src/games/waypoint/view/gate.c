#include "gate.h"

#include <stdio.h>

#include "marks.h"

#define OPEN_INK RGB(1, 4, 1)
#define OPEN_PAPER GREY(3)
#define CROSSING_MAX 6
#define NAMED_MAX 12
#define GAUGE_MAX 32 /* columns */

/* How many more squares the gate goes on for, that way. */
static int run(const Map *map, Spot from, int dx, int dy)
{
    int count = 0;
    while (map_tile(map, (Spot){from.x + (count + 1) * dx, from.y + (count + 1) * dy}) ==
           map_tile(map, from))
        count++;
    return count;
}

void gate_draw_square(Canvas *scene, const Sheet *sheet, const Map *map, Spot square, bool shut)
{
    Area area = sheet_square_area(sheet, square);
    if (shut) {
        canvas_fill(scene, area.x, area.y, area.width, area.height, mark_badge(RGB(4, 0, 0)), '#');
        return;
    }
    int up = run(map, square, 0, -1), down = run(map, square, 0, 1);
    int left = run(map, square, -1, 0), right = run(map, square, 1, 0);
    bool upright = up + down >= left + right;
    Style bars = lit(OPEN_INK);
    canvas_fill(scene, area.x, area.y, area.width, area.height, PAPER(OPEN_PAPER), ' ');
    if (upright && !left)
        canvas_fill(scene, area.x + area.width - 1, area.y, 1, area.height, OPEN_INK, ':');
    if (!upright && !up)
        canvas_fill(scene, area.x, area.y, area.width, 1, OPEN_INK, '.');
    if (upright && !up)
        canvas_fill(scene, area.x, area.y - 1, area.width, 1, bars, '#');
    if (upright && !down)
        canvas_fill(scene, area.x, area.y + area.height, area.width, 1, bars, '#');
    if (!upright && !left)
        canvas_fill(scene, area.x - 2, area.y, 2, area.height, bars, '#');
    if (!upright && !right)
        canvas_fill(scene, area.x + area.width, area.y, 2, area.height, bars, '#');
}

void gate_describe_miss(const Map *map, Spot square, int tick, char text[GATE_TEXT_SIZE])
{
    int late = map_gate_shut_for(map, map_tile(map, square), tick) / TICKS_A_TENTH + 1;
    int early = map->gate_tenths + 1 - late;
    snprintf(text, GATE_TEXT_SIZE, "%.1f s too %s", min_int(late, early) / 10.0,
             late < early ? "late" : "early");
}

static Spot square_at(const Curve *curve, int tick)
{
    return spot_under(curve_place(curve, tick));
}

/* For each, the first tick at which it is shut on the drone, or else that of the way in. */
static int find_crossings(const Curve *curve, const Map *map, int ticks[CROSSING_MAX])
{
    int count = 0;
    for (int tick = 1; tick < curve->count; tick++) {
        char tile = map_tile(map, square_at(curve, tick));
        if (!map_is_gate(tile))
            continue;
        if (!count || tile != map_tile(map, square_at(curve, tick - 1))) {
            if (count == CROSSING_MAX)
                break;
            ticks[count++] = tick;
        } else if (map_gate_shut_for(map, tile, tick) == 0) {
            ticks[count - 1] = tick;
        }
    }
    return count;
}

/* A gate is known by its top left square. */
static Spot corner_of(const Map *map, Spot square)
{
    square.y -= run(map, square, 0, -1);
    square.x -= run(map, square, -1, 0);
    return square;
}

/* Gates are numbered as they are first met, from 1. It is 0 for one with no gauge. */
static int number_of(const Curve *curve, const Map *map, const int *ticks, int count, Spot square)
{
    Route met = {0};
    for (int i = 0; i < count; i++) {
        Spot corner = corner_of(map, square_at(curve, ticks[i]));
        if (route_find(&met, corner) < 0)
            route_insert(&met, met.count, (Waypoint){.spot = corner});
    }
    return route_find(&met, corner_of(map, square)) + 1;
}

/* One round of the gate's clock, from left to right, with the open spell in the middle. */
static void draw_gauge(Canvas *strip, int x, int quarter, const Map *map, char gate, int tick)
{
    int spell = map->gate_tenths * TICKS_A_TENTH;
    int phase = (tick + spell / 2 + (gate == TILE_GATE_FIRST ? 0 : spell)) % (2 * spell);
    bool shut = map_gate_shut_for(map, gate, tick) >= 0;
    canvas_fill(strip, x, 0, 4 * quarter, 1, RGB(4, 1, 1) | PAPER(RGB(1, 0, 0)), '#');
    canvas_fill(strip, x + quarter, 0, 2 * quarter, 1, SERVED | PAPER(RGB(0, 1, 0)), '-');
    canvas_put(strip, x + phase * 2 * quarter / spell, 0, lit(shut ? RGB(5, 5, 5) : SERVED),
               shut ? 'X' : '@');
}

static bool has_solid_foot(const Map *map)
{
    for (int x = 0; x < GRID_WIDTH; x++)
        if (!map_is_solid(map->tiles[GRID_HEIGHT - 1][x]))
            return false;
    return true;
}

void gate_add_names(Labels *labels, const Curve *curve, const Map *map)
{
    int ticks[CROSSING_MAX], named = 0;
    if (!map->has_gates || !has_solid_foot(map))
        return;
    int count = find_crossings(curve, map, ticks);
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT && named < NAMED_MAX; i++) {
        Spot square = {i % GRID_WIDTH, i / GRID_WIDTH};
        if (!map_is_gate(map_tile(map, square)) || !spot_equal(square, corner_of(map, square)))
            continue;
        char name[GATE_TEXT_SIZE] = "not on loop";
        int number = number_of(curve, map, ticks, count, square);
        if (number)
            snprintf(name, sizeof name, "G%d", number);
        else if (!curve->traced || count == CROSSING_MAX)
            continue;
        Area area = sheet_square_area(&labels->sheet, square);
        area.width *= 1 + run(map, square, 1, 0);
        area.height *= 1 + run(map, square, 0, 1);
        labels_add_tag(labels, area, number ? CHALK | BOLD : PENCIL, name);
        named++;
    }
}

void gate_draw_timings(Canvas *scene, const Curve *curve, const Map *map)
{
    int ticks[CROSSING_MAX];
    if (!map->has_gates || !has_solid_foot(map))
        return;
    int count = find_crossings(curve, map, ticks);
    Canvas strip = canvas_view(scene, 0, scene->height - 1, scene->width, 1);
    canvas_fill(&strip, 0, 0, strip.width, 1, PAPER(NIGHT), ' ');
    if (!count) {
        canvas_centre(&strip, 0, DIM,
                      "Each gate that the loop goes through gets a timing bar here.");
        return;
    }
    int pitch = strip.width / count, words = pitch >= 38 ? 23 : pitch >= 18 ? 7 : 3;
    int quarter = min_int(pitch - words - 2, GAUGE_MAX) / 4;
    for (int i = 0; i < count; i++) {
        Spot square = square_at(curve, ticks[i]);
        int x = i * pitch + (pitch - words - 4 * quarter) / 2;
        x = canvas_print(&strip, x, 0, PLAIN, words > 3 ? "Gate %d " : "G%d ",
                         number_of(curve, map, ticks, count, square));
        draw_gauge(&strip, x, quarter, map, map_tile(map, square), ticks[i]);
        char verdict[GATE_TEXT_SIZE] = "open";
        bool shut = map_blocks(map, square, ticks[i]);
        if (shut)
            gate_describe_miss(map, square, ticks[i], verdict);
        if (words > 7)
            canvas_text(&strip, x + 4 * quarter + 1, 0, shut ? WAITING | BOLD : SERVED, verdict);
    }
}
