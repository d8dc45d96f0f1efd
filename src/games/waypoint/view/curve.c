#include "curve.h"

#include <string.h>

#include "marks.h"

#define ARROW_TICKS 40      /* a shorter leg has no room for an arrow */
#define CIRCLING (1.5 * PI) /* more of a turn than any leg needs */

static CurvePoint point_of(const Trip *trip, bool delivers)
{
    return (CurvePoint){(float)trip->drone.place.x, (float)trip->drone.place.y,
                        (uint8_t)trip->passed, delivers};
}

void curve_update(Curve *curve, const Map *map, const Route *loop)
{
    if (route_equal(&curve->loop, loop) && curve->laps == map->laps &&
        !memcmp(curve->tiles, map->tiles, sizeof map->tiles))
        return;
    curve->loop = *loop;
    curve->laps = map->laps;
    memcpy(curve->tiles, map->tiles, sizeof map->tiles);
    memset(curve->reached_at, 0, sizeof curve->reached_at);
    Trip trip = trip_start(loop);
    curve->points[0] = point_of(&trip, false);
    curve->crashes = false;
    curve->overshot = 0;
    while (!trip.ending) {
        int left = trip_depots_left(&trip, map);
        curve->crashes |= trip_pass(&trip, map, loop) != TRIP_FLYING;
        curve->points[trip.ticks] = point_of(&trip, trip_depots_left(&trip, map) < left);
        if (trip.passed && !curve->reached_at[trip.passed])
            curve->reached_at[trip.passed] = trip.ticks;
        if (!curve->overshot && trip.drone.turned > CIRCLING)
            curve->overshot = trip.drone.target;
    }
    curve->count = trip.ticks + 1;
    curve->complete = trip.ending == TRIP_DELIVERED;
}

Vec3 curve_place(const Curve *curve, int tick)
{
    return vec3(curve->points[tick].x, curve->points[tick].y, 0);
}

int curve_tick_over(const Curve *curve, Spot square, int until)
{
    for (int tick = 1; tick < curve->count && tick <= until; tick++)
        if (spot_equal(spot_under(curve_place(curve, tick)), square))
            return tick;
    return 0;
}

double curve_gap(const Curve *curve, int leg, Spot square)
{
    double gap = GRID_WIDTH + GRID_HEIGHT;
    for (int tick = 0; tick < curve->count; tick++)
        if (curve->points[tick].leg == leg)
            gap = fmin(gap, vec_distance(curve_place(curve, tick), spot_middle(square)));
    return gap;
}

static void draw_line(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick, Style ink)
{
    Point from = sheet_point(sheet, curve_place(curve, tick)),
          to = sheet_point(sheet, curve_place(curve, tick + 1));
    for (Stroke stroke = stroke_begin(scene, from, to); stroke_next(&stroke);)
        canvas_put(scene, stroke.x, stroke.y, ink, stroke.glyph);
}

static Style ink_at(const Curve *curve, int tick)
{
    return gear_inks[curve->loop.points[curve->points[tick].leg].gear] | BOLD;
}

static bool is_in_solid(const Curve *curve, int tick)
{
    Spot square = spot_under(curve_place(curve, tick));
    return !spot_on_grid(square) || map_is_solid(curve->tiles[square.y][square.x]);
}

/* One in the middle of each leg that is long enough, to show which way the loop runs. */
static void draw_arrows(const Curve *curve, Canvas *scene, const Sheet *sheet, int flown)
{
    for (int start = 0, tick = 1; tick <= flown; tick++) {
        if (tick < flown && curve->points[tick].leg == curve->points[start].leg)
            continue;
        int middle = (start + tick) / 2;
        Vec3 place = curve_place(curve, middle),
             way = vec_sub(curve_place(curve, middle + 1), place);
        Spot cell = sheet_cell(sheet, place);
        if (tick - start >= ARROW_TICKS)
            canvas_put(scene, cell.x, cell.y, ink_at(curve, middle),
                       2 * fabs(way.x) > fabs(way.y) ? "<>"[way.x > 0] : "^v"[way.y > 0]);
        start = tick;
    }
}

void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int flown)
{
    const CurvePoint *points = curve->points;
    int last = curve->count - 1;
    for (int tick = flown; tick < last && points[tick + 1].leg >= points[tick].leg; tick++) {
        Spot cell = sheet_cell(sheet, curve_place(curve, tick));
        if (is_in_solid(curve, tick))
            canvas_put(scene, cell.x, cell.y, DANGER | PAPER(RGB(1, 0, 0)), '!');
        else
            draw_line(curve, scene, sheet, tick, GREY(18));
    }
    for (int tick = 0; tick < min_int(flown, last); tick++)
        draw_line(curve, scene, sheet, tick, ink_at(curve, tick));
    draw_arrows(curve, scene, sheet, min_int(flown, last));
}
