/* The patrol mode's keys and clicks, and what stands round its picture. */
#include <stdio.h>
#include <string.h>

#include "craft.h"
#include "displays.h"
#include "labels.h"
#include "nocturne.h"
#include "paintings.h"

#define SLIDER_LEFT 5
#define NOTCH_WIDTH 7
#define DIAL_GAP 21
#define FRAME_WIDTH 13 /* of a figure in the gallery */

typedef struct {
    Gripper gripper;
    bool hint_refused; /* at the last key */
    Trial trial;       /* of a waypoint at the cursor */
    struct Asked {
        int edits, chosen, figure, steering, speed, rate;
        Spot cursor;
    } asked; /* what that was worked out for */
} Studio;

static void follow(View *view, const void *state)
{
    Studio *studio = view->ui;
    gripper_follow(&studio->gripper, &((const Patrol *)state)->editor, view->watching);
}

/* NULL unless a waypoint could be laid at the cursor, and lamps are dark. */
static const Trial *trial_at_cursor(const View *view, const Patrol *patrol)
{
    Studio *studio = view->ui;
    const Gripper *gripper = &studio->gripper;
    const Route *route = &patrol->editor.now.route;
    if (view->watching || gripper->grip || route->count == ROUTE_MAX ||
        route_find(route, gripper->cursor) >= 0 || patrol_stars(patrol))
        return NULL;
    struct Asked asked = {patrol->editor.edits,  gripper->chosen, patrol->figure,
                          (int)patrol->steering, patrol->speed,   patrol->rate,
                          gripper->cursor};
    if (memcmp(&asked, &studio->asked, sizeof asked) != 0)
        patrol_try(patrol, gripper->cursor, gripper->chosen, &studio->trial);
    studio->asked = asked;
    return &studio->trial;
}

/* NOWHERE if none was asked for, or once it has been followed. */
static Spot hinted(const Patrol *patrol)
{
    if (!patrol->hint || patrol_stars(patrol) == PATROL_STARS)
        return NOWHERE;
    Spot spot = patterns[patrol->figure].spots[patrol->hint - 1];
    return route_find(&patrol->editor.now.route, spot) < 0 ? spot : NOWHERE;
}

/* Dark lamps are drawn over everything, so a badge has to make way for those on or next to its row.
 */
static void reserve_lamps(Labels *labels, const Patrol *patrol, Spot square)
{
    const Sheet *sheet = &labels->sheet;
    Area near = area_grown(sheet_square_area(sheet, square), 2 + 2 * sheet->large, !sheet->large);
    labels->reserved_count = 0;
    for (int i = 0; i < patrol->lamps.count && !patrol_stars(patrol); i++) {
        Spot cell = sheet_cell(sheet, patrol->lamps.places[i]);
        if (!patrol->lit[i] && area_has(near, cell.x, cell.y) &&
            labels->reserved_count < COUNT(labels->reserved))
            labels->reserved[labels->reserved_count++] =
                area_grown((Area){cell.x, cell.y, 1, 1}, sheet->large, 0);
    }
}

/* They stand back from a finished picture. */
static void add_waypoints(Labels *labels, const Patrol *patrol, const Gripper *gripper)
{
    const Route *route = &patrol->editor.now.route;
    for (int i = 0; i < route->count; i++) {
        reserve_lamps(labels, patrol, route->points[i].spot);
        labels_add_badge(labels, route->points[i].spot,
                         patrol_stars(patrol)        ? GREY(14)
                         : i == gripper->chosen      ? mark_chosen()
                         : i == patrol->drone.target ? mark_badge(RGB(5, 0, 1))
                                                     : mark_badge(RGB(3, 0, 1)),
                         i + 1, false);
    }
    if (spot_on_grid(hinted(patrol)))
        labels_add_sprite(labels, hinted(patrol), 0, lit(HINTED), "(?)");
}

static int slider_left(int width)
{
    return (width - FIELD_WIDTH) / 2 + SLIDER_LEFT;
}

