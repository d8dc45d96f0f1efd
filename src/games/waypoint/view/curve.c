#include "curve.h"

#include <string.h>

#include "marks.h"

#define ARROW_TICKS 40      /* a shorter leg has no room for an arrow */
#define CIRCLING (1.5 * PI) /* more of a turn than any leg needs */

static CurvePoint point_of(const Trip *trip)
{
    return (CurvePoint){(float)trip->drone.place.x, (float)trip->drone.place.y,
                        (uint8_t)trip->passed};
}

void curve_update(Curve *curve, const Map *map, const Route *loop)
{
    if (route_equal(&curve->loop, loop) && curve->laps == map->laps &&
        !memcmp(curve->tiles, map->tiles, sizeof map->tiles))
        return;
    curve->loop = *loop;
    curve->laps = map->laps;
    memcpy(curve->tiles, map->tiles, sizeof map->tiles);
    Trip trip = trip_start(loop);
    curve->points[0] = point_of(&trip);
    curve->overshot = 0;
    while (!trip.ending) {
        trip_pass(&trip, map, loop);
        curve->points[trip.ticks] = point_of(&trip);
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

static Style ink_at(const Curve *curve, int tick)
{
    return gear_inks[curve->loop.points[curve->points[tick].leg].gear] | BOLD;
}

/* A double stroke, which tells the curve from the map's outlines even without colour. */
static void draw_line(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick)
{
    Point from = sheet_point(sheet, curve_place(curve, tick)),
          to = sheet_point(sheet, curve_place(curve, tick + 1));
    Style ink = ink_at(curve, tick);
    for (Stroke stroke = stroke_begin(scene, from, to); stroke_next(&stroke);) {
        double right = from.x + (to.x - from.x) * stroke.share - stroke.x;
        double low = from.y + (to.y - from.y) * stroke.share - stroke.y;
        if (sheet->down < 1) {
            canvas_put(scene, stroke.x, stroke.y, ink, stroke.glyph);
        } else if (stroke.steep) {
            canvas_fill(scene, stroke.x - (right < 0), stroke.y, 2, 1, ink, (char)stroke.glyph);
        } else {
            canvas_put(scene, stroke.x, stroke.y, ink, low < -0.3 ? '"' : low < 0.33 ? '=' : '_');
        }
    }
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
        Point point = sheet_point(sheet, place);
        if (tick - start >= ARROW_TICKS && sheet->down >= 1)
            canvas_fill(scene, (int)floor(point.x), nearest_int(point.y), 2, 1,
                        ink_at(curve, middle),
                        1.3 * fabs(way.x) > fabs(way.y) ? "<>"[way.x > 0] : "^v"[way.y > 0]);
        start = tick;
    }
}

void curve_draw_dotted(const Curve *curve, Canvas *scene, const Sheet *sheet, int from, Style ink)
{
    const CurvePoint *points = curve->points;
    for (int tick = from; tick < curve->count - 1 && points[tick + 1].leg >= points[tick].leg;
         tick++) {
        Point point = sheet_point(sheet, curve_place(curve, tick));
        Spot cell = {nearest_int(point.x), nearest_int(point.y)};
        if (is_in_solid(curve, tick))
            canvas_put(scene, cell.x, cell.y, RGB(4, 1, 1), 'x');
        else
            canvas_put(scene, cell.x, cell.y, ink, point.y < cell.y ? '\'' : '.');
    }
}

void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int flown)
{
    flown = min_int(flown, curve->count - 1);
    curve_draw_dotted(curve, scene, sheet, flown, GREY(15));
    for (int tick = 0; tick < flown; tick++)
        draw_line(curve, scene, sheet, tick);
    draw_arrows(curve, scene, sheet, flown);
}
