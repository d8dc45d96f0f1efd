/* The hunt mode's keys and clicks, and its picture. */
#include <stdio.h>
#include <string.h>

#include "craft.h"
#include "displays.h"
#include "finale.h"
#include "foes.h"
#include "gate.h"
#include "hush.h"
#include "places.h"
#include "theme.h"
#include "weather.h"

#define BOLT RGB(2, 5, 2)
#define COVER RGB(0, 2, 0)

/* Caches, which are not saved. */
typedef struct {
    LandformCache landform;
    Hunt tried;            /* the wait for which the keys were last tried out */
    bool fatal[HUNT_KEYS]; /* which of them would cost a life */
    int cover;             /* which of them hides the drone, or -1 */
    char loss[32];         /* that flying on to the waypoint would bring, or "" */
} Cockpit;

static Spot step_goal(const Hunt *hunt, int nth)
{
    return hunt_stride(hunt_step_origin(hunt), hunt_keys[nth].args[0], hunt_keys[nth].args[1]);
}

/* Less all that goes on changing while the drone waits, none of which can harm it. */
static void freeze(Hunt *frozen, const Hunt *hunt)
{
    memcpy(frozen, hunt, sizeof *hunt);
    frozen->glow = 0;
    for (int i = 0; i < frozen->seeker_count; i++)
        if (frozen->seekers[i].wreck)
            frozen->seekers[i] = (Seeker){.wreck = 1};
}

/* Each arrow takes a whole flight to try, so that is done once in a wait. */
static void try_steps(Cockpit *cockpit, const Hunt *hunt)
{
    Hunt then;
    freeze(&then, hunt);
    if (!memcmp((const char *)&then, (const char *)&cockpit->tried, sizeof then))
        return;
    freeze(&cockpit->tried, hunt);
    for (int i = 0; i < HUNT_KEYS; i++) {
        then = *hunt;
        cockpit->fatal[i] = !hunt_survives(&then, &hunt_keys[i]);
    }
    cockpit->cover = hunt_cover_key(hunt);
    then = *hunt;
    *cockpit->loss = 0;
    if (!hunt_survives(&then,
                       &(Move){.kind = HUNT_PLACE, .args = {hunt->waypoint.x, hunt->waypoint.y}}))
        hunt_describe_loss(&then, cockpit->loss, sizeof cockpit->loss);
}

/* A way that crashes takes a second click on the same square, which a drag never is. */
static int aimed_move(const Hunt *hunt, Spot spot, bool click)
{
    if (hunt_is_poised(hunt) && spot_equal(spot, hunt->waypoint))
        return click ? HUNT_PLACE : HUNT_POISE;
    HuntWay way;
    hunt_foresee(hunt, spot, &way);
    return way.safe ? HUNT_VENTURE : HUNT_POISE;
}

/* An arrow that would hit something has to be pressed again, as a click has. In flight no X gives
 * warning, so a key that would cost a life only ends the flight. */
static Move keyed_move(const Hunt *hunt, Move key)
{
    Hunt then = *hunt;
    if (hunt_survives(&then, &key))
        return key;
    if (hunt->phase == HUNT_FLYING)
        return (Move){.kind = HUNT_HURRY};
    Spot spot = hunt_stride(hunt_step_origin(hunt), key.args[0], key.args[1]);
    if (key.kind == HUNT_STEP && aimed_move(hunt, spot, true) == HUNT_POISE)
        return (Move){.kind = HUNT_POISE, .args = {spot.x, spot.y}};
    return key;
}

/* The cells that mark where that key hides the drone. */
static Area cover_area(const Sheet *sheet, const Hunt *hunt, int key)
{
    Spot spot = key == HUNT_ARROWS ? hunt_square(hunt->drone.place) : step_goal(hunt, key);
    Spot cell = sheet_cell(sheet, spot_middle(spot));
    return area_grown((Area){cell.x, cell.y, 2, 1}, 2 + 2 * sheet->large, 1 + sheet->large);
}

/* A click anywhere on the mark to hide on stands for its key. */
static Move pointed_move(const View *view, const Hunt *hunt, const Input *input)
{
    Sheet sheet = sheet_for(view);
    bool click = input->kind == INPUT_CLICK;
    int cover = click && hunt->phase == HUNT_READY ? hunt_cover_key(hunt) : -1;
    if (cover >= 0 && area_has(cover_area(&sheet, hunt, cover), input->x - sheet.scene.x,
                               input->y - sheet.scene.y))
        return hunt_keys[cover];
    Spot spot = spot_clamped(sheet_square_at(&sheet, input->x, input->y));
    return (Move){.kind = aimed_move(hunt, spot, click), .args = {spot.x, spot.y}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG) {
        *move = pointed_move(view, state, input);
    } else if (key_is_direction(key)) {
        *move = keyed_move(
            state, (Move){.kind = HUNT_STEP, .args = {key_rightward(key), key_downward(key)}});
    } else if (key == K_ACT) {
        *move = keyed_move(state, (Move){.kind = HUNT_WAIT});
    }
    return move->kind != 0;
}

