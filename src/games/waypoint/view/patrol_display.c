/* The patrol mode's keys and clicks, and what stands round its picture. */
#include <stdio.h>

#include "craft.h"
#include "displays.h"
#include "labels.h"
#include "nocturne.h"
#include "paintings.h"

#define NEAR_SWING 0.55 /* units from the figure's own, within which none is suggested */
#define GAUGE_WIDTH 13
#define FRAME_WIDTH 13 /* of a figure in the gallery */

static void follow(View *view, const void *state)
{
    gripper_follow(view->ui, &((const Patrol *)state)->editor, view->watching);
}

/* They stand back from a finished picture. */
static void add_waypoints(Labels *labels, const Patrol *patrol, const Gripper *gripper)
{
    const Route *route = &patrol->editor.now.route;
    for (int i = 0; i < route->count; i++)
        labels_add_badge(labels, route->points[i].spot,
                         patrol_stars(patrol)        ? GREY(14)
                         : i == gripper->chosen      ? mark_chosen()
                         : i == patrol->drone.target ? mark_badge(RGB(5, 0, 1))
                                                     : mark_badge(RGB(3, 0, 1)),
                         i + 1, false);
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
    else if (key == 'f' || key == 'b' || (key == K_ENTER && patrol_stars(patrol)))
        *move = (Move){.kind = PATROL_FIGURE, .args = {key == 'b' ? -1 : 1}};
    else if (key == '-' || key == '+' || key == '=')
        *move = (Move){.kind = PATROL_DIAL_SPEED, .args = {patrol->speed + (key == '-' ? -1 : 1)}};
    else if (key == '[' || key == ']')
        *move = (Move){.kind = PATROL_DIAL_RATE, .args = {patrol->rate + (key == '[' ? -1 : 1)}};
    else
        *move = gripper_interpret(gripper, &patrol->editor, &sheet, &aimed);
    if (move->kind == EDIT_LAY)
        move->args[0] = patrol_best_leg(patrol, gripper->cursor, gripper->chosen);
    return move->kind != 0;
}

/* It is smaller than in the other modes, to hide less of the line. */
static void draw_drone(Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    Style ink = CHALK | BOLD;
    craft_draw_hull(scene, sheet, patrol->drone.place,
                    sheet->large ? "(+) (+)\n  (@)\n(+) (+)" : "(@)", false,
                    ink | PAPER(RGB(0, 2, 4)));
    craft_draw_spar(scene, sheet, &patrol->drone, 1, 1, ink);
}

static void draw_dials(Canvas *row, const Patrol *patrol)
{
    static const char *const winds[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};
    Style ink = nocturne_inks[patrol->steering];
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_hint(row, (row->width - FIELD_WIDTH) / 2 + 1, 0, PLAIN, "{m} ");
    x = canvas_print(row, x, 0, ink, "%-8s", patrol_steering_names[patrol->steering]);
    x = canvas_hint(row, x, 0, PLAIN, "{-} {+} speed ");
    x = canvas_print(row, x, 0, ink, "%-4d", patrol->speed);
    x = canvas_hint(row, x, 0, PLAIN, "{[} {]} rate ");
    x = canvas_print(row, x, 0, patrol->steering == STEERING_SNAP ? DIM : ink, "%-4d",
                     patrol->rate);
    x = canvas_text(row, x, 0, DIM, "tight ");
    canvas_fill(row, x, 0, GAUGE_WIDTH, 1, GREY(9), '-');
    canvas_fill(row, x, 0, clamp_int((int)(5.5 * sqrt(patrol_swing(patrol))), 1, GAUGE_WIDTH), 1,
                ink, '=');
    canvas_print(row, x + GAUGE_WIDTH, 0, DIM, " wide  heading %s",
                 winds[angle_eighth(patrol->drone.heading)]);
}

