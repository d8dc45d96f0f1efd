/* The view of `defend`. The picture is built in layers, of which the two lowest are kept between
 * frames: the scenery, and over it the routes with the reach of the gun under the cursor. */
#include <stdio.h>
#include <string.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/raid.h"
#include "blasts.h"
#include "briefing.h"
#include "climate.h"
#include "controls.h"
#include "displays.h"
#include "emplacement.h"
#include "forces.h"
#include "home.h"
#include "muster.h"
#include "scenery.h"
#include "sidebar.h"

#define CANVAS_CELLS (FIELD_WIDTH_MAX * FIELD_HEIGHT_MAX)

typedef struct {
    int key[13]; /* all that its picture depends on */
    Cell cells[CANVAS_CELLS];
} KeptLayer;

typedef struct {
    Desk desk; /* first, for desk_fields */
    Coverage coverage;
    KeptLayer scenery, marked;
} DefendUi;

static Canvas layer_canvas(KeptLayer *layer, const Chart *chart)
{
    return (Canvas){.cells = layer->cells,
                    .width = chart->width,
                    .height = chart->height,
                    .stride = chart->width};
}

/* True if the layer must be drawn again. */
static bool layer_rekey(KeptLayer *layer, const int *key)
{
    bool stale = memcmp(layer->key, key, sizeof layer->key) != 0;
    memcpy(layer->key, key, sizeof layer->key);
    return stale;
}

/* In a raid a lit route would hide the fight, so it shows only while there is a choice. */
static bool is_choosing(const View *view, const Defend *defend)
{
    const Desk *desk = view->ui;
    const Tower *tower = desk_tower(desk, defend);
    if (view->watching)
        return false;
    if (tower)
        return desk->armed || !lean_equal(tower->tilt, jack_lean(tower->jack));
    Move build = order(ORDER_BUILD, desk->cursor, desk->weapon);
    return desk->armed || !order_refusal(defend, view->seat, &build);
}

/* Whether the player is looking for a place for a new gun. */
static bool is_siting(const View *view, const Defend *defend)
{
    return !view->watching && !desk_tower(view->ui, defend) &&
           defend_guns_of(defend, view->seat) < defend_gun_limit(defend);
}

static void draw_ground(Canvas *battle, const View *view, const Chart *chart, const Defend *defend)
{
    DefendUi *ui = view->ui;
    Canvas scenery = layer_canvas(&ui->scenery, chart), marked = layer_canvas(&ui->marked, chart);
    int key[COUNT(ui->scenery.key)] = {chart->width, chart->height, defend->site,
                                       (int)climate_of(defend).weather, raid_boss(defend) != NULL};
    if (layer_rekey(&ui->scenery, key))
        scenery_paint(&scenery, chart, defend);

    Tower tower;
    bool possible = desk_prospect(&ui->desk, defend, &tower) &&
                    (desk_tower(&ui->desk, defend) || is_siting(view, defend));
    bool shown =
        possible && !view->preview && (defend->phase == DEFEND_LULL || is_choosing(view, defend));
    bool siting = !view->preview && defend->phase == DEFEND_LULL && is_siting(view, defend);
    int marks[] = {routes_in_use(defend),
                   siting ? 1 + defend->tower_count : 0,
                   (DEFEND_LOST + 1) * defend->wave + (int)defend->phase,
                   shown,
                   tower.plot,
                   (int)tower.weapon,
                   (int)tower.jack,
                   tower.tier * BRANCH_COUNT + tower.branch};
    memcpy(key + COUNT(key) - COUNT(marks), marks, sizeof marks);
    if (layer_rekey(&ui->marked, key)) {
        canvas_paste(&marked, 0, 0, &scenery);
        if (!defend_is_held(defend))
            routes_draw(&marked, chart, defend, shown);
        if (shown)
            routes_draw_reach(&marked, chart, defend, &tower);
        if (siting)
            routes_draw_plots(&marked, chart, defend, tower.weapon);
        ui->coverage = routes_coverage(defend, &tower);
    }
    canvas_paste(battle, 0, 0, &marked);
}

static void draw_flights(Canvas *battle, const View *view, const Chart *chart, const Defend *defend)
{
    const Desk *desk = view->ui;
    Tower tower;
    bool planned = !desk_tower(desk, defend) && is_choosing(view, defend) &&
                   desk_prospect(desk, defend, &tower);
    routes_draw_flights(battle, chart, defend, planned ? &tower : NULL);
}