/* Returns the cell where it crashes, or NOWHERE. */
static Spot draw_way(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    HuntWay way;
    hunt_foresee(hunt, hunt->waypoint, &way);
    /* From the far end, or the line would flicker as the drone moves along it. */
    Quill quill = quill_down(scene, sheet, way.places[way.ticks]);
    for (int tick = way.ticks - 1; tick >= 0; tick--)
        quill_draw(&quill, way.places[tick], (way.safe ? gear_inks[GEAR_MEDIUM] : WAITING) | BOLD);
    Spot goal = sheet_cell(sheet, spot_middle(hunt->waypoint));
    canvas_text(scene, goal.x - 1, goal.y, gear_inks[GEAR_MEDIUM] | BOLD, "[+]");
    return way.safe ? NOWHERE : sheet_cell(sheet, way.places[way.ticks]);
}

static void draw_cover(Canvas *scene, const Sheet *sheet, const Hunt *hunt, int key)
{
    Area area = cover_area(sheet, hunt, key);
    Style style = RGB(4, 5, 4) | BOLD | PAPER(COVER);
    canvas_fill(scene, area.x, area.y, area.width, area.height, style, ' ');
    if (key != HUNT_ARROWS)
        canvas_text(scene, area.x + area.width / 2 - 2, area.y + area.height / 2, style, "hide");
}

/* Where each arrow would take the drone, or a cross if that would cost a life. */
static void draw_steps(const Cockpit *cockpit, Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    for (int i = 0; i < HUNT_ARROWS; i++) {
        Spot spot = step_goal(hunt, i), cell = sheet_cell(sheet, spot_middle(spot));
        if (spot_equal(spot, hunt_step_origin(hunt)) || route_find(&hunt->kegs, spot) >= 0 ||
            map_is_solid(map_tile(hunt_map(hunt), spot)))
            continue;
        if (cockpit->fatal[i])
            canvas_put(scene, cell.x, cell.y, mark_alarm(), 'X');
        else if (i != cockpit->cover && route_find(&hunt->stars, spot) < 0)
            canvas_put(scene, cell.x, cell.y, gear_inks[GEAR_MEDIUM] | BOLD, ">v<^"[i]);
    }
}

static void draw_prizes(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    static const char *const stars[] = {"\\|/\n"
                                        "-*-\n"
                                        "/|\\",
                                        "    A\n"
                                        "___/*\\___\n"
                                        "`.*****.'\n"
                                        " /*.^.*\\\n"
                                        "/.'   `.\\"};
    static const char *const bolts[] = {"  /|\n"
                                        " /:|_\n"
                                        "/_::/\n"
                                        "  |/",
                                        "    /|\n"
                                        "   /:|\n"
                                        "  /::|__\n"
                                        " /__:::/\n"
                                        "    |:/\n"
                                        "    |/"};
    int large = sheet->large;
    for (int i = 0; i < hunt->stars.count; i++)
        craft_draw_hull(scene, sheet, spot_middle(hunt->stars.points[i].spot), stars[large], false,
                        HIGHLIGHT | BOLD | (large ? 0 : PAPER(RGB(4, 3, 0))));
    for (int i = 0; i < hunt->kegs.count; i++)
        foes_draw_keg(scene, sheet, spot_middle(hunt->kegs.points[i].spot));
    for (int i = 0; i < hunt->bolts.count; i++)
        craft_draw_hull(scene, sheet, spot_middle(hunt->bolts.points[i].spot), bolts[large], false,
                        RGB(4, 5, 3) | PAPER(RGB(1, 4, 0)) | BOLD);
}

static void draw_winnings(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    int age = GLOW_TICKS - hunt->glow, lift = 2 + 2 * sheet->large;
    Spot cell = sheet_cell(sheet, spot_middle(hunt->taken));
    /* A wreck has its own fire. */
    if (hunt->seeker_count == seekers_alive(hunt))
        craft_draw_burst(scene, sheet, spot_middle(hunt->taken), age, GOLD);
    if (hunt->drone.place.y > hunt->taken.y)
        lift = -lift;
    if (hunt->glow)
        canvas_print(scene, cell.x - 1, clamp_int(cell.y + lift, 0, scene->height - 1), lit(GOLD),
                     " +%d ", hunt->prize);
}

