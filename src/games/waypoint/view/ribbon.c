/* Drawing a curve: a thin bright line, with arrows for its speed. */
#include "curve.h"
#include "marks.h"

#define ARROW_SPACING 11.0 /* units */
#define DOT_SPACING 1.0    /* units */
#define LEAP 1.0           /* units in a tick, which only a tunnel can make */
#define LADEN (WAITING | BOLD)
#define GUESSED RGB(4, 2, 2)
#define GUESS_SPACING 0.8 /* units */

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
        return RGB(2, 3, 3);
    return chosen ? HIGHLIGHT | BOLD : style;
}

/* One for slow, two for medium and three for fast. Returns whether the line had room for them. */
static bool draw_arrow(const Curve *curve, Canvas *scene, const Sheet *sheet, int tick, Style style)
{
    Vec3 way = way_at(curve, tick);
    Spot cell = sheet_cell(sheet, curve_place(curve, tick));
    bool across = fabs(way.x) > fabs(way.y);
    int count = across ? (int)gear_at(curve, tick) + 1 : 1;
    for (int x = cell.x; x < cell.x + count; x++) {
        Cell under = canvas_at(scene, x, cell.y);
        if ((under.style & (INK_MASK | BOLD)) != style || under.glyph != (across ? '_' : '|'))
            return false;
    }
    canvas_fill(scene, cell.x, cell.y, count, 1, style,
                (char)(across ? "<>"[way.x > 0] : "^v"[way.y > 0]));
    return true;
}

/* From take-off, so that its strokes stay as they are however far it goes. */
static void draw_line(const Curve *curve, Canvas *scene, const Sheet *sheet, int until,
                      Shading shading)
{
    Quill quill = quill_down(scene, sheet, curve_place(curve, 0));
    for (int tick = 0; tick < until; tick++)
        if (curve->points[tick].retraced)
            quill = quill_down(scene, sheet, curve_place(curve, tick + 1));
        else
            quill_draw(&quill, curve_place(curve, tick + 1), ribbon_at(curve, tick, shading));
}

static void draw_arrows(const Curve *curve, Canvas *scene, const Sheet *sheet, int until,
                        Shading shading)
{
    double since = ARROW_SPACING / 2;
    for (int tick = 0; tick < until; tick++) {
        since += fmin(vec_length(way_at(curve, tick)), LEAP);
        if (since >= ARROW_SPACING && !curve->points[tick].retraced &&
            draw_arrow(curve, scene, sheet, tick, ribbon_at(curve, tick, shading)))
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
        if (is_solid_at(curve, dot)) {
            canvas_put(scene, cell.x, cell.y, DANGER, 'x');
            return;
        }
        canvas_put(scene, cell.x, cell.y, ink, '.');
    }
}

void curve_draw(const Curve *curve, Canvas *scene, const Sheet *sheet, int until)
{
    until = min_int(until, curve->count - 1);
    draw_line(curve, scene, sheet, curve_lap_end(curve, until), (Shading){-1, true});
    draw_line(curve, scene, sheet, until, (Shading){-1, false});
}

/* Past a crash the way is only a guess: faint dots, over open ground alone. */
static void draw_guess(const Curve *curve, Canvas *scene, const Sheet *sheet, int crash, int last,
                       int leg)
{
    Vec3 dot = curve_place(curve, crash);
    for (int tick = crash + 1; tick <= last; tick++) {
        Vec3 place = curve_place(curve, tick);
        if (is_solid_at(curve, place) || vec_distance(dot, place) < GUESS_SPACING)
            continue;
        dot = place;
        Spot cell = sheet_cell(sheet, dot);
        canvas_put(scene, cell.x, cell.y, curve->points[tick].leg == leg ? RGB(4, 4, 1) : GUESSED,
                   '.');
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
    draw_line(curve, scene, sheet, crash, shading);
    draw_arrows(curve, scene, sheet, crash, shading);
}
