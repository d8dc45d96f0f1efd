#include "curve.h"

#include <string.h>

#include "marks.h"

#define ARROW_TICKS 40      /* a shorter leg has no room for an arrow */
#define CIRCLING (1.5 * PI) /* more of a turn than any leg needs */
#define RETRACING 0.8       /* units */
#define DOT_SPACING 1.2     /* units */
#define FLAT 0.15           /* rows a column */
/* How near to the middle of a row the curve is a dash. A flat one holds on to its dashes, or it
 * would have long faint stretches of dots. */
#define DASH 0.24
#define FLAT_DASH 0.4

static CurvePoint point_of(const Trip *trip)
{
    return (CurvePoint){(float)trip->drone.place.x, (float)trip->drone.place.y,
                        (uint8_t)trip->passed, false};
}

static bool retraces(const Curve *curve, int first_lap, int tick)
{
    for (int before = 0; before < first_lap; before += 2)
        if (curve->points[before].leg == curve->points[tick].leg &&
            vec_distance(curve_place(curve, before), curve_place(curve, tick)) < RETRACING)
            return true;
    return false;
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
    for (int first_lap = 0; !trip.ending;) {
        trip_pass(&trip, map, loop);
        curve->points[trip.ticks] = point_of(&trip);
        if (trip.lap == 1)
            first_lap = trip.ticks;
        else
            curve->points[trip.ticks].retraced = retraces(curve, first_lap, trip.ticks);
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

/* It is never an underscore, which tells it from the map's outlines even without colour. */
static void draw_stroke(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick, Style ink)
{
    Point from = sheet_point(sheet, curve_place(curve, tick)),
          to = sheet_point(sheet, curve_place(curve, tick + 1));
    double middle = fabs(to.y - from.y) < FLAT * fabs(to.x - from.x) ? FLAT_DASH : DASH;
    for (Stroke stroke = stroke_begin(scene, from, to); stroke_next(&stroke);) {
        double low = lerp(from.y, to.y, stroke.share) - stroke.y;
        int glyph = stroke.steep ? stroke.glyph : fabs(low) < middle ? '-' : "'."[low > 0];
        canvas_text(scene, stroke.x, stroke.y, ink, (char[]){(char)glyph, 0});
    }
}

static bool is_in_solid(const Curve *curve, int tick)
{
    Spot square = spot_under(curve_place(curve, tick));
    return !spot_on_grid(square) || map_is_solid(curve->tiles[square.y][square.x]);
}

/* At the first tick in that span at which the curve runs through the middle of a row,
 * so that the arrow is in line with the strokes on each side. */
static void draw_arrow(const Curve *curve, Canvas *scene, const Sheet *sheet, int from, int to)
{
    for (int tick = from; tick < to && !curve->points[tick].retraced; tick++) {
        Vec3 place = curve_place(curve, tick), way = vec_sub(curve_place(curve, tick + 1), place);
        Spot cell = sheet_cell(sheet, place);
        if (fabs(sheet_point(sheet, place).y - cell.y) > DASH)
            continue;
        canvas_put(scene, cell.x, cell.y, ink_at(curve, tick),
                   fabs(way.x) > fabs(way.y) ? "<>"[way.x > 0] : "^v"[way.y > 0]);
        return;
    }
}

/* One on each leg that is long enough, to show which way the loop runs. */
static void draw_arrows(const Curve *curve, Canvas *scene, const Sheet *sheet, int flown)
{
    for (int start = 0, tick = 1; tick <= flown; tick++) {
        if (tick < flown && curve->points[tick].leg == curve->points[start].leg)
            continue;
        if (tick - start >= ARROW_TICKS)
            draw_arrow(curve, scene, sheet, (start + tick) / 2, tick - ARROW_TICKS / 4);
        start = tick;
    }
}

void curve_draw_dotted(const Curve *curve, Canvas *scene, const Sheet *sheet, int first, int last)
{
    Vec3 dot = curve_place(curve, 0);
    for (int tick = 1; tick < curve->count; tick++) {
        int leg = curve->points[tick].leg;
        if (leg > last || leg < curve->points[tick - 1].leg)
            return;
        if (leg < first || vec_distance(dot, curve_place(curve, tick)) < DOT_SPACING)
            continue;
        dot = curve_place(curve, tick);
        Spot cell = sheet_cell(sheet, dot);
        if (is_in_solid(curve, tick))
            canvas_put(scene, cell.x, cell.y, RGB(5, 5, 5) | BOLD, 'x');
        else
            canvas_put(scene, cell.x, cell.y, CHARCOAL | BOLD,
                       sheet_point(sheet, dot).y < cell.y ? '\'' : '.');
    }
}

void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int crash)
{
    const CurvePoint *points = curve->points;
    int last = curve->count - 1;
    crash = min_int(crash, last);
    for (int tick = crash; tick < last && points[tick + 1].leg >= points[tick].leg; tick++)
        draw_stroke(curve, scene, sheet, tick, is_in_solid(curve, tick) ? RGB(5, 5, 5) : PENCIL);
    for (int tick = 0; tick < crash; tick++)
        if (!points[tick].retraced)
            draw_stroke(curve, scene, sheet, tick, ink_at(curve, tick));
    if (sheet->down >= 1)
        draw_arrows(curve, scene, sheet, crash);
}
