#include "ground.h"

#include <string.h>

#include "../rules/orders.h"
#include "../rules/raid.h"
#include "climate.h"
#include "emplacement.h"
#include "routes.h"
#include "scenery.h"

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
        return desk->armed || (*desk->note && !desk->refused);
    Move build = order(ORDER_BUILD, desk->cursor, desk->weapon);
    return desk->armed || !order_refusal(defend, view->seat, &build);
}

/* Whether the player is looking for a place for a new gun. */
static bool is_siting(const View *view, const Defend *defend)
{
    return !view->watching && !desk_tower(view->ui, defend) &&
           defend_guns_of(defend, view->seat) < defend_gun_limit(defend);
}

/* Changes whenever a gun is built, sold, upgraded or tilted. */
static int battery_key(const Defend *defend)
{
    int key = 0;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        int kind =
            ((int)tower->weapon * (TIER_MAX + 1) + tower->tier) * JACK_COUNT + (int)tower->jack;
        key = (key * 31 + kind * PLOT_COUNT + tower->plot + 1) % 1000003;
    }
    return key;
}

void ground_draw(GroundLayers *kept, Canvas *battle, const View *view, const Chart *chart,
                 const Defend *defend)
{
    const Desk *desk = view->ui;
    Canvas scenery = layer_canvas(&kept->scenery, chart),
           marked = layer_canvas(&kept->marked, chart);
    int key[COUNT(kept->scenery.key)] = {chart->width, chart->height, defend->site,
                                         (int)climate_of(defend).weather,
                                         raid_boss(defend) != NULL};
    if (layer_rekey(&kept->scenery, key))
        scenery_paint(&scenery, chart, defend);

    Tower tower;
    bool possible = desk_prospect(desk, defend, &tower) &&
                    (desk_tower(desk, defend) || is_siting(view, defend));
    bool shown =
        possible && !view->preview && (defend->phase == DEFEND_LULL || is_choosing(view, defend));
    bool siting =
        !view->preview && is_siting(view, defend) && (defend->phase == DEFEND_LULL || desk->armed);
    int marks[] = {defend_routes_in_use(defend),
                   siting,
                   battery_key(defend),
                   raid_boss_is_down(defend),
                   defend->crews[view->seat].cards,
                   (DEFEND_LOST + 1) * defend->wave + (int)defend->phase,
                   shown,
                   tower.plot,
                   (int)tower.weapon,
                   (int)tower.jack,
                   tower.tier * BRANCH_COUNT + tower.branch};
    memcpy(key + COUNT(key) - COUNT(marks), marks, sizeof marks);
    if (layer_rekey(&kept->marked, key)) {
        canvas_paste(&marked, 0, 0, &scenery);
        if (shown && (defend->phase == DEFEND_LULL || desk->armed || desk_tower(desk, defend)))
            reach_draw(&marked, chart, defend, &tower);
        if (!defend_is_held(defend))
            routes_draw(&marked, chart, defend, shown);
        if (shown)
            routes_draw_reach(&marked, chart, defend, &tower);
        if (siting)
            routes_draw_plots(&marked, chart, defend, tower.weapon);
        kept->coverage = reach_coverage(defend, &tower);
        bool advised =
            (defend->phase == DEFEND_LULL || raid_boss_is_down(defend)) && !view->watching;
        kept->tip = advised ? advice_tip(defend, view->seat) : (TiltTip){.plot = -1};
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
    int half = chart->large ? 4 : 2;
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

/* Marks the gun that the advice would tilt, in the gap beside it. */
static void draw_tip(Canvas *battle, const Chart *chart, int plot)
{
    ChartCell foot = chart_ground(chart, chart->land->plots[plot].place);
    canvas_put(battle, foot.x + 2 + 2 * chart->large, foot.y - 1,
               RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)) | BOLD, 't');
}

void ground_draw_labels(const GroundLayers *kept, Canvas *battle, const View *view,
                        const Chart *chart, const Defend *defend)
{
    if (defend->phase == DEFEND_LULL)
        draw_flights(battle, view, chart, defend);
    if (defend->phase <= DEFEND_RAID)
        draw_cursor(battle, view, chart, defend);
    if (kept->tip.plot >= 0)
        draw_tip(battle, chart, kept->tip.plot);
}
