/* The patrol mode's keys and clicks, and its picture. */
#include <stdio.h>

#include "../rules/patrol.h"
#include "craft.h"
#include "displays.h"
#include "glass.h"
#include "grip.h"
#include "labels.h"
#include "ttyarcade/widgets.h"

#define TRAIL_SHOWN 150
#define GHOST_SHOWN 120
#define GHOST_SHOWN_SMALL 30
#define GHOST_INK_SMALL GREY(13)
#define BEAD_PITCH 4
#define CHEER_TICKS (2 * TICK_RATE)
#define PATH_INK RGB(3, 3, 4)

typedef struct {
    Gripper gripper;

    /* Caches, which are not saved. */
    Glass glass;
} Lookout;

static const Style trail_inks[] = {
    [STEERING_SMOOTH] = RGB(1, 5, 5) | BOLD, [STEERING_SNAP] = RGB(5, 3, 5) | BOLD};

static Gripper *gripper_of(const View *view)
{
    return &((Lookout *)view->ui)->gripper;
}

static void follow(View *view, const void *state)
{
    gripper_follow(gripper_of(view), &((const Patrol *)state)->editor, view->watching);
}

/* They light up as the lap goes on. */
static void add_waypoints(Labels *labels, const Patrol *patrol, const Gripper *gripper)
{
    const Route *route = &patrol->editor.now.route;
    int target = patrol->own.drone.target;
    for (int i = 0; i < route->count; i++)
        labels_add_badge(labels, route->points[i].spot,
                         i == gripper->chosen    ? mark_chosen()
                         : i < target || !target ? lit(GOLD)
                                                 : GOLD | BOLD,
                         i + 1, false);
    labels_add_tag(labels, labels_extent(labels, route->points[target].spot), GOLD, "next");
}

