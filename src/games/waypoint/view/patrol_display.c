/* The patrol mode's keys and clicks, and its picture. */
#include <stdio.h>

#include "../levels/bay.h"
#include "../rules/patrol.h"
#include "craft.h"
#include "displays.h"
#include "grip.h"
#include "labels.h"
#include "landform.h"
#include "ttyarcade/widgets.h"
#include "weather.h"

#define TRAIL_SHOWN 210 /* well short of a lap, so that it never lies on itself */
#define TRAIL_STRIDE 3
#define CHEER_TICKS (2 * TICK_RATE)
#define PATH_INK RGB(1, 1, 3)

typedef struct {
    Gripper gripper;
    LandformCache landform; /* not saved */
} Lookout;

static const struct {
    char glyph;
    Colour ink;
} trail_looks[] = {[STEERING_SMOOTH] = {'-', RGB(1, 5, 5)}, [STEERING_SNAP] = {'x', RGB(5, 3, 5)}};

static Gripper *gripper_of(const View *view)
{
    return &((Lookout *)view->ui)->gripper;
}

static void follow(View *view, const void *state)
{
    gripper_follow(gripper_of(view), &((const Patrol *)state)->editor, view->watching);
}

static void add_waypoints(Labels *labels, const Patrol *patrol, const Gripper *gripper)
{
    const Route *route = &patrol->editor.now.route;
    Spot target = route->points[patrol->drone.target].spot;
    for (int i = 0; i < route->count; i++)
        labels_add_badge(labels, route->points[i].spot,
                         i == gripper->chosen ? mark_chosen() : GOLD | BOLD, i + 1, false);
    labels_add_tag(labels, labels_extent(labels, target), GOLD, "next");
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Patrol *patrol = state;
    Sheet sheet = sheet_for(view);
    Gripper *gripper = gripper_of(view);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    Input aimed = labels_aim(&labels, *input);
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == 'm')
        move->kind = PATROL_STEER;
    else if (key == '-' || key == '+' || key == '=')
        *move = (Move){.kind = PATROL_DIAL_SPEED, .args = {patrol->speed + (key == '-' ? -1 : 1)}};
    else if (key == '[' || key == ']')
        *move = (Move){.kind = PATROL_DIAL_RATE, .args = {patrol->rate + (key == '[' ? -1 : 1)}};
    else
        *move = gripper_interpret(gripper, &patrol->editor, &sheet, &aimed);
    return move->kind != 0;
}

static void draw_path(Canvas *scene, const Sheet *sheet, const Route *route)
{
    for (int i = 0; i < route->count; i++) {
        Spot from = sheet_cell(sheet, spot_middle(route->points[i].spot));
        Spot to = sheet_cell(sheet, spot_middle(route->points[(i + 1) % route->count].spot));
        canvas_line(scene, from.x, from.y, to.x, to.y, PATH_INK, '.');
    }
}

/* It clears the path's dots from beside it, or the two would make one thick line. */
static void draw_trail(Canvas *scene, const Sheet *sheet, const Trail *trail)
{
    int first = max_int(trail->count - TRAIL_SHOWN, 0);
    for (int i = first; i < trail->count; i++) {
        Spot cell = sheet_cell(sheet, trail_place(trail, i));
        for (int near = 0; near < 9; near++) {
            Cell *dot = canvas_cell(scene, cell.x + near % 3 - 1, cell.y + near / 3 - 1);
            if (dot && (dot->style & INK_MASK) == PATH_INK)
                dot->glyph = ' ';
        }
    }
    /* Strokes end at points picked by their places, so they stay as they are while it moves on. */
    for (int from = first, to = first + 1; to < trail->count; to++) {
        Vec3 start = trail_place(trail, from), end = trail_place(trail, to);
        if (spot_equal(spot_under(start), spot_under(end)) || to - from < TRAIL_STRIDE)
            continue;
        Style ink = trail_looks[trail->snapped[to]].ink | BOLD;
        Spot cell = sheet_cell(sheet, spot_middle(spot_under(end)));
        if (trail->snapped[to])
            canvas_put(scene, cell.x, cell.y, ink, trail_looks[STEERING_SNAP].glyph);
        else if (vec_distance(start, end) < TRAIL_STRIDE)
            mark_stroke(scene, sheet, start, end, ink, false);
        from = to;
    }
}

