/* The hunt mode's keys and clicks, and its picture. */
#include <stdio.h>
#include <string.h>

#include "craft.h"
#include "displays.h"
#include "finale.h"
#include "foes.h"
#include "gate.h"
#include "landform.h"
#include "places.h"
#include "theme.h"
#include "ttyarcade/widgets.h"
#include "weather.h"

#define BOLT RGB(2, 5, 2)
#define METER_WIDTH 8

static const Spot steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* Caches, which are not saved. */
typedef struct {
    LandformCache landform;
    Hunt tried;               /* the wait for which the arrows were last tried out */
    bool fatal[COUNT(steps)]; /* which of them would cost a life */
    int gains[COUNT(steps)];  /* and the points that each would win */
    char loss[32];            /* that flying on to the waypoint would bring, or "" */
} Cockpit;

static Spot step_goal(const Hunt *hunt, int nth)
{
    return hunt_stride(hunt_step_origin(hunt), steps[nth].x, steps[nth].y);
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
    for (int i = 0; i < COUNT(steps); i++) {
        then = *hunt;
        hunt_rehearse(&then, step_goal(hunt, i));
        cockpit->fatal[i] = then.phase == HUNT_WRECKED;
        cockpit->gains[i] = then.score - hunt->score;
    }
    then = *hunt;
    hunt_rehearse(&then, hunt->waypoint);
    *cockpit->loss = 0;
    if (then.phase == HUNT_WRECKED)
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

/* An arrow that would hit something has to be pressed again, as a click has. In flight no (X) warns
 * of a seeker, so the drone stops short of one. */
static Move stepped_move(const Hunt *hunt, int across, int down)
{
    Spot spot = hunt_stride(hunt_step_origin(hunt), across, down);
    int kind = aimed_move(hunt, spot, true);
    if (kind == HUNT_POISE || hunt->phase == HUNT_FLYING)
        return (Move){.kind = kind, .args = {spot.x, spot.y}};
    return (Move){.kind = HUNT_STEP, .args = {across, down}};
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    int key = input->kind == INPUT_KEY ? input->key : 0;
    if (input->kind == INPUT_CLICK || input->kind == INPUT_DRAG) {
        Sheet sheet = sheet_for(view);
        Spot spot = spot_clamped(sheet_square_at(&sheet, input->x, input->y));
        *move = (Move){.kind = aimed_move(state, spot, input->kind == INPUT_CLICK),
                       .args = {spot.x, spot.y}};
    } else if (key_is_direction(key)) {
        *move = stepped_move(state, key_rightward(key), key_downward(key));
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

/* Where each arrow would take the drone, and whether that would cost a life or win more than
 * another. */
static void draw_steps(Cockpit *cockpit, Canvas *scene, const Sheet *sheet, const Hunt *hunt)
{
    try_steps(cockpit, hunt);
    int anyway = cockpit->gains[0];
    for (int i = 1; i < COUNT(steps); i++)
        anyway = min_int(anyway, cockpit->gains[i]);
    for (int i = 0; i < COUNT(steps); i++) {
        Spot spot = step_goal(hunt, i), cell = sheet_cell(sheet, spot_middle(spot));
        if (spot_equal(spot, hunt_step_origin(hunt)))
            continue;
        if (cockpit->fatal[i])
            canvas_text(scene, cell.x - 1, cell.y, mark_alarm(), "(X)");
        else if (cockpit->gains[i] > anyway)
            canvas_print(scene, cell.x - 1 - (steps[i].x < 0), cell.y, lit(SERVED), "+%d",
                         cockpit->gains[i]);
        else if (canvas_at(scene, cell.x, cell.y).glyph != '*')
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

static void draw_scene(const View *view, const Hunt *hunt, Canvas *canvas)
{
    Cockpit *cockpit = view->ui;
    LandformCache *landform = &cockpit->landform;
    Sheet sheet = sheet_for(view);
    Canvas scene = area_canvas(canvas, sheet.scene);
    landform_draw(landform, &scene, &sheet, hunt_map(hunt));
    weather_draw(&scene, &sheet, &landform->terrain, hunt_map(hunt)->district);
    places_draw(&scene, &sheet, &landform->terrain, hunt->round);
    draw_gates(&scene, &sheet, hunt);
    foes_draw_ground(&scene, &sheet, hunt);
    Spot crash = hunt->phase == HUNT_FLYING || hunt_is_poised(hunt) ? draw_way(&scene, &sheet, hunt)
                                                                    : NOWHERE;
    if (hunt->phase == HUNT_READY)
        foes_draw_intents(&scene, &sheet, hunt);
    if (!hunt_is_won(hunt))
        draw_prizes(&scene, &sheet, hunt);
    if (!spot_equal(crash, NOWHERE))
        canvas_text(&scene, crash.x - 1, crash.y, mark_alarm(), ">X<");
    foes_draw(&scene, &sheet, hunt);
    if (hunt_is_won(hunt))
        finale_draw(&scene, &sheet, hunt);
    else if (is_down(hunt))
        craft_draw_wreck(&scene, &sheet, &hunt->drone, hunt->rest);
    else
        craft_draw(&scene, &sheet,
                   (Craft){hunt->drone.place, hunt->drone.heading, .boosted = hunt->charge});
    draw_winnings(&scene, &sheet, hunt);
    if (hunt->phase == HUNT_READY && !view->watching)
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
        canvas_centre(canvas, 0, lit(WAITING), " Stopped short of a crash. Click again to fly. ");
}

static void draw_news(Canvas *canvas, Cockpit *cockpit, const Hunt *hunt)
{
    char loss[32];
    hunt_describe_loss(hunt, loss, sizeof loss);
    if (is_down(hunt))
        canvas_centre(canvas, 0, mark_alarm(), " %s! Lives left: %d ", loss, hunt->lives);
    else if (hunt_is_won(hunt))
        canvas_centre(canvas, 0, lit(GOLD), " The Warden is down! The skies are yours. ");
    else if (!hunt_is_steerable(hunt))
        canvas_centre(canvas, 0, lit(SERVED), " Clear!%s On to %s. ",
                      hunt->round % LAND_STAGES ? "" : " A new land tops up your lives.",
                      journey[hunt->round].map.name);
    else if (hunt_is_poised(hunt))
        draw_warning(canvas, cockpit, hunt);
    else if (hunt->hits && hunt->seekers[0].warning && hunt->glow)
        canvas_centre(canvas, 0, lit(GOLD), " A hit! It reels, and calls up its owls. ");
    else if (hunt->glow && hunt->haul > 1)
        canvas_centre(canvas, 0, lit(GOLD), " %d at once! +%d ", hunt->haul, hunt->prize);
    else if (hunt->round == 1 && !hunt->wrecks && !hunt->clock)
        canvas_centre(
            canvas, 0, lit(GOLD),
            " Time runs only while you fly. Get out of the red lanes, and let them meet. ");
    else if (hunt->round == STAGE_COUNT && hunt->seekers[0].lance)
        canvas_centre(canvas, 0, mark_alarm(),
                      " The Warden swoops! Leave its lane. Only a keg in its way can hurt it. ");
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
    x = canvas_print(row, x + gap, 0, hunt->chain ? GOLD | BOLD : DIM, "Chain x%d ",
                     min_int(hunt->chain + 1, HUNT_CHAIN_MAX));
    meter(row, x, 0, METER_WIDTH, GOLD, (double)hunt->linger / HUNT_CHAIN_TICKS);
    if (spell)
        canvas_print(row, x + METER_WIDTH + gap, 0, PLAIN, "Gates %.1f s",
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
    draw_news(canvas, view->ui, hunt);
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
    chrome->keys = "{move} fly three squares  click fly anywhere";
    chrome->shows_ending = hunt_is_won(hunt);
}

const Display hunt_display = {
    .size = sizeof(Cockpit), .interpret = interpret, .draw = draw, .chrome = chrome};
