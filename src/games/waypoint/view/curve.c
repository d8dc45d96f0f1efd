#include "curve.h"

#include <string.h>

#include "marks.h"

#define DOT_TICKS 8

void curve_update(Curve *curve, const Map *map, const Route *loop)
{
    if (route_equal(&curve->loop, loop) && curve->laps == map->laps &&
        !memcmp(curve->tiles, map->tiles, sizeof map->tiles))
        return;
    curve->loop = *loop;
    curve->laps = map->laps;
    memcpy(curve->tiles, map->tiles, sizeof map->tiles);
    memset(curve->reached_at, 0, sizeof curve->reached_at);
    for (Trip trip = trip_start(loop);; trip_pass(&trip, map, loop)) {
        curve->points[trip.ticks] = (CurvePoint){(float)trip.drone.place.x,
                                                 (float)trip.drone.place.y, (uint8_t)trip.passed};
        curve->count = trip.ticks + 1;
        if (trip.passed && !curve->reached_at[trip.passed])
            curve->reached_at[trip.passed] = trip.ticks;
        if (trip.ending)
            return;
    }
}

static Vec3 place_at(const Curve *curve, int tick)
{
    return vec3(curve->points[tick].x, curve->points[tick].y, 0);
}

int curve_tick_over(const Curve *curve, Spot square, int leg, int until)
{
    for (int tick = 1; tick < curve->count && tick <= until; tick++)
        if ((leg < 0 || curve->points[tick].leg == leg) &&
            spot_equal(spot_under(place_at(curve, tick)), square))
            return tick;
    return 0;
}

static void draw_line(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick, Style ink)
{
    Point from = sheet_point(sheet, place_at(curve, tick)),
          to = sheet_point(sheet, place_at(curve, tick + 1));
    for (Stroke stroke = stroke_begin(scene, from, to); stroke_next(&stroke);)
        canvas_put(scene, stroke.x, stroke.y, ink, stroke.glyph);
}

void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int flown, int until)
{
    until = min_int(until, curve->count - 1);
    for (int tick = flown; tick < until; tick++)
        draw_line(curve, scene, sheet, tick, GREY(15));
    for (int tick = 0; tick < min_int(flown, until); tick++)
        draw_line(curve, scene, sheet, tick,
                  gear_inks[curve->loop.points[curve->points[tick].leg].gear] | BOLD);
}

void curve_draw_lost(const Curve *curve, Canvas *scene, const Sheet *sheet, int from)
{
    int stride = max_int(DOT_TICKS / sheet->zoom, FRAME_TICKS);
    for (int tick = (from / stride + 1) * stride; tick < curve->count; tick += stride) {
        Spot square = spot_under(place_at(curve, tick)),
             cell = sheet_cell(sheet, place_at(curve, tick));
        if (spot_on_grid(square) && !map_is_solid(curve->tiles[square.y][square.x]))
            canvas_put(scene, cell.x, cell.y, GREY(14), ':');
    }
}
