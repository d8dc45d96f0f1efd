/* The star hunt's keys and clicks, and its picture. */
#include <stdio.h>

#include "craft.h"
#include "lookout.h"
#include "ttyarcade/widgets.h"
#include "weather.h"

#define FORESIGHT (5 * TICK_RATE)
#define FORESIGHT_STRIDE 3 /* ticks */
#define CARD_WIDTH 46
#define CARD_HEIGHT 11

static const struct {
    int points;
    const char *name;
} wings[] = {{0, "Cadet"}, {15, "Pilot"}, {40, "Navigator"}, {80, "Captain"}, {150, "Ace"}};

Move chase_interpret(const View *view, const Hunt *hunt, const Input *input)
{
    Sheet sheet = sheet_for(view);
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG)
        return edit_at(EDIT_LAY, 0, spot_clamped(sheet_square_at(&sheet, input->x, input->y)));
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (key_is_direction(key))
        return edit_at(EDIT_LAY, 0, hunt_stepped(hunt, key_rightward(key), key_downward(key)));
    switch (key) {
    case K_ACT: return edit_at(EDIT_LAY, 0, hunt_nearest_star(hunt));
    case K_ENTER: return (Move){.kind = PATROL_HUNT};
    case K_ESCAPE: return (Move){.kind = PATROL_PRACTISE};
    default: return (Move){0};
    }
}

/* As far as the waypoint; or on through its turn there, if that ends in a crash. */
static void draw_way(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    Vec3 places[FORESIGHT + 1] = {hunt->drone.place}, goal = spot_middle(hunt_waypoint(hunt));
    Drone drone = hunt->drone;
    int count = 0, arrival = FORESIGHT;
    bool safe = true;
    while (safe && count < min_int(arrival + TICK_RATE, FORESIGHT)) {
        safe = hunt_fly(hunt, &drone);
        places[++count] = drone.place;
        if (drone_within(&drone, goal, TRIGGER_RADIUS))
            arrival = min_int(arrival, count);
    }
    if (safe)
        count = max_int(arrival, TICK_RATE / 4);
    /* Strokes keep to the beat, or the line would flicker as the drone moves along it. */
    for (int from = 0, to; from < count; from = to) {
        to = min_int(from + FORESIGHT_STRIDE - (hunt->beat + from) % FORESIGHT_STRIDE, count);
        mark_stroke(scene, sheet, places[from], places[to],
                    (safe ? gear_inks[GEAR_MEDIUM] : WAITING) | BOLD, false);
    }
    Spot end = sheet_cell(sheet, drone.place);
    if (!safe)
        canvas_text(scene, end.x - 1, end.y, mark_alarm(), ">X<");
}

static void draw_stars(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    static const char *const stars[2][2] = {
        {"\\|/\n-*-\n/|\\", " |\n-*-\n |"},
        {"\\  |  /\n \\ | /\n--(*)--\n / | \\\n/  |  \\", "   |\n \\ | /\n--(*)--\n / | \\\n   |"}};
    int large = sheet->large;
    for (int i = 0; i < hunt->stars.count; i++) {
        Spot star = hunt->stars.points[i].spot, cell = sheet_cell(sheet, spot_middle(star));
        bool winking = hunt->phase != HUNT_FLYING && (hunt->beat / (TICK_RATE / 4) + i) % 4 == 0;
        canvas_sprite(scene, cell.x - 1 - 2 * large, cell.y - 1 - large, GOLD | BOLD,
                      stars[large][winking]);
        canvas_put(scene, cell.x, cell.y, lit(GOLD), '*');
    }
    if (hunt->sparkle)
        craft_draw_burst(scene, sheet, spot_middle(hunt->taken), HUNT_SPARKLE_TICKS - hunt->sparkle,
                         GOLD);
}

static void draw_seeker(Canvas *scene, const Sheet *sheet, const Seeker *seeker)
{
    Spot cell = sheet_cell(sheet, seeker->drone.place);
    if (seeker->wreck) {
        craft_draw_blast(scene, sheet, seeker->drone.place, seeker->wreck, 1.8);
        return;
    }
    if (seeker->warning) {
        canvas_text(scene, clamp_int(cell.x - 2, 0, scene->width - 5), cell.y, mark_alarm(),
                    " !!! ");
        return;
    }
    for (int i = SEEKER_WAKE - 1; i > 0; i--)
        mark_stroke(scene, sheet, seeker->wake[i], seeker->wake[i - 1], DANGER | BOLD, false);
    craft_draw_seeker(scene, sheet, &seeker->drone);
}

static void draw_bay(Lookout *lookout, const Hunt *hunt, Canvas *scene, const Sheet *sheet)
{
    Map map = hunt_bay;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            map.tiles[y][x] = hunt_tile(hunt, (Spot){x, y});
    landform_draw(&lookout->landform, scene, sheet, &map);
}

static void draw_scene(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Lookout *lookout = view->ui;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    draw_bay(lookout, hunt, &scene, &sheet);
    weather_draw(&scene, &sheet, &lookout->landform.terrain, hunt_bay.district);
    if (hunt->phase == HUNT_FLYING)
        draw_way(&scene, &sheet, hunt);
    draw_stars(&scene, &sheet, hunt);
    if (hunt->phase == HUNT_FLYING) {
        Spot cell = sheet_cell(&sheet, spot_middle(hunt_waypoint(hunt)));
        canvas_text(&scene, cell.x - 1, cell.y, lit(gear_inks[GEAR_MEDIUM]), "(+)");
    }
    for (int i = 0; i < hunt->seeker_count; i++)
        draw_seeker(&scene, &sheet, &hunt->seekers[i]);
    if (hunt->phase == HUNT_WRECKED)
        craft_draw_wreck(&scene, &sheet, &hunt->drone, hunt->rest);
    else if (hunt->phase != HUNT_OVER)
        craft_draw(&scene, &sheet,
                   (Craft){hunt->drone.place, hunt->drone.heading,
                           .spin = hunt->phase == HUNT_READY ? hunt->beat / 8 : 0});
}