/* Where there is room: every figure, in its colour once it has been painted. */
static void draw_gallery(Canvas *wall, const Patrol *patrol)
{
    int columns = clamp_int(wall->width / FRAME_WIDTH, 1, PATTERN_COUNT);
    int rows = (PATTERN_COUNT + columns - 1) / columns,
        depth = max_int(wall->height / rows, INFO_HEIGHT);
    int shown = min_int(columns * max_int(wall->height / depth, 1), PATTERN_COUNT);
    int first = clamp_int(patrol->figure - shown / 2, 0, PATTERN_COUNT - shown);
    for (int i = first; i < first + shown; i++) {
        int pitch = wall->width / columns, stars = patrol->progress.marks[i];
        Canvas frame = canvas_view(wall, (i - first) % columns * pitch + (pitch - FRAME_WIDTH) / 2,
                                   (i - first) / columns * depth, FRAME_WIDTH, INFO_HEIGHT);
        bool open = i == patrol->figure;
        if (open)
            canvas_wash(&frame, 0, 0, FRAME_WIDTH, INFO_HEIGHT, UNLIT_GLASS);
        canvas_sprite(&frame, (FRAME_WIDTH - ICON_WIDTH) / 2, 0,
                      stars ? paintings[i].ink | BOLD : GREY(8), paintings[i].icon);
        canvas_centre(&frame, 3, stars ? GOLD | BOLD : DIM, open ? "[%c %c %c]" : "%c %c %c",
                      ".*"[stars > 0], ".*"[stars > 1], ".*"[stars > 2]);
    }
}

static void draw_task(Canvas *row, const Patrol *patrol)
{
    const Pattern *pattern = &patterns[patrol->figure];
    int count = patrol->editor.now.route.count, stars = patrol_stars(patrol);
    double wider = (double)pattern->speed / pattern->rate - patrol_swing(patrol);
    const char *brush = wider > NEAR_SWING           ? "Swing wider, with {+} or {[}"
                        : wider > -NEAR_SWING        ? NULL
                        : pattern->rate == RATE_SNAP ? "Snap round the corners, with {m}"
                                                     : "Turn tighter, with {-} or {]}";
    if (stars == PATROL_STARS && patrol_unfinished(&patrol->progress) < 0)
        canvas_centre(row, 0, GOLD | BOLD, "Every star in the sky is yours! {enter} tours them.");
    else if (stars == PATROL_STARS)
        canvas_centre(row, 0, GOLD | BOLD, "A %s in %d waypoints%s! {enter} for the next figure.",
                      pattern->name, count, count < pattern->par ? ", under par" : "");
    else if (stars)
        canvas_centre(row, 0, BOLD, "Lit with %d. Three stars takes %d. %s.", count, pattern->par,
                      brush ? brush : "{x} deletes one; {enter} goes on");
    else if (count < pattern->par)
        canvas_centre(row, 0, BOLD, "Bend the line through every lamp (o): lay %d more waypoint%s.",
                      pattern->par - count, plural(pattern->par - count));
    else
        canvas_centre(row, 0, BOLD, "%d dark. %s.", patrol->lamps.count - patrol->lit_count,
                      brush ? brush : "Carry a waypoint, or lay another");
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const Gripper *gripper = view->ui;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    nocturne_draw(&scene, &sheet, patrol, view->slow);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    labels_draw(&labels, &scene);
    draw_drone(&scene, &sheet, patrol);
    if (!view->watching)
        labels_draw_cursor(&labels, &scene, gripper);
    if (view->preview)
        return;

    const char *refusal = gripper_refusal(gripper, &patrol->editor);
    if (refusal)
        canvas_centre(canvas, 0, RED | BOLD, "%s", refusal);
    else
        draw_task(canvas, patrol);
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    Canvas wall = area_canvas(canvas, sheet.info);
    draw_dials(&row, patrol);
    if (wall.width)
        draw_gallery(&wall, patrol);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Patrol *patrol = state;
    const Pattern *pattern = &patterns[patrol->figure];
    int stars = patrol->progress.marks[patrol->figure];
    chrome->mouse = MOUSE_DRAGS;
    snprintf(chrome->line, sizeof chrome->line, "%d/%d %s %c%c%c  Waypoints %d, par %d",
             patrol->figure + 1, PATTERN_COUNT, pattern->name, ".*"[stars > 0], ".*"[stars > 1],
             ".*"[stars > 2], patrol -> editor.now.route.count, pattern->par);
    chrome->keys = gripper_keys(view->ui, &patrol->editor,
                                "{move} move  {act} lay a waypoint  {f} {b} figures",
                                "{move} move  {act} carry  {x} delete  {f} {b} figures");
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