/* One that is laid by a dark lamp joins the leg that it lengthens least. */
static void aim_at_lamp(Gripper *gripper, const Patrol *patrol, Spot square)
{
    const Route *route = &patrol->editor.now.route;
    if (gripper->grip || !patrol_is_dark_at(patrol, square))
        return;
    double least = INFINITY;
    for (int i = 0; i < route->count; i++) {
        Spot from = route->points[i].spot, to = route->points[(i + 1) % route->count].spot;
        double detour =
            spot_distance(from, square) + spot_distance(square, to) - spot_distance(from, to);
        if (detour <= least) {
            least = detour;
            gripper->chosen = i;
        }
    }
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
    if (key == K_ACT)
        aim_at_lamp(gripper, patrol, gripper->cursor);
    else if (input->kind == INPUT_CLICK && !input->shift)
        aim_at_lamp(gripper, patrol, sheet_square_at(&sheet, aimed.x, aimed.y));
    if (key == 'm')
        move->kind = PATROL_STEER;
    else if (key == 'f')
        move->kind = PATROL_FIGURE;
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

/* The path's dots would thicken a trail that ran beside them. */
static void clear_path(Canvas *scene, Spot cell)
{
    for (int near = 0; near < 15; near++) {
        Cell *dot = canvas_cell(scene, cell.x + near % 5 - 2, cell.y + near / 5 - 1);
        if (dot && (dot->style & INK_MASK) == PATH_INK)
            dot->glyph = ' ';
    }
}

/* Smooth steering leaves a plain line, and snap a beaded one. An ink of 0 is the steering's. */
static void draw_trail(Canvas *scene, const Sheet *sheet, const Trail *trail, int shown, int gilded,
                       Style plain)
{
    int first = max_int(trail->count - shown, 0);
    Quill quill = quill_down(scene, sheet, trail_place(trail, first));
    for (int i = first; i < trail->count; i++) {
        Vec3 place = trail_place(trail, i);
        Style ink = trail->count - i <= gilded ? GOLD | BOLD
                    : plain                    ? plain
                                               : trail_inks[trail->snapped[i]];
        Spot corner = quill.corner;
        clear_path(scene, corner);
        quill_draw(&quill, place, ink);
        if (trail->snapped[i] && !spot_equal(corner, quill.corner) &&
            (corner.x == quill.corner.x ? 2 * corner.y : corner.x) % BEAD_PITCH == 0)
            canvas_put(scene, corner.x - (quill.corner.x < corner.x),
                       max_int(corner.y, quill.corner.y), ink, 'o');
    }
}

/* A small window has room for only its name and a stub of its trail. */
static void draw_ghost(Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    const char *name = patrol_steering_names[!patrol->steering];
    const Flier *ghost = &patrol->ghost;
    if (sheet->large) {
        draw_trail(scene, sheet, &ghost->trail, GHOST_SHOWN, 0, 0);
        craft_draw_rival(scene, sheet, &ghost->drone, name, trail_inks[!patrol->steering]);
    } else {
        Spot cell = sheet_cell(sheet, ghost->drone.place);
        draw_trail(scene, sheet, &ghost->trail, GHOST_SHOWN_SMALL, 0, GHOST_INK_SMALL);
        canvas_text(scene, cell.x - 2, cell.y, GHOST_INK_SMALL, name);
    }
}

static void draw_dials(Canvas *row, const Patrol *patrol)
{
    static const char *const winds[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    int gap = 2 + (row->width - FIELD_WIDTH) / 5;
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_hint(row, gap - 1, 0, PLAIN, "{m} steering:");
    for (int way = 0; way < COUNT(trail_inks); way++) {
        bool chosen = way == (int)patrol->steering;
        x = canvas_print(row, x + 1, 0, chosen ? trail_inks[way] : DIM,
                         chosen ? "[%c %s]" : " %c %s ", "_o"[way], patrol_steering_names[way]);
    }
    x = canvas_hint(row, x + gap, 0, PLAIN, "{-} {+} speed ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->speed);
    x = canvas_hint(row, x + gap, 0, PLAIN, "{[} {]} rate ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->rate);
    canvas_print(row, x + gap, 0, DIM, "heading %s",
                 winds[angle_eighth(patrol->own.drone.heading)]);
}

static void draw_cards(Canvas *canvas, const Sheet *sheet, const Patrol *patrol)
{
    static const char *const notes[] = {"Smooth swings round, and leaves a line.",
                                        "Snap turns on the spot, and leaves beads."};
    for (int way = 0; way < COUNT(notes); way++) {
        Canvas card = sheet_card(sheet, canvas, way);
        canvas_text(&card, 0, 0, trail_inks[way],
                    way == (int)patrol->steering ? "You" : "The ghost");
        if (patrol->laps.best[way])
            canvas_print(&card, 11, 0, PLAIN, "best %.2f s", patrol->laps.best[way] * TICK_SECONDS);
        canvas_wrap(&card, 0, 1, DIM, notes[way]);
    }
    for (int nth = 0; nth < 2; nth++) {
        Canvas card = sheet_card(sheet, canvas, 2 + nth);
        canvas_text(&card, 0, 0, BOLD, nth ? "Rate turns it tighter" : "Speed swings it wider");
        meter(&card, 0, 1, card.width - 1, CYAN,
              nth ? (double)patrol->rate / PATROL_RATE_MAX
                  : (double)patrol->speed / PATROL_SPEED_MAX);
    }
}

/* Ticks since a lap painted the whole figure, or -1 if that was not just now. */
static int cheer_age(const Patrol *patrol)
{
    int clock = patrol->laps.clock;
    return patrol_percent(patrol->last_lit) == 100 && clock && clock < CHEER_TICKS ? clock : -1;
}

/* What to do next. */
static void draw_task(Canvas *row, int x, const Patrol *patrol)
{
    int dark = 0;
    for (int i = 0; i < LAMP_COUNT; i++)
        dark += !patrol_is_lit(patrol, i);
    if (patrol_has_par(patrol, patrol->figure) && !dark)
        canvas_hint(row, x, 0, lit(GOLD), " Par beaten! {f} for the next figure ");
    else if (!patrol->last_lit)
        canvas_text(row, x, 0, BOLD, "Pass every * in a lap. Par is for smooth.");
    else if (dark && patrol_is_painted(patrol, patrol->figure) &&
             patrol->speed > patterns[patrol->figure].speed && patrol->rate < PATROL_RATE_MAX)
        canvas_hint(row, x, 0, BOLD, "Speed swings it wide: {]} turns tighter.");
    else if (dark)
        canvas_print(row, x, 0, BOLD, "Missed %d. Lay waypoints by the *s.", dark);
    else if (patrol_percent(patrol->last_lit) < 100)
        canvas_text(row, x, 0, BOLD, "Now pass them all in one lap.");
    else
        canvas_hint(row, x, 0, GOLD | BOLD,
                    patrol->steering == STEERING_SNAP  ? "All painted! Par is for smooth: {m}"
                    : patrol->speed < PATROL_SPEED_MAX ? "All painted! Now for par: {+} is faster"
                                                       : "All painted! Cut corners to make par.");
}

static int draw_time(Canvas *row, int x, Style style, const char *name, int ticks)
{
    x = canvas_print(row, x, 0, DIM, "%s ", name);
    return 2 + (ticks ? canvas_print(row, x, 0, style, "%5.2f", ticks * TICK_SECONDS)
                      : canvas_text(row, x, 0, DIM, "--.--"));
}

static void draw_laps(Canvas *row, const Patrol *patrol)
{
    int x = (row->width - FIELD_WIDTH) / 2 + 1, figure = patrol->figure;
    draw_task(row, x, patrol);
    x = draw_time(row, x + 43, PLAIN, "Lap", patrol->laps.last);
    x = draw_time(row, x, patrol_has_par(patrol, figure) ? lit(GOLD) : trail_inks[STEERING_SMOOTH],
                  "Best", patrol->bests[figure]);
    canvas_print(row, x, 0, GOLD | BOLD, "Par %.1f s", patterns[figure].par * TICK_SECONDS);
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const Gripper *gripper = gripper_of(view);
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    Glass *glass = &((Lookout *)view->ui)->glass;
    int cheer = cheer_age(patrol);
    glass_draw(glass, &scene, &sheet, patrol);
    draw_path(&scene, &sheet, &patrol->editor.now.route);
    draw_ghost(&scene, &sheet, patrol);
    /* After a perfect lap, gold runs down the trail. */
    draw_trail(&scene, &sheet, &patrol->own.trail, TRAIL_SHOWN,
               view->slow ? 0 : cheer * TRAIL_SHOWN / TICK_RATE, 0);
    for (int i = 0; i < LAMP_COUNT && cheer >= 0 && !view->slow; i += 4)
        craft_draw_burst(&scene, &sheet, glass->lamps[i], cheer - 2 * i, GOLD);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    labels_draw(&labels, &scene);
    glass_draw_lamps(glass, &scene, patrol);
    if (!view->watching)
        labels_draw_cursor(&labels, &scene, gripper);
    craft_draw(&scene, &sheet,
               (Craft){.place = patrol->own.drone.place, .heading = patrol->own.drone.heading});
    if (view->preview)
        return;

    const char *refusal = gripper_refusal(gripper, &patrol->editor);
    if (refusal)
        canvas_centre(canvas, 0, RED | BOLD, "%s", refusal);
    else
        draw_laps(canvas, patrol);
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_dials(&row, patrol);
    draw_cards(canvas, &sheet, patrol);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Patrol *patrol = state;
    chrome->mouse = MOUSE_DRAGS;
    int painted = 0, pars = 0;
    for (int i = 0; i < PATTERN_COUNT; i++) {
        painted += patrol_is_painted(patrol, i);
        pars += patrol_has_par(patrol, i);
    }
    int percent = patrol_is_painted(patrol, patrol->figure)
                      ? 100
                      : min_int(patrol_percent(patrol->lit | patrol->last_lit), 99);
    snprintf(chrome->line, sizeof chrome->line, "%s %d%%  Painted %d of %d, %d in par",
             patterns[patrol->figure].name, percent, painted, PATTERN_COUNT, pars);
    chrome->keys = gripper_keys(gripper_of(view), &patrol->editor,
                                "{f} next figure  {move} move  {act} lay a waypoint",
                                "{f} next figure  {move} move  {act} carry  {x} delete");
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
