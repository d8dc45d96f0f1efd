/* The patrol mode's keys and clicks, and its picture. */
#include <stdio.h>

#include "../rules/patrol.h"
#include "displays.h"
#include "labels.h"
#include "marks.h"
#include "theme.h"
#include "ttyarcade/widgets.h"

/* Each in a fresh ink and a faded one. */
static const struct {
    char glyph;
    Colour inks[2];
} trail_looks[] = {[STEERING_SMOOTH] = {'o', {RGB(0, 0, 4), RGB(1, 2, 3)}},
                   [STEERING_SNAP] = {'x', {RGB(3, 0, 0), RGB(3, 1, 1)}}};

static void follow(View *view, const void *state)
{
    gripper_follow(view->ui, &((const Patrol *)state)->editor, view->watching);
}

static void add_waypoints(Labels *labels, const Patrol *patrol, const Gripper *gripper)
{
    const Route *route = &patrol->editor.now.route;
    Spot target = route->points[patrol->drone.target].spot;
    char star[32] = "\\|/\n-*-\n/|\\";
    int seconds = (patrol->fuse + TICK_RATE - 1) / TICK_RATE;
    if (seconds > 0 && seconds <= 9)
        star[5] = (char)('0' + seconds);
    labels_add_sprite(labels, patrol_star(patrol), 1,
                      seconds && seconds <= 2 ? mark_alarm() : lit(GOLD), star);
    for (int i = 0; i < route->count; i++)
        labels_add_badge(labels, route->points[i].spot,
                         i == gripper->chosen ? mark_chosen() : mark_badge(RGB(0, 0, 4)), i + 1,
                         false);
    labels_add_tag(labels, labels_extent(labels, target), lit(GOLD), "next");
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Patrol *patrol = state;
    Sheet sheet = sheet_for(view);
    Gripper *gripper = view->ui;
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

/* A field with a compass, for the headings. Nothing on it is in the drone's way. */
static void draw_field(Canvas *scene, const Sheet *sheet)
{
    canvas_wash(scene, 0, 0, scene->width, scene->height, theme_of(DISTRICT_TOWN)->ground);
    Spot rose = sheet_cell(sheet, vec3(GRID_WIDTH - 4, GRID_HEIGHT - 4, 0));
    canvas_sprite(scene, rose.x - 4, rose.y - 2, RGB(1, 2, 1),
                  "    N\n  \\ | /\nW --+-- E\n  / | \\\n    S");
}

static void draw_path(Canvas *scene, const Sheet *sheet, const Route *route)
{
    for (int i = 0; i < route->count; i++) {
        Spot from = sheet_cell(sheet, spot_middle(route->points[i].spot));
        Spot to = sheet_cell(sheet, spot_middle(route->points[(i + 1) % route->count].spot));
        canvas_line(scene, from.x, from.y, to.x, to.y, PENCIL, '.');
    }
}

static void draw_trail(Canvas *scene, const Sheet *sheet, const Trail *trail, bool fades)
{
    for (int i = 0; i < trail->count; i++) {
        Spot cell = sheet_cell(sheet, trail_place(trail, i));
        bool old = fades && trail->count - i > TRAIL_MAX / 3;
        canvas_put(scene, cell.x, cell.y, trail_looks[trail->snapped[i]].inks[old],
                   trail_looks[trail->snapped[i]].glyph);
    }
}

static void draw_dials(Canvas *row, const Patrol *patrol)
{
    int compass = (nearest_int(patrol->drone.heading / DEGREE) + 90 + 360) % 360;
    int gap = 2 + (row->width - FIELD_WIDTH) / 5;
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_hint(row, gap - 1, 0, PLAIN, "{m} steering:");
    for (int way = 0; way < COUNT(trail_looks); way++) {
        bool chosen = way == (int)patrol->steering;
        x = canvas_print(row, x + 1, 0, chosen ? mark_badge(trail_looks[way].inks[0]) : DIM,
                         chosen ? "[%c %s]" : " %c %s ", trail_looks[way].glyph,
                         patrol_steering_names[way]);
    }
    x = canvas_hint(row, x + gap, 0, PLAIN, "{-} {+} speed ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->speed);
    x = canvas_hint(row, x + gap, 0, PLAIN, "{[} {]} rate ");
    x = canvas_print(row, x, 0, BOLD, "%-2d", patrol->rate);
    canvas_print(row, x + gap, 0, PLAIN, "heading %03d", compass);
}

static void draw_gauge(Canvas card, const char *title, double share, const char *words)
{
    canvas_text(&card, 0, 0, CYAN | BOLD, title);
    meter(&card, 0, 1, card.width - 1, CYAN, share);
    canvas_wrap(&card, 0, 2, DIM, words);
}

static void draw_gauges(Canvas *canvas, const Sheet *sheet, const Patrol *patrol)
{
    const Drone *drone = &patrol->drone;
    Vec3 way =
        vec_sub(spot_middle(patrol->editor.now.route.points[drone->target].spot), drone->place);
    double off = fabs(angle_wrap(arctan2(way.y, way.x) - drone->heading));
    double share = patrol->steering == STEERING_SNAP ? 1 : patrol->rate * TICK_SECONDS;
    char words[64];
    snprintf(words, sizeof words, "%d units a second, along its heading", patrol->speed);
    draw_gauge(sheet_card(sheet, canvas, 0), "Speed", (double)patrol->speed / PATROL_SPEED_MAX,
               words);
    snprintf(words, sizeof words, "It closes %d%% of the angle at each tick",
             nearest_int(100 * share));
    draw_gauge(sheet_card(sheet, canvas, 1), "Steering", share * TICK_RATE / PATROL_RATE_MAX,
               words);
    snprintf(words, sizeof words, "%3d degrees", nearest_int(off / DEGREE));
    draw_gauge(sheet_card(sheet, canvas, 2), "Angle to the target", off / PI, words);
    snprintf(words, sizeof words, "%4.1f units; within %.1f it takes the next", vec_length(way),
             TRIGGER_RADIUS);
    draw_gauge(sheet_card(sheet, canvas, 3), "Distance", vec_length(way) / GRID_HEIGHT, words);
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const Gripper *gripper = view->ui;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    draw_field(&scene, &sheet);
    draw_path(&scene, &sheet, &patrol->editor.now.route);
    draw_trail(&scene, &sheet, &patrol->trail, !view->slow);
    mark_heading(&scene, &sheet, patrol->drone.place, patrol->drone.heading, CHARCOAL | BOLD);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    labels_draw(&labels, &scene);
    if (!view->watching)
        labels_draw_cursor(&labels, &scene, gripper);
    mark_drone(&scene, &sheet, patrol->drone.place,
               sheet.large && !view->slow ? DRONE_SOLID : DRONE_LIGHT, false);
    if (view->preview)
        return;

    const char *refusal = gripper_refusal(gripper, &patrol->editor);
    canvas_centre(
        canvas, 0, refusal ? RED | BOLD : PLAIN, "%s",
        refusal ? refusal
        : patrol->run
            ? "Reach the next before it fades. {+} flies faster, and {x} shortens the loop."
            : "Lay a waypoint on the star. Each one after it fades sooner than the last.");
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_dials(&row, patrol);
    draw_gauges(canvas, &sheet, patrol);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Patrol *patrol = state;
    snprintf(chrome->line, sizeof chrome->line, "Making for %d of %d  Stars %d  Best %d",
             patrol->drone.target + 1, patrol->editor.now.route.count, patrol->run,
             patrol->best_run);
    chrome->keys =
        gripper_keys(view->ui, &patrol->editor, "{move} move  {act} lay a waypoint  {tab} choose",
                     "{move} move  {act} carry  {x} delete  {u} undo");
    chrome->mouse = MOUSE_DRAGS;
}

static void cursor_fields(void *ui, Fields *fields)
{
    gripper_fields(ui, fields);
}

const Display patrol_display = {.size = sizeof(Gripper),
                                .interpret = interpret,
                                .draw = draw,
                                .chrome = chrome,
                                .follow = follow,
                                .fields = cursor_fields};