/* The brush under a click, or under a drag that carries no waypoint; or -1. */
static int brush_pointed_at(const View *view, const Gripper *gripper, const Input *input)
{
    Area slider = {slider_left(view->width), sheet_for(view).dial_row, BRUSH_COUNT * NOTCH_WIDTH,
                   1};
    bool pointing = input->kind == INPUT_CLICK || (input->kind == INPUT_DRAG && !gripper->grip);
    return pointing && area_has(slider, input->x, input->y) ? (input->x - slider.x) / NOTCH_WIDTH
                                                            : -1;
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    const Patrol *patrol = state;
    Sheet sheet = sheet_for(view);
    Studio *studio = view->ui;
    Gripper *gripper = &studio->gripper;
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    Input aimed = labels_aim(&labels, *input);
    int key = input->kind == INPUT_KEY ? input->key : 0;
    int brush = brush_pointed_at(view, gripper, input);
    int wider = (key == '>' || key == '.') - (key == '<' || key == ',');
    if (key || input->kind == INPUT_CLICK)
        studio->hint_refused = key == 'i' && patrol->hint;
    if (brush >= 0 || wider)
        *move =
            (Move){.kind = PATROL_BRUSH, .args = {wider ? patrol_brush(patrol) + wider : brush}};
    else if (key == 'i')
        move->kind = PATROL_HINT;
    else if (key == 'm')
        move->kind = PATROL_STEER;
    else if (key == 'f' || key == 'b' || (key == K_ENTER && patrol_stars(patrol)))
        *move = (Move){.kind = PATROL_FIGURE, .args = {key == 'b' ? -1 : 1}};
    else if (key == '-' || key == '+' || key == '=')
        *move = (Move){.kind = PATROL_DIAL_SPEED, .args = {patrol->speed + (key == '-' ? -1 : 1)}};
    else if (key == '[' || key == ']')
        *move = (Move){.kind = PATROL_DIAL_RATE, .args = {patrol->rate + (key == '[' ? -1 : 1)}};
    else
        *move = gripper_interpret(gripper, &patrol->editor, &sheet, &aimed);
    if (move->kind == EDIT_LAY) {
        Trial trial;
        patrol_try(patrol, gripper->cursor, gripper->chosen, &trial);
        move->args[0] = trial.after;
    }
    return move->kind != 0;
}

/* The rest of a formation. */
static void draw_sparks(Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    const Pattern *pattern = &patterns[patrol->figure];
    for (int drone = 1; drone < pattern->drones; drone++) {
        Spot cell = sheet_cell(sheet, pattern_echo(pattern, drone, patrol->drone.place));
        canvas_put(scene, cell.x, cell.y, CHALK | BOLD, '@');
    }
}

/* It is smaller than in the other modes, to hide less of the line. */
static void draw_drone(Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    Style ink = CHALK | BOLD;
    craft_draw_hull(scene, sheet, patrol->drone.place,
                    sheet->large ? "(+) (+)\n  (@)\n(+) (+)" : "(@)", false, ink);
    craft_draw_spar(scene, sheet, &patrol->drone, 1, 1, ink);
}

static void draw_dials(Canvas *row, const Patrol *patrol)
{
    int x = slider_left(row->width), held = patrol_brush(patrol);
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    canvas_hint(row, x - SLIDER_LEFT + 1, 0, PLAIN, "{<} {>}");
    for (int i = 0; i < BRUSH_COUNT; i++, x += NOTCH_WIDTH)
        canvas_print(row, x, 0, i == held ? lit(GOLD) : GREY(17) | PAPER(GREY(4 + i % 2 * 2)),
                     i == held ? "[%-5s]" : " %-5s ", brushes[i].name);
    canvas_print(row, x + DIAL_GAP, 0, GREY(11), "speed %-2d  rate %d", patrol->speed,
                 patrol->rate);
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
            canvas_wash(&frame, 0, 0, FRAME_WIDTH, INFO_HEIGHT, RGB(0, 0, 1));
        canvas_sprite(&frame, (FRAME_WIDTH - ICON_WIDTH) / 2, 0,
                      stars ? paintings[i].ink | BOLD : GREY(8), paintings[i].icon);
        canvas_centre(&frame, 3, stars ? GOLD | BOLD : DIM, open ? "[%c %c %c]" : "%c %c %c",
                      ".*"[stars > 0], ".*"[stars > 1], ".*"[stars > 2]);
    }
}

/* NULL if the right one is held. Past the lessons it is the player's to find, short of a hint. */
static const char *brush_advice(const Patrol *patrol)
{
    int wider = patterns[patrol->figure].brush - patrol_brush(patrol);
    if (!wider || (patrol->figure > BALLOON && !patrol->hint))
        return NULL;
    return wider > 0 ? "Curves want a wider brush: press {>}"
                     : "It wants a tighter brush: press {<}";
}

