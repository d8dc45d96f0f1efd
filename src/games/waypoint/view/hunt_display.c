/* The hunt mode's keys and clicks, and its picture. */
#include <stdio.h>

#include "../rules/hunt.h"
#include "craft.h"
#include "displays.h"
#include "landform.h"
#include "ttyarcade/widgets.h"
#include "weather.h"

#define FORESIGHT (5 * TICK_RATE)
#define FORESIGHT_STRIDE 3 /* ticks */

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    (void)state;
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG) {
        Sheet sheet = sheet_for(view);
        Spot spot = spot_clamped(sheet_square_at(&sheet, input->x, input->y));
        *move = (Move){.kind = HUNT_PLACE, .args = {spot.x, spot.y}};
    } else if (key_is_direction(key)) {
        *move = (Move){.kind = HUNT_STEP, .args = {key_rightward(key), key_downward(key)}};
    } else if (key == K_ACT) {
        move->kind = HUNT_TO_STAR;
    }
    return move->kind != 0;
}

/* As far as the waypoint; or on through its turn there, if that ends in a crash. */
static void draw_way(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    Vec3 places[FORESIGHT + 1] = {hunt->drone.place};
    Drone drone = hunt->drone;
    int count = 0, arrival = FORESIGHT, turn = hunt_is_lesson(hunt) ? 0 : TICK_RATE;
    bool safe = true;
    while (safe && count < min_int(arrival + turn, FORESIGHT)) {
        safe = hunt_fly(hunt, &drone);
        places[++count] = drone.place;
        if (hunt_has_arrived(hunt, &drone))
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
    static const char *const stars[] = {"\\|/\n-*-\n/|\\",
                                        "\\  |  /\n \\ | /\n--(*)--\n / | \\\n/  |  \\"};
    int large = sheet->large;
    for (int i = 0; i < hunt->stars.count; i++) {
        Spot cell = sheet_cell(sheet, spot_middle(hunt->stars.points[i].spot));
        canvas_sprite(scene, cell.x - 1 - 2 * large, cell.y - 1 - large, GOLD | BOLD, stars[large]);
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

static void draw_bay(LandformCache *landform, const Hunt *hunt, Canvas *scene, const Sheet *sheet)
{
    Map map = bay;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            map.tiles[y][x] = hunt_tile(hunt, (Spot){x, y});
    landform_draw(landform, scene, sheet, &map);
}

static void draw_scene(const View *view, const Hunt *hunt, Canvas *canvas)
{
    LandformCache *landform = view->ui;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    draw_bay(landform, hunt, &scene, &sheet);
    weather_draw(&scene, &sheet, &landform->terrain, bay.district);
    if (hunt->phase == HUNT_FLYING)
        draw_way(&scene, &sheet, hunt);
    draw_stars(&scene, &sheet, hunt);
    if (hunt->phase == HUNT_FLYING) {
        Spot cell = sheet_cell(&sheet, spot_middle(hunt->waypoint));
        canvas_text(&scene, cell.x - 1, cell.y, lit(gear_inks[GEAR_MEDIUM]), "(+)");
    }
    for (int i = 0; i < hunt->seeker_count; i++)
        draw_seeker(&scene, &sheet, &hunt->seekers[i]);
    if (hunt->phase >= HUNT_WRECKED)
        craft_draw_wreck(&scene, &sheet, &hunt->drone, hunt->rest);
    else
        craft_draw(&scene, &sheet,
                   (Craft){.place = hunt->drone.place, .heading = hunt->drone.heading});
}

/* Or NULL, once there is nothing left to teach. */
static const char *lesson(const Hunt *hunt)
{
    if (hunt->round == 1)
        return "Gather the stars. The drone flies to your waypoint, and waits there.";
    if (hunt->round == 2)
        return "Red seekers chase you, but turn badly. Put a rock between you and them.";
    if (hunt->round == HUNT_LESSONS + 1 && hunt->phase == HUNT_READY)
        return "Now for real: the drone never stops, and a crash costs a life.";
    return NULL;
}

static const char *loss(const Hunt *hunt)
{
    if (hunt_is_lesson(hunt))
        return "No life lost yet. {act} flies straight; {move} go round.";
    return hunt->lives > 1 ? "Two lives left." : hunt->lives ? "One life left." : "No lives left.";
}

static void draw_news(Canvas *canvas, const Hunt *hunt)
{
    int bounty = hunt_bounty(hunt->wrecks);
    if (hunt->phase == HUNT_CLEARED && bounty)
        canvas_centre(canvas, 0, lit(SERVED), " Round %d clear, and %d for seekers! ", hunt->round,
                      bounty);
    else if (hunt->phase == HUNT_CLEARED)
        canvas_centre(canvas, 0, lit(SERVED), " Round %d clear! ", hunt->round);
    else if (hunt->phase >= HUNT_WRECKED)
        canvas_centre(canvas, 0, mark_alarm(), " Down! %s ", loss(hunt));
    else if (bounty && hunt_is_lesson(hunt))
        canvas_centre(canvas, 0, GOLD | BOLD, "Seeker wrecked! The last star banks a bounty of %d.",
                      bounty);
    else if (bounty)
        canvas_centre(canvas, 0, GOLD | BOLD,
                      "Bounty %d: the last star banks it. One more wreck makes it %d.", bounty,
                      hunt_bounty(hunt->wrecks + 1));
    else if (lesson(hunt))
        canvas_centre(canvas, 0, PLAIN, "%s", lesson(hunt));
    else if (hunt->phase == HUNT_READY)
        canvas_centre(canvas, 0, PLAIN, "Round %d. Move the waypoint to take off.", hunt->round);
    else
        canvas_centre(canvas, 0, DIM, "Stars to go: %d", hunt->stars.count);
}

/* The lives, and unless there are cards for it, the way to the next rank. */
static void draw_dials(Canvas *row, const Sheet *sheet, const Hunt *hunt)
{
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_text(row, 1, 0, PLAIN, "Lives ");
    for (int life = 0; life < HUNT_LIVES; life++)
        x = canvas_text(row, x, 0, life < hunt->lives ? CHALK | BOLD : DIM,
                        life < hunt->lives ? "#@> " : " x  ");
    if (sheet->info.width)
        return;
    int rank = min_int(hunt_rank(hunt) + 1, HUNT_RANK_COUNT - 1), end = row->width - 18;
    meter(row, x + 2, 0, end - x - 3, GOLD, fmin((double)hunt->score / hunt_ranks[rank].points, 1));
    canvas_print(row, end, 0, GOLD, "%s at %d", hunt_ranks[rank].name, hunt_ranks[rank].points);
}

/* A window with room for cards shows the ranks still to be won. */
static void draw_ranks(Canvas *canvas, const Sheet *sheet, const Hunt *hunt)
{
    for (int rank = 1; rank < HUNT_RANK_COUNT; rank++) {
        Canvas card = sheet_card(sheet, canvas, rank - 1);
        int from = hunt_ranks[rank - 1].points, to = hunt_ranks[rank].points;
        canvas_text(&card, 0, 0, hunt->score >= to ? GOLD | BOLD : BOLD, hunt_ranks[rank].name);
        meter(&card, 0, 1, card.width - 1, GOLD,
              clamp((double)(hunt->score - from) / (to - from), 0, 1));
        canvas_print(&card, 0, 2, DIM, "%d points", to);
    }
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Hunt *hunt = state;
    Sheet sheet = sheet_for(view);
    draw_scene(view, hunt, canvas);
    if (view->preview)
        return;
    Canvas row = canvas_view(canvas, 0, sheet.dial_row, canvas->width, 1);
    draw_news(canvas, hunt);
    draw_dials(&row, &sheet, hunt);
    draw_ranks(canvas, &sheet, hunt);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Hunt *hunt = state;
    Sheet sheet = sheet_for(view);
    Spot drone = sheet_cell(&sheet, spot_middle(spot_clamped(spot_under(hunt->drone.place))));
    chrome->focus_x = sheet.scene.x + drone.x;
    chrome->focus_y = sheet.scene.y + drone.y;
    chrome->mouse = MOUSE_DRAGS;
    snprintf(chrome->line, sizeof chrome->line, "Round %d  %s", hunt->round,
             hunt_ranks[hunt_rank(hunt)].name);
    chrome->keys = "{move} move the waypoint  {act} to the nearest star";
}

const Display hunt_display = {
    .size = sizeof(LandformCache), .interpret = interpret, .draw = draw, .chrome = chrome};