static void draw_gates(Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    const Map *map = hunt_map(hunt);
    for (Spot at = {0}; at.y < GRID_HEIGHT; at.y++)
        for (at.x = 0; at.x < GRID_WIDTH; at.x++)
            if (map_is_gate(map_tile(map, at)))
                gate_draw_square(scene, sheet, map, at, map_blocks(map, at, hunt->clock));
}

static bool is_down(const Hunt *hunt)
{
    return hunt->phase == HUNT_WRECKED || !hunt->lives;
}

static bool is_choosing(const View *view, const Hunt *hunt)
{
    return hunt->phase == HUNT_READY && !view->watching;
}

static void draw_scene(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Cockpit *cockpit = view->ui;
    LandformCache *landform = &cockpit->landform;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    landform_draw(landform, &scene, &sheet, hunt_map(hunt));
    weather_draw(&scene, &sheet, &landform->terrain, hunt_map(hunt)->district);
    places_pave(&scene, &sheet, &landform->terrain, hunt->round);
    hush_scenery(&scene, landform, hunt);
    places_build(&scene, &sheet, hunt->round);
    draw_gates(&scene, &sheet, hunt);
    foes_draw_ground(&scene, &sheet, hunt);
    bool choosing = is_choosing(view, hunt);
    if (choosing)
        try_steps(cockpit, hunt);
    if (choosing && cockpit->cover >= 0)
        draw_cover(&scene, &sheet, hunt, cockpit->cover);
    Spot crash = (hunt->phase == HUNT_FLYING && !hunt->hover) || hunt_is_poised(hunt)
                     ? draw_way(&scene, &sheet, hunt)
                     : NOWHERE;
    if (!hunt_is_won(hunt))
        draw_prizes(&scene, &sheet, hunt);
    if (!spot_equal(crash, NOWHERE))
        canvas_text(&scene, crash.x - 1, crash.y, mark_alarm(), ">X<");
    foes_draw_fires(&scene, &sheet, hunt);
    if (hunt_is_won(hunt))
        finale_draw(&scene, &sheet, hunt);
    else if (is_down(hunt))
        craft_draw_wreck(&scene, &sheet, &hunt->drone, hunt->rest);
    else
        craft_draw(&scene, &sheet,
                   (Craft){hunt->drone.place, hunt->drone.heading, .boosted = hunt->charge});
    foes_draw_seekers(&scene, &sheet, hunt);
    draw_winnings(&scene, &sheet, hunt);
    /* Seekers lie over the drone, but never hide where it is. */
    Spot heart = sheet_cell(&sheet, hunt->drone.place);
    if (choosing && canvas_at(&scene, heart.x, heart.y).glyph != '@')
        canvas_put(&scene, heart.x, heart.y, lit(CHALK), '@');
    if (choosing)
        draw_steps(cockpit, &scene, &sheet, hunt);
}

/* Once the drone has stopped and can turn on the spot, the way may be clear after all. */
static void draw_warning(Canvas *canvas, Cockpit *cockpit, const Hunt *hunt)
{
    HuntWay way;
    hunt_foresee(hunt, hunt->waypoint, &way);
    try_steps(cockpit, hunt);
    if (!way.safe)
        canvas_centre(canvas, 0, lit(WAITING),
                      " That way hits %s. Click again, or press again, to risk it. ",
                      hunt_obstacle(hunt, way.places[way.ticks]));
    else if (*cockpit->loss)
        canvas_centre(canvas, 0, lit(WAITING),
                      " Look out! Fly on, and you are c%s. Go another way. ", cockpit->loss + 1);
    else
        canvas_centre(canvas, 0, lit(WAITING), " Stopped short of a trap. Click again to fly on. ");
}