static void draw_task(Canvas *row, const Patrol *patrol)
{
    const Pattern *pattern = &patterns[patrol->figure];
    int count = patrol->editor.now.route.count, stars = patrol_stars(patrol);
    const char *brush = brush_advice(patrol);
    if (stars == PATROL_STARS && patrol_unfinished(&patrol->progress) < 0)
        canvas_centre(row, 0, GOLD | BOLD, "Every star in the sky is yours! {enter} tours them.");
    else if (stars == PATROL_STARS)
        canvas_centre(row, 0, GOLD | BOLD, "A %s in %d waypoints%s! {enter} for the next figure.",
                      pattern->name, count, count < pattern->par ? ", under par" : "");
    else if (stars)
        canvas_centre(row, 0, BOLD, "Lit with %d. Three stars takes %d. %s", count, pattern->par,
                      brush ? brush : "{x} deletes one; {enter} goes on.");
    else if (spot_on_grid(hinted(patrol)))
        canvas_centre(row, 0, HINTED | BOLD,
                      "With the %s brush, a waypoint belongs on (?). %s one there.",
                      brushes[pattern->brush].name, count < pattern->par ? "Lay" : "Carry");
    else if (count < pattern->par)
        canvas_centre(row, 0, BOLD, "Light every O with %d more waypoint%s. %s",
                      pattern->par - count, plural(pattern->par - count),
                      brush                                ? brush
                      : pattern->drones == MIRRORED        ? "A second drone mirrors yours."
                      : pattern->drones > MIRRORED         ? "The other drones copy your loop."
                      : patrol_brush(patrol) > BRUSH_ROUND ? "Lay before a bend, not on it."
                      : patrol->figure == KITE             ? "Aim for the corners."
                                                           : "Which brush suits it?");
    else
        canvas_centre(row, 0, BOLD, "%d dark. %s", patrol->lamps.count - patrol->lit_count,
                      brush ? brush
                            : "Try a brush, or drag a waypoint ({tab} and {act} carry one).");
}

static bool crowded(const Labels *labels, const Patrol *patrol, Area area)
{
    for (int i = 0; i < patrol->lamps.count; i++) {
        Spot cell = sheet_cell(&labels->sheet, patrol->lamps.places[i]);
        if (!patrol->lit[i] && area_has(area_grown(area, 1, 0), cell.x, cell.y))
            return true;
    }
    for (int i = 0; i < labels->count; i++) {
        Area label = labels->all[i].area;
        if (label.y == area.y && label.x < area.x + area.width && area.x < label.x + label.width)
            return true;
    }
    return false;
}

/* Beside the cursor, on the side away from the figure: the lamps that a waypoint there lights. */
static void draw_count(Canvas *scene, const Labels *labels, const Patrol *patrol, Spot cursor,
                       int count)
{
    char text[LABEL_SIZE];
    int width = snprintf(text, sizeof text, " %d/%d ", count, patrol->lamps.count);
    Area beside = area_grown(labels_extent(labels, cursor), 2, 0);
    int left = beside.x - width, right = beside.x + beside.width;
    bool on_left = cursor.x < GRID_WIDTH / 2 ? left >= 0 : right + width > scene->width;
    Area tag = {on_left ? left : right, beside.y, width, 1};
    while (crowded(labels, patrol, tag))
        tag.x += on_left ? -1 : 1;
    canvas_text(scene, tag.x, tag.y,
                count >= patrol_lamps_needed(patrol) ? lit(GOLD) : mark_badge(RGB(0, 2, 0)), text);
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Patrol *patrol = state;
    const Studio *studio = view->ui;
    const Gripper *gripper = &studio->gripper;
    const Trial *trial = trial_at_cursor(view, patrol);
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    nocturne_draw(&scene, &sheet, patrol, trial, view->slow);
    draw_sparks(&scene, &sheet, patrol);
    Labels labels = {.sheet = sheet};
    add_waypoints(&labels, patrol, gripper);
    labels_draw(&labels, &scene);
    draw_drone(&scene, &sheet, patrol);
    if (!view->watching)
        labels_draw_cursor(&labels, &scene, gripper);
    if (trial || (gripper->grip && !patrol_stars(patrol)))
        draw_count(&scene, &labels, patrol, gripper->cursor,
                   trial ? trial->lit_count : patrol->lit_count);
    if (!patrol_stars(patrol))
        nocturne_draw_dark_lamps(&scene, &sheet, patrol, trial, view->slow);
    if (view->preview)
        return;

    const char *refusal = gripper_refusal(gripper, &patrol->editor);
    if (refusal)
        canvas_centre(canvas, 0, RED | BOLD, "%s", refusal);
    else if (studio->hint_refused)
        canvas_centre(canvas, 0, HINTED | BOLD, "One hint to a figure. It takes the %s brush.",
                      brushes[patterns[patrol->figure].brush].name);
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
    chrome->keys = gripper_keys(&((const Studio *)view->ui)->gripper, &patrol->editor,
                                "{move} move  {act} lay  {m} snap  {i} hint  {f} {b} figures",
                                "{move} move  {act} carry  {x} delete  {i} hint  {f} figure");
}

static void cursor_fields(void *ui, Fields *fields)
{
    gripper_fields(&((Studio *)ui)->gripper, fields);
}

const Display patrol_display = {.size = sizeof(Studio),
                                .interpret = interpret,
                                .draw = draw,
                                .chrome = chrome,
                                .follow = follow,
                                .fields = cursor_fields};
