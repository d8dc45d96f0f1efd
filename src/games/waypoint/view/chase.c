/* The star hunt's keys and clicks, and its picture. */
#include <stdio.h>

#include "labels.h"
#include "lookout.h"
#include "marks.h"
#include "ttyarcade/widgets.h"
#include "weather.h"

#define FORESIGHT (20 * TICK_RATE)
#define HURRY_TICKS (4 * TICK_RATE)
#define CARD_WIDTH 46
#define CARD_HEIGHT 11

static const struct {
    int stars;
    const char *name;
} wings[] = {{0, "Cadet"}, {12, "Pilot"}, {25, "Navigator"}, {50, "Captain"}, {90, "Ace"}};

/* The hunt as it will be once the drone has flown its waypoints, or has crashed on the way. Each
 * place that it passes is marked on the scene, if there is one. */
static bool foresee(Hunt *hunt, Canvas *scene, const Sheet *sheet, Style style, char glyph)
{
    for (int tick = 0; tick < FORESIGHT && hunt->way.count; tick++) {
        if (!hunt_fly(hunt))
            return false;
        Spot cell = sheet_cell(sheet, hunt->drone.place);
        if (scene)
            canvas_put(scene, cell.x, cell.y, style, glyph);
    }
    return true;
}

/* Of those that the waypoints leave, the nearest to their end; and from one of them, the next. */
static Spot next_star(const Hunt *hunt, const Sheet *sheet, Spot cursor)
{
    Hunt end = *hunt;
    foresee(&end, NULL, sheet, PLAIN, 0);
    int on = route_find(&end.stars, cursor);
    if (on >= 0 && route_find(&hunt->way, cursor) < 0)
        return end.stars.points[(on + 1) % end.stars.count].spot;
    Spot from = hunt->way.count ? hunt->way.points[hunt->way.count - 1].spot
                                : spot_under(hunt->drone.place);
    double least = INFINITY;
    for (int i = 0; i < end.stars.count; i++) {
        Spot star = end.stars.points[i].spot;
        if (route_find(&hunt->way, star) < 0 && spot_distance(from, star) < least) {
            least = spot_distance(from, star);
            cursor = star;
        }
    }
    return cursor;
}

/* Those that the waypoints will gather are green. */
static void add_stars(Labels *labels, const Hunt *hunt, const Hunt *end)
{
    for (int i = 0; i < hunt->stars.count; i++) {
        Spot star = hunt->stars.points[i].spot;
        bool due = route_find(&end->stars, star) < 0;
        labels_add_sprite(labels, star, 1, mark_house(due),
                          labels->sheet.large ? "\\ | /\n--*--\n/ | \\" : "\\|/\n-*-\n/|\\");
    }
}

Move chase_interpret(View *view, const Hunt *hunt, const Input *input)
{
    Gripper *gripper = &((Lookout *)view->ui)->gripper;
    Labels labels = {.sheet = sheet_for(view)};
    add_stars(&labels, hunt, hunt);
    Input aimed = labels_aim(&labels, *input);
    Spot mouse = sheet_square_at(&labels.sheet, aimed.x, aimed.y);
    if (input->kind == INPUT_CLICK && spot_on_grid(mouse)) {
        gripper->cursor = mouse;
        return input->shift ? (Move){.kind = EDIT_UNDO} : edit_at(EDIT_LAY, 0, mouse);
    }
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key_is_direction(key))
        gripper->cursor = gripper_stepped(gripper, input);
    switch (key) {
    case K_TAB:
    case 'g': gripper->cursor = next_star(hunt, &labels.sheet, gripper->cursor); return (Move){0};
    case K_ACT: return edit_at(EDIT_LAY, 0, gripper->cursor);
    case K_ERASE:
    case 'x':
    case 'u': return (Move){.kind = EDIT_UNDO};
    case 'c': return (Move){.kind = EDIT_CLEAR};
    case K_ENTER: return (Move){.kind = PATROL_HUNT};
    case K_ESCAPE: return (Move){.kind = PATROL_PRACTISE};
    default: return (Move){0};
    }
}