static void draw_news(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Cockpit *cockpit = view->ui;
    char loss[32];
    hunt_describe_loss(hunt, loss, sizeof loss);
    if (is_down(hunt))
        canvas_centre(canvas, 0, mark_alarm(), " %s! Lives left: %d ", loss, hunt->lives);
    else if (hunt_is_won(hunt))
        canvas_centre(canvas, 0, lit(GOLD), " The Warden is down! The skies are yours. ");
    else if (!hunt_is_steerable(hunt))
        canvas_centre(canvas, 0, lit(SERVED), " Clear in %d against a par of %d: +%d.%s On to %s. ",
                      hunt->moves, hunt_stage(hunt)->par, hunt_par_points(hunt),
                      hunt->round % LAND_STAGES ? "" : " A life!", journey[hunt->round].map.name);
    else if (hunt_is_poised(hunt))
        draw_warning(canvas, cockpit, hunt);
    else if (hunt->hits && hunt->seekers[0].warning && hunt->glow)
        canvas_centre(canvas, 0, lit(GOLD), " A hit! It reels, and calls up its owls. ");
    else if (is_choosing(view, hunt) && cockpit->fatal[HUNT_ARROWS])
        canvas_centre(canvas, 0, mark_alarm(), " Move! If you wait here, you are caught. ");
    else if (hunt->glow && hunt->haul > 1)
        canvas_centre(canvas, 0, lit(GOLD), " %d at once! +%d ", hunt->haul, hunt->prize);
    else if (is_choosing(view, hunt) && cockpit->cover == HUNT_ARROWS)
        canvas_centre(canvas, 0, lit(SERVED), " Hidden! Now wait, and let them come. ");
    else if (hunt->charge)
        canvas_centre(canvas, 0, lit(BOLT), " Charged for %d s: ram them! ",
                      seconds_in(hunt->charge));
    else
        canvas_centre(canvas, 0, PLAIN, "%s", hunt_map(hunt)->tip);
}

static void draw_dials(Canvas *row, const Hunt *hunt)
{
    int gap = 2 + (row->width - FIELD_WIDTH) / 5, spell = hunt_map(hunt)->gate_tenths;
    canvas_wash(row, 0, 0, row->width, 1, GREY(2));
    int x = canvas_text(row, 1, 0, PLAIN, "Lives ");
    x = canvas_print(row, x, 0, CHALK | BOLD, "%-9.*s", 2 * hunt->lives, "@ @ @ @ @");
    if (hunt->round == STAGE_COUNT)
        x = canvas_print(row, x + gap, 0, DANGER | BOLD, "Warden %-9.*s",
                         3 * (WARDEN_HITS - hunt->hits), "[#][#][#]");
    else
        x = canvas_print(row, x + gap, 0, GOLD | BOLD, "Kegs to blow %d", hunt->kegs.count);
    int par = hunt_stage(hunt)->par;
    x = canvas_print(row, x + gap, 0, hunt->moves > par ? PLAIN : SERVED | BOLD, "Moves %d, par %d",
                     hunt->moves, par);
    if (hunt->chain)
        x = canvas_print(row, x + gap, 0, GOLD | BOLD, "Chain x%d",
                         min_int(hunt->chain + 1, HUNT_CHAIN_MAX));
    if (spell)
        canvas_print(row, x + gap, 0, PLAIN, "Gates %.1f s",
                     (spell - hunt->clock / TICKS_A_TENTH % spell) / 10.0);
}

/* A window with room for cards shows the whole journey. */
static void draw_journey(Canvas *canvas, const Sheet *sheet, const Hunt *hunt)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const Map *map = &journey[stage].map;
        Canvas card = sheet_card(sheet, canvas, stage / LAND_STAGES);
        bool here = stage + 1 == hunt->round, past = stage + 1 < hunt->round;
        canvas_text(&card, 0, 0, theme_of(map->district)->accent | BOLD,
                    land_names[stage / LAND_STAGES]);
        canvas_print(&card, 0, 1 + stage % LAND_STAGES,
                     here   ? CHALK | BOLD
                     : past ? SERVED
                            : DIM,
                     "%c %s",
                     here   ? '>'
                     : past ? '*'
                            : '.',
                     map->name);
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
    draw_news(view, hunt, canvas);
    draw_dials(&row, hunt);
    draw_journey(canvas, &sheet, hunt);
}

static void chrome(const View *view, const void *state, Chrome *chrome)
{
    const Hunt *hunt = state;
    Sheet sheet = sheet_for(view);
    Spot drone = sheet_cell(&sheet, spot_middle(hunt_square(hunt->drone.place)));
    chrome->focus_x = sheet.scene.x + drone.x;
    chrome->focus_y = sheet.scene.y + drone.y;
    chrome->mouse = MOUSE_DRAGS;
    snprintf(chrome->line, sizeof chrome->line, "Round %d of %d  %s", hunt->round, STAGE_COUNT,
             hunt_map(hunt)->name);
    chrome->keys = "{move} step  {act} wait  click fly there";
    chrome->shows_ending = hunt_is_won(hunt);
}

const Display hunt_display = {
    .size = sizeof(Cockpit), .interpret = interpret, .draw = draw, .chrome = chrome};
