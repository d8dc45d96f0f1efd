/* Drawing a curve: a thin bright line, with arrows for its speed. */
#include "curve.h"
#include "marks.h"

#define ARROW_SPACING 7.0 /* units */
#define DOT_SPACING 1.0   /* units */
#define LEAP 1.0          /* units in a stroke, which only a tunnel can make */
#define STROKE_TICKS 3
#define DASH 0.24 /* how near to the middle of a row an arrow may be */
#define LADEN (WAITING | BOLD)
#define GUESSED GREY(19)

static Gear gear_at(const Curve *curve, int tick)
{
    return curve->loop.points[curve->points[tick].leg].gear;
}

static Vec3 way_at(const Curve *curve, int tick)
{
    return vec_sub(curve_place(curve, tick + 1), curve_place(curve, tick));
}

static bool is_solid_at(const Curve *curve, Vec3 place)
{
    Spot square = spot_under(place);
    return !spot_on_grid(square) || map_is_solid(curve->tiles[square.y][square.x]);
}

/* What sets stretches of a ribbon apart. */
typedef struct {
    int chosen; /* a leg, or -1 */
    bool faint; /* it has yet to be flown */
} Shading;

static Style ribbon_at(const Curve *curve, int tick, Shading shading)
{
    Style style = curve->points[tick].laden ? LADEN : mark_ribbon(gear_at(curve, tick));
    bool chosen = curve->points[tick].leg == shading.chosen;
    if (curve->points[tick].boosted && !shading.faint)
        return GOLD | BOLD;
    if (shading.faint)
        return colour_lit(style_ink(style), 0.7);
    return chosen ? HIGHLIGHT | BOLD : style;
}

/* From one tick to another, but for the leaps through tunnels. */
static void draw_stretch(const Curve *curve, Canvas *scene, const Sheet *sheet, int first, int last,
                         Shading shading)
{
    for (int tick = first, next; tick < last; tick = next) {
        next = min_int(tick + STROKE_TICKS, last);
        Vec3 way = vec_sub(curve_place(curve, next), curve_place(curve, tick));
        if (!curve->points[tick].retraced && vec_dot(way, way) < LEAP * LEAP)
            mark_stroke(scene, sheet, curve_place(curve, tick), curve_place(curve, next),
                        ribbon_at(curve, tick, shading),
                        curve->points[tick].laden || curve->points[tick].boosted);
    }
}

/* One for slow, two for medium and three for fast, as far as the ribbon keeps to the row. */
static void draw_arrow(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick, Style style)
{
    Vec3 way = way_at(curve, tick);
    Spot cell = sheet_cell(sheet, curve_place(curve, tick));
    bool across = fabs(way.x) > fabs(way.y);
    int count = across ? (int)gear_at(curve, tick) + 1 : 1;
    for (int x = cell.x - count / 2; x < cell.x - count / 2 + count; x++)
        if ((canvas_at(scene, x, cell.y).style & (INK_MASK | BOLD)) == style)
            canvas_put(scene, x, cell.y, style, across ? "<>"[way.x > 0] : "^v"[way.y > 0]);
}

/* Each waits for the curve to run through the middle of a row, to be in line with the strokes. */
static void draw_arrows(const Curve *curve, Canvas *scene, const Sheet *sheet, int until,
                        Shading shading)
{
    double since = 0;
    for (int tick = 0; tick < until; tick++) {
        double row = sheet_point(sheet, curve_place(curve, tick)).y;
        double stride = vec_length(way_at(curve, tick));
        since = stride > LEAP ? ARROW_SPACING / 2 : since + stride;
        if (since < ARROW_SPACING || curve->points[tick].retraced ||
            fabs(row - nearest_int(row)) > DASH)
            continue;
        draw_arrow(curve, scene, sheet, tick, ribbon_at(curve, tick, shading));
        since = 0;
    }
}

void curve_draw_dotted(const Curve *curve, Canvas *scene, const Sheet *sheet, int first, int last,
                       Style ink)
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
        if (is_solid_at(curve, dot))
            canvas_put(scene, cell.x, cell.y, DANGER, 'x');
        else
            canvas_put(scene, cell.x, cell.y, ink, 'o');
    }
}

/* A thumbnail is too small for arrows. */
void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int until)
{
    bool thumbnail = sheet->down < 1;
    Shading ahead = {-1, true}, full = {-1, false};
    until = min_int(until, curve->count - 1);
    /* On whole strokes, or the line ahead of a drone would flicker. */
    draw_stretch(curve, scene, sheet, until - until % STROKE_TICKS, curve_lap_end(curve, until),
                 ahead);
    draw_stretch(curve, scene, sheet, 0, until, full);
    if (!thumbnail)
        draw_arrows(curve, scene, sheet, until, full);
}

/* Past a crash the way is only a guess: dots, with a cross where it enters something solid. */
static void draw_guess(const Curve *curve, Canvas *scene, const Sheet *sheet, int crash, int last,
                       int leg)
{
    Vec3 dot = curve_place(curve, crash);
    for (int tick = crash + 1; tick <= last; tick++) {
        Vec3 place = curve_place(curve, tick);
        Spot cell = sheet_cell(sheet, place);
        bool solid = is_solid_at(curve, place);
        if (solid && !is_solid_at(curve, curve_place(curve, tick - 1))) {
            canvas_put(scene, cell.x, cell.y, DANGER | PAPER(GREY(0)) | BOLD, 'x');
        } else if (!solid && vec_distance(dot, place) * sheet->down >= DOT_SPACING) {
            canvas_put(scene, cell.x, cell.y,
                       (curve->points[tick].leg == leg ? HIGHLIGHT : GUESSED) | BOLD, '.');
            dot = place;
        }
    }
}

void curve_draw_plan(const Curve *curve, Canvas *scene, const Sheet *sheet, const Trip *trip,
                     int leg)
{
    int last = min_int(curve_lap_end(curve, trip->ticks), curve->count - 1);
    int crash = trip_crashed(trip) ? min_int(trip->ticks, last) : last;
    Shading shading = {leg, false};
    /* Where they cross, what is flown lies over what is not. */
    draw_guess(curve, scene, sheet, crash, last, leg);
    draw_stretch(curve, scene, sheet, 0, crash, shading);
    draw_arrows(curve, scene, sheet, crash, shading);
}