static void draw_dials(Canvas *row, const Patrol *patrol)
{
    static const char *const winds[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    int gap = 2 + (row->width - FIELD_WIDTH) / 5;
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_hint(row, gap - 1, 0, PLAIN, "{m} steering:");
    for (int way = 0; way < COUNT(trail_looks); way++) {
        bool chosen = way == (int)patrol->steering;
        x = canvas_print(row, x + 1, 0, chosen ? trail_looks[way].ink | BOLD : DIM,
                         chosen ? "[%c %s]" : " %c %s ", trail_looks[way].glyph,
                         patrol_steering_names[way]);
    }
    x = canvas_hint(row, x + gap, 0, PLAIN, "{-} {+} speed ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->speed);
    x = canvas_hint(row, x + gap, 0, PLAIN, "{[} {]} rate ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->rate);
    canvas_print(row, x + gap, 0, DIM, "heading %s", winds[angle_eighth(patrol->drone.heading)]);
}

static void draw_gauge(Canvas card, const char *title, double share, const char *words)
{
    canvas_text(&card, 0, 0, CYAN | BOLD, title);
    meter(&card, 0, 1, card.width - 1, CYAN, share);
    canvas_wrap(&card, 0, 2, DIM, words);
}

static void draw_gauges(Canvas *canvas, const Sheet *sheet, const Patrol *patrol)
{
    bool snap = patrol->steering == STEERING_SNAP;
    const Drone *drone = &patrol->drone;
    Vec3 way =
        vec_sub(spot_middle(patrol->editor.now.route.points[drone->target].spot), drone->place);
    double off = fabs(angle_wrap(arctan2(way.y, way.x) - drone->heading));
    draw_gauge(sheet_card(sheet, canvas, 0), "Speed", (double)patrol->speed / PATROL_SPEED_MAX,
               "Faster swings wider");
    draw_gauge(sheet_card(sheet, canvas, 1), "Steering",
               snap ? 1 : (double)patrol->rate / PATROL_RATE_MAX,
               snap ? "Snap turns on the spot" : "More rate turns tighter");
    draw_gauge(sheet_card(sheet, canvas, 2), "Angle to the next", off / PI, "Steering closes it");
}

/* The lap that has just ended is the best of its kind. */
static bool is_record(const Patrol *patrol)
{
    const Laps *laps = &patrol->laps;
    return laps->last && laps->last == laps->best[patrol->steering] && laps->clock < CHEER_TICKS;
}

static int draw_time(Canvas *row, int x, Style style, const char *name, int ticks)
{
    x = canvas_print(row, x, 0, PLAIN, "%s ", name);
    return 3 + (ticks ? canvas_print(row, x, 0, style, "%5.2f s", ticks * TICK_SECONDS)
                      : canvas_text(row, x, 0, DIM, "--.-- s"));
}

static void draw_laps(Canvas *row, const Patrol *patrol)
{
    const Laps *laps = &patrol->laps;
    int x = (row->width - FIELD_WIDTH) / 2 + 2;
    if (is_record(patrol))
        canvas_text(row, x, 0, lit(GOLD), " Best lap! ");
    else if (laps->clock)
        canvas_print(row, x, 0, BOLD, "This lap %d s", laps->clock / TICK_RATE);
    else
        canvas_text(row, x, 0, DIM, "Laps start at 1");
    x = draw_time(row, x + 18, BOLD, "Last", laps->last);
    x = canvas_text(row, x, 0, PLAIN, "Best: ");
    for (int way = 0; way < COUNT(trail_looks); way++)
        x = draw_time(row, x, trail_looks[way].ink | BOLD, patrol_steering_names[way],
                      laps->best[way]);
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const Gripper *gripper = gripper_of(view);
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    LandformCache *landform = &((Lookout *)view->ui)->landform;
    landform_draw(landform, &scene, &sheet, &bay);
    draw_path(&scene, &sheet, &patrol->editor.now.route);
    draw_trail(&scene, &sheet, &patrol->trail);
    if (is_record(patrol))
        craft_draw_burst(&scene, &sheet, spot_middle(patrol->editor.now.route.points[0].spot),
                         patrol->laps.clock, GOLD);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    labels_draw(&labels, &scene);
    weather_draw(&scene, &sheet, &landform->terrain, bay.district);
    if (!view->watching)
        labels_draw_cursor(&labels, &scene, gripper);
    craft_draw(&scene, &sheet,
               (Craft){.place = patrol->drone.place, .heading = patrol->drone.heading});
    if (view->preview)
        return;

    const char *refusal = gripper_refusal(gripper, &patrol->editor);
    if (refusal)
        canvas_centre(canvas, 0, RED | BOLD, "%s", refusal);
    else
        draw_laps(canvas, patrol);
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_dials(&row, patrol);
    draw_gauges(canvas, &sheet, patrol);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Patrol *patrol = state;
    chrome->mouse = MOUSE_DRAGS;
    snprintf(chrome->line, sizeof chrome->line, "Making for %d of %d", patrol->drone.target + 1,
             patrol->editor.now.route.count);
    chrome->keys = gripper_keys(gripper_of(view), &patrol->editor,
                                "{move} move  {act} lay a waypoint  {tab} choose",
                                "{move} move  {act} carry  {x} delete  {u} undo");
}

static void cursor_fields(void *ui, Fields *fields)
{
    gripper_fields(&((Lookout *)ui)->gripper, fields);
}

const Display patrol_display = {.size = sizeof(Lookout),
                                .interpret = interpret,
                                .draw = draw,
                                .chrome = chrome,
                                .follow = follow,
                                .fields = cursor_fields};