static void draw_bay(Lookout *lookout, const Hunt *hunt, Canvas *scene, const Sheet *sheet)
{
    Map map = hunt_bay;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            map.tiles[y][x] = hunt_tile(hunt, (Spot){x, y});
    landform_draw(&lookout->landform, scene, sheet, &map);
}

/* Returns whether the waypoints are safe to fly. */
static bool draw_scene(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Lookout *lookout = view->ui;
    Labels labels = {.sheet = sheet_for(view)};
    const Sheet *sheet = &labels.sheet;
    Canvas scene = area_canvas(canvas, sheet->scene);
    draw_bay(lookout, hunt, &scene, sheet);
    bool aiming = hunt_takes_waypoints(hunt) && !view->watching;
    Hunt trial = *hunt, end = *hunt;
    hunt_lay(&trial, lookout->gripper.cursor);
    if (aiming && !foresee(&trial, &scene, sheet, CHARCOAL, '.')) {
        Spot cell = sheet_cell(sheet, trial.drone.place);
        canvas_put(&scene, cell.x, cell.y, mark_alarm(), 'x');
    }
    bool safe = foresee(&end, &scene, sheet, mark_ribbon(GEAR_FAST), 'o');
    add_stars(&labels, hunt, &end);
    if (!safe)
        labels_add_sprite(&labels, spot_clamped(spot_under(end.drone.place)), 0, mark_alarm(),
                          ">X<");
    for (int i = 0; i < hunt->way.count; i++)
        if (route_find(&hunt->stars, hunt->way.points[i].spot) < 0)
            labels_add_sprite(&labels, hunt->way.points[i].spot, 0,
                              mark_badge(gear_inks[GEAR_FAST]), "()");
    labels_draw(&labels, &scene);
    weather_draw(&scene, sheet, &lookout->landform.terrain, hunt_bay.district);
    if (hunt->phase == HUNT_WRECKED)
        mark_wreck(&scene, sheet, &hunt->drone, hunt->rest);
    else if (hunt->phase != HUNT_OVER)
        mark_drone(&scene, sheet, hunt->drone.place, false, false);
    if (aiming)
        labels_draw_cursor(&labels, &scene, &(Gripper){.cursor = lookout->gripper.cursor});
    return safe;
}

static void draw_news(Canvas *canvas, const Hunt *hunt, bool safe)
{
    if (hunt->phase == HUNT_CLEARED)
        canvas_centre(canvas, 0, lit(SERVED), " Round %d clear, with %.1f s to spare! ",
                      hunt->round, hunt->fuse * TICK_SECONDS);
    else if (hunt->phase == HUNT_WRECKED || hunt->phase == HUNT_LATE)
        canvas_centre(canvas, 0, mark_alarm(), " %s %s ",
                      hunt->phase == HUNT_LATE ? "Out of time!" : "Crashed!",
                      hunt->lives > 1 ? "Two lives left."
                      : hunt->lives   ? "One life left."
                                      : "That was the last life.");
    else if (!safe)
        canvas_centre(canvas, 0, RED | BOLD,
                      "It will crash! {x} takes back a waypoint, and {c} stops the drone.");
    else if (hunt->phase == HUNT_READY)
        canvas_centre(canvas, 0, PLAIN,
                      "Lay waypoints to every star, round the rocks. The first starts the clock.");
    else if (hunt->phase == HUNT_FLYING && hunt->round <= 2)
        canvas_centre(canvas, 0, PLAIN,
                      "Lay the next while it flies. Green stars are on its way already.");
    else if (hunt->phase == HUNT_FLYING)
        canvas_centre(canvas, 0, PLAIN, "%d star%s to go", hunt->stars.count,
                      hunt->stars.count == 1 ? "" : "s");
}