static void draw_cursor(Canvas *battle, const View *view, const Chart *chart, const Defend *defend)
{
    const Desk *desk = view->ui;
    const Plot *plot = &defend->land.plots[desk->cursor];
    ChartCell at = chart_ground(chart, plot->place);
    Style style = RGB(5, 5, 1) | PAPER(RGB(0, 0, 0)) | REVERSE | BOLD;
    const Tower *tower = desk_tower(desk, defend);
    int half = (chart->large ? 4 : 2) + (tower && tower->weapon == WEAPON_FLAK);
    if (is_siting(view, defend) && (defend->phase == DEFEND_LULL || is_choosing(view, defend))) {
        half = max_int(half, 3);
        at.x = clamp_int(at.x, half, battle->width - 1 - half);
        canvas_fill(battle, at.x - half, at.y, 2 * half + 1, 1, style, ' ');
        canvas_sprite(battle, at.x - 2, at.y, style, plot_takes_gun(plot) ? "build" : "  x");
        if (plot_takes_gun(plot))
            emplacement_draw_badge(battle, at.x - 1, at.y - 1, (WeaponId)desk->weapon);
    }
    canvas_put(battle, at.x - half, at.y, style, '[');
    canvas_put(battle, at.x + half, at.y, style, ']');
}

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Defend *defend = state;
    DefendUi *ui = view->ui;
    Chart chart = chart_of(view, &defend->land);
    Canvas battle = canvas_view(canvas, 0, chart.top, chart.width, chart.height);
    draw_ground(&battle, view, &chart, defend);
    Canvas sky = canvas_view(canvas, 0, 0, chart.width, canvas->height);
    if (!view->preview)
        muster_draw(&sky, view, &chart, defend);
    Lineup lineup;
    lineup_arrange(&lineup, &chart, defend, view->seat);
    forces_draw_footing(&battle, &chart, defend, &lineup);
    blasts_draw_fire(&battle, &chart, defend, view->slow, lineup.throng);
    home_draw(&battle, &chart, defend);
    forces_draw(&battle, &chart, defend, &lineup);
    blasts_draw_bursts(&battle, &chart, defend, view->slow || lineup.throng);
    if (view->preview)
        return;
    if (defend->phase == DEFEND_LULL)
        draw_flights(&battle, view, &chart, defend);
    if (defend->phase <= DEFEND_RAID)
        draw_cursor(&battle, view, &chart, defend);
    briefing_draw(&battle, view, &ui->desk, defend);
    Canvas side = canvas_view(canvas, chart.width, 0, chart.side_width, canvas->height);
    sidebar_draw(&side, view, &ui->desk, defend, ui->coverage, view->slow || !lineup.quiet);
}

/* For a player alone: the best that is still empty of the plots that other seats would have. */
static int good_plot(const Defend *defend, WeaponId weapon)
{
    const int *plots = defend_site(defend)->first_guns;
    int best = plots[1], most = 0;
    for (int i = 1; i < CREW_MAX; i++) {
        Tower tower = tower_on(&defend->land, plots[i], weapon);
        Coverage coverage = routes_coverage(defend, &tower);
        int reach = weapon == WEAPON_FLAK ? coverage.high : coverage.low;
        if (reach > most && defend_tower_at(defend, plots[i]) < 0) {
            best = plots[i];
            most = reach;
        }
    }
    return best;
}

static int first_plot(const Defend *defend, int seat)
{
    return defend->crew_count > 1 ? defend_site(defend)->first_guns[seat % CREW_MAX]
                                  : good_plot(defend, WEAPON_GATLING);
}

/* The advice is then to buy Flak, and on a gun that key would buy an upgrade instead. */
static bool is_flak_lesson(const Defend *defend)
{
    return defend->crew_count == 1 && !defend->site && defend->wave == 1 &&
           defend->phase == DEFEND_LULL;
}

static void follow(View *view, const void *state)
{
    const Defend *defend = state;
    Desk *desk = view->ui;
    if (desk->site != defend->site + 1)
        *desk = (Desk){.site = defend->site + 1, .cursor = first_plot(defend, view->seat)};
    int moment = 4 * defend->wave + 2 * (defend->phase == DEFEND_RAID) + course_may_call(defend);
    if (desk->moment != moment) {
        *desk->note = '\0';
        if (is_flak_lesson(defend) && desk_tower(desk, defend)) {
            desk->cursor = good_plot(defend, WEAPON_FLAK);
            desk->armed = 0;
        }
    }
    desk->moment = moment;
    while (!defend_offers(defend, (WeaponId)desk->weapon))
        desk->weapon = (desk->weapon + 1) % WEAPON_COUNT;
    if (view->watching)
        desk->cursor = defend->crews[view->seat].plot;
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    return controls_interpret(view->ui, view, state, input, move);
}

static const char *keys_for(const Desk *desk, const Defend *defend)
{
    if (course_site_is_open(defend, 1))
        return "{move} plot  {enter} build  {tab} site  {act} begins";
    if (defend->phase == DEFEND_HELD)
        return "{act} next site";
    if (defend->phase != DEFEND_RAID)
        return "{move} plot  {1}-{4} choose  {enter} buy  {act} next wave";
    return desk_tower(desk, defend) ? "{tab} lock  {o} overdrive  {f} fast  {g} next gun"
                                    : "{tab} lock  {o} overdrive  {f} fast  {enter} buy";
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Defend *defend = state;
    Chart chart = chart_of(view, &defend->land);
    Weather weather = defend_weather(defend);
    char multiplier[16] = "";
    if (defend_multiplier(defend) > 1)
        snprintf(multiplier, sizeof multiplier, "  x%d", defend_multiplier(defend));
    snprintf(out->line, sizeof out->line, "%s%s%s  Wave %d/%d  Hull %d%s",
             defend_site(defend)->name, weather ? ", " : "",
             weather ? turret_forecasts[weather].name : "", defend_wave_in_hand(defend) + 1,
             WAVE_COUNT, defend->hull, multiplier);
    out->keys = keys_for(view->ui, defend);
    out->mouse = MOUSE_CLICKS;
    ChartCell base = chart_ground(&chart, land_base(&defend->land));
    out->focus_x = base.x;
    out->focus_y = base.y;
}

const Display defend_display = {
    .size = sizeof(DefendUi),
    .interpret = interpret,
    .draw = draw,
    .chrome = chrome,
    .follow = follow,
    .fields = desk_fields,
};