static void draw_news(Canvas *canvas, const Hunt *hunt)
{
    if (hunt->phase == HUNT_CLEARED && hunt->bounty)
        canvas_centre(canvas, 0, lit(SERVED), " Round %d clear, and %d for seekers! ", hunt->round,
                      hunt->bounty);
    else if (hunt->phase == HUNT_CLEARED)
        canvas_centre(canvas, 0, lit(SERVED), " Round %d clear! ", hunt->round);
    else if (hunt->phase == HUNT_WRECKED)
        canvas_centre(canvas, 0, mark_alarm(), " Down! %s ",
                      hunt->lives > 1 ? "Two lives left."
                      : hunt->lives   ? "One life left."
                                      : "That was the last life.");
    else if (hunt->phase == HUNT_READY)
        canvas_centre(canvas, 0, PLAIN,
                      "Gather every star. Move the waypoint to take off: the drone never stops.");
    else if (hunt->phase == HUNT_FLYING && hunt->bounty)
        canvas_centre(canvas, 0, GOLD | BOLD,
                      "Bounty +%d: the last star pays it, and a crash loses it.", hunt->bounty);
    else if (hunt->phase == HUNT_FLYING && hunt->round <= 2)
        canvas_centre(canvas, 0, PLAIN,
                      "Seekers swing wider than you. Lure them into a rock, or into each other.");
    else if (hunt->phase == HUNT_FLYING)
        canvas_centre(canvas, 0, PLAIN, "Stars to go: %d", hunt->stars.count);
}

static int wings_for(int points)
{
    int rank = 0;
    while (rank + 1 < COUNT(wings) && points >= wings[rank + 1].points)
        rank++;
    return rank;
}

/* The lives, and unless there are cards for it, the way to the next rank. */
static void draw_dials(Canvas *row, const Sheet *sheet, const Hunt *hunt)
{
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_text(row, 1, 0, PLAIN, "Lives ");
    for (int life = 0; life < HUNT_LIVES; life++)
        x = canvas_text(row, x, 0, life < hunt->lives ? CHALK | BOLD : DIM,
                        life < hunt->lives ? "]=> " : " x  ");
    if (sheet->info.width)
        return;
    int rank = min_int(wings_for(hunt->run) + 1, COUNT(wings) - 1), end = row->width - 18;
    meter(row, x + 2, 0, end - x - 3, GOLD, fmin((double)hunt->run / wings[rank].points, 1));
    canvas_print(row, end, 0, GOLD, "%s at %d", wings[rank].name, wings[rank].points);
}

/* A window with room for cards shows the ranks still to be won. */
static void draw_ranks(Canvas *canvas, const Sheet *sheet, const Hunt *hunt)
{
    for (int rank = 1; rank < COUNT(wings); rank++) {
        Canvas card = sheet_card(sheet, canvas, rank - 1);
        int from = wings[rank - 1].points, to = wings[rank].points;
        canvas_text(&card, 0, 0, hunt->run >= to ? GOLD | BOLD : BOLD, wings[rank].name);
        meter(&card, 0, 1, card.width - 1, GOLD,
              clamp((double)(hunt->run - from) / (to - from), 0, 1));
        canvas_print(&card, 0, 2, DIM, "%d points", to);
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
    canvas_centre(&card, 6, BOLD, "%s: %d point%s, to round %d", wings[rank].name, hunt->run,
                  hunt->run == 1 ? "" : "s", hunt->round);
    if (hunt->run > hunt->to_beat)
        canvas_centre(&card, 7, SERVED | BOLD, "A new best!");
    else
        canvas_centre(&card, 7, DIM, "Your best is %d", hunt->to_beat);
    if (rank + 1 < COUNT(wings))
        canvas_centre(&card, 8, PLAIN, "%s takes %d", wings[rank + 1].name, wings[rank + 1].points);
    canvas_centre(canvas, foot, PLAIN, " {enter} hunt again   {escape} sandbox ");
}

void chase_draw(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Sheet sheet = sheet_for(view);
    draw_scene(view, hunt, canvas);
    if (view->preview)
        return;
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_news(canvas, hunt);
    draw_dials(&row, &sheet, hunt);
    draw_ranks(canvas, &sheet, hunt);
    if (hunt->phase == HUNT_OVER)
        draw_result(view, canvas, hunt);
}

void chase_chrome(const View *view, const Hunt *hunt, Chrome *chrome)
{
    if (hunt->phase == HUNT_OVER)
        chrome->focus_y = result_focus(view);
    snprintf(chrome->line, sizeof chrome->line, "Round %d  Points %d  Best %d", hunt->round,
             hunt->run, max_int(hunt->to_beat, hunt->run));
    chrome->keys = hunt->phase == HUNT_OVER
                       ? "{enter} hunt again  {escape} sandbox"
                       : "{move} waypoint  {act} to nearest star  {escape} sandbox";
}