static void draw_clock(Canvas *row, const Hunt *hunt)
{
    Colour ink = hunt->fuse <= HURRY_TICKS ? RGB(5, 1, 1) : GOLD;
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_text(row, 1, 0, PLAIN, "Lives ");
    for (int life = 0; life < HUNT_LIVES; life++)
        x = canvas_text(row, x, 0, life < hunt->lives ? lit(DRONE) : DIM,
                        life < hunt->lives ? ">@<" : " x ") +
            1;
    x = canvas_print(row, x + 2, 0, ink | BOLD, "%2d s ", seconds_in(hunt->fuse));
    meter(row, x, 0, row->width - x - 12, ink, (double)hunt->fuse / hunt_round_ticks(hunt));
    canvas_print(row, row->width - 10, 0, PLAIN, "speed %d", hunt_speed(hunt));
}

static int wings_for(int stars)
{
    int rank = 0;
    while (rank + 1 < COUNT(wings) && stars >= wings[rank + 1].stars)
        rank++;
    return rank;
}

/* A window with room for cards shows the ranks still to be won. */
static void draw_ranks(Canvas *canvas, const Sheet *sheet, const Hunt *hunt)
{
    for (int rank = 1; rank < COUNT(wings); rank++) {
        Canvas card = sheet_card(sheet, canvas, rank - 1);
        int from = wings[rank - 1].stars, to = wings[rank].stars;
        canvas_text(&card, 0, 0, hunt->run >= to ? GOLD | BOLD : BOLD, wings[rank].name);
        meter(&card, 0, 1, card.width - 1, GOLD,
              clamp((double)(hunt->run - from) / (to - from), 0, 1));
        canvas_print(&card, 0, 2, DIM, "%d stars", to);
    }
}

/* Panels open two rows below a focus in the upper half, so the result ends one row below it. */
static int result_focus(const View *view)
{
    return view->height / 2 - 1;
}

static void draw_result(const View *view, Canvas *canvas, const Hunt *hunt)
{
    int foot = result_focus(view) + 1;
    Canvas card = panel_at(canvas, (view->width - CARD_WIDTH) / 2, foot + 1 - CARD_HEIGHT,
                           CARD_WIDTH, CARD_HEIGHT, GOLD, "Star hunt");
    int rank = wings_for(hunt->run);
    canvas_sprite(&card, card.width / 2 - 14, 0, GOLD | BOLD,
                  "______       /\\       ______\n"
                  "'.====\\  ___/**\\___  /====.'\n"
                  "  '.===\\ '.******.' /===.'\n"
                  "    '--'  /**/\\**\\  '--'\n"
                  "         /.-'  '-.\\");
    canvas_centre(&card, 6, BOLD, "%s: %d star%s, to round %d", wings[rank].name, hunt->run,
                  hunt->run == 1 ? "" : "s", hunt->round);
    if (hunt->run > hunt->to_beat)
        canvas_centre(&card, 7, SERVED | BOLD, "A new best!");
    else
        canvas_centre(&card, 7, DIM, "Your best is %d", hunt->to_beat);
    if (rank + 1 < COUNT(wings))
        canvas_centre(&card, 8, PLAIN, "%s takes %d", wings[rank + 1].name, wings[rank + 1].stars);
    canvas_centre(canvas, foot, PLAIN, " {enter} hunt again   {escape} sandbox ");
}

void chase_draw(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Sheet sheet = sheet_for(view);
    bool safe = draw_scene(view, hunt, canvas);
    if (view->preview)
        return;
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_news(canvas, hunt, safe);
    draw_clock(&row, hunt);
    draw_ranks(canvas, &sheet, hunt);
    if (hunt->phase == HUNT_OVER)
        draw_result(view, canvas, hunt);
}

void chase_chrome(const View *view, const Hunt *hunt, Chrome *chrome)
{
    if (hunt->phase == HUNT_OVER)
        chrome->focus_y = result_focus(view);
    snprintf(chrome->line, sizeof chrome->line, "Round %d  Stars %d  Best %d", hunt->round,
             hunt->run, max_int(hunt->to_beat, hunt->run));
    chrome->keys = hunt->phase == HUNT_OVER
                       ? "{enter} hunt again  {escape} sandbox"
                       : "{move} move  {act} lay  {g} to star  {x} undo  {escape} leave";
}
