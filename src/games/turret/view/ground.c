#include "ground.h"

#include <limits.h>
#include <string.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/raid.h"
#include "climate.h"
#include "emplacement.h"
#include "routes.h"
#include "scenery.h"
#include "tags.h"

#define NAME_COLUMNS 9

static Canvas layer_canvas(KeptLayer *layer, const Chart *chart)
{
    return (Canvas){.cells = layer->cells,
                    .width = chart->width,
                    .height = chart->height,
                    .stride = chart->width};
}

/* True if it has changed. */
static bool rekey(LayerKey *kept, LayerKey key)
{
    bool stale = memcmp(kept, &key, sizeof key) != 0;
    *kept = key;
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
        return desk->armed || desk_just_tilted(desk, defend);
    Move build = order(ORDER_BUILD, desk->cursor, desk->weapon);
    bool looking = defend->phase != DEFEND_RAID || defend->clock <= desk->noted + NOTE_TICKS;
    return desk->armed || (looking && !order_refusal(defend, view->seat, &build));
}

/* Whether the player is looking for a place for a new gun. */
static bool is_siting(const View *view, const Defend *defend)
{
    return !view->watching && !desk_tower(view->ui, defend) &&
           defend_guns_of(defend, view->seat) < defend_gun_limit(defend);
}

/* Changes whenever a gun is built, sold, upgraded or tilted, or a card is taken. */
static int battery_key(const Defend *defend)
{
    int key = 0;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        int kind =
            ((int)tower->weapon * (TIER_MAX + 1) + tower->tier) * BRANCH_COUNT + tower->branch;
        kind = kind * JACK_COUNT + (int)tower->jack;
        key = (key * 31 + kind * PLOT_COUNT + tower->plot + 1) % 1000003;
    }
    for (int seat = 0; seat < defend->crew_count; seat++)
        key = (key * 31 + defend->crews[seat].cards) % 1000003;
    return key;
}

static void look_ahead(WaveOutlook *outlook, const View *view, const Defend *defend)
{
    *outlook = (WaveOutlook){.forecast =
                                 defend->phase == DEFEND_LULL && !view->watching && !view->preview};
    if (outlook->forecast) {
        outlook->standing = rehearse(defend);
        outlook->tip = tip_against(defend, view->seat, &outlook->standing);
    }
    outlook->rescue =
        course_may_retry(defend) && !view->watching && tip_would_rescue(defend, view->seat);
    toll_foresee(&outlook->counsel, defend, &outlook->standing);
}

/* The rules are deterministic, so the rest of a raid changes only with an order. */
static void look_on(GroundLayers *kept, const View *view, const Defend *defend, bool stale)
{
    LayerKey key = {{defend->reloading}};
    for (int seat = 0; seat < defend->crew_count; seat++)
        key.values[1 + seat] = defend->crews[seat].lock;
    for (int i = 0; i < defend->tower_count; i++)
        key.values[1 + CREW_MAX] += defend->towers[i].overdrive > 0;
    stale |= rekey(&kept->orders, key);
    if (stale && defend->phase == DEFEND_RAID && !view->watching && !view->preview)
        kept->outlook.rest = rehearse(defend);
}

void ground_draw(GroundLayers *kept, Canvas *battle, const View *view, const Chart *chart,
                 const Defend *defend)
{
    const Desk *desk = view->ui;
    WaveOutlook *outlook = &kept->outlook;
    Canvas scenery = layer_canvas(&kept->scenery, chart),
           marked = layer_canvas(&kept->marked, chart);
    bool lull = defend->phase == DEFEND_LULL;
    bool stale = rekey(&kept->scenery.key,
                       (LayerKey){{chart->width, chart->height, defend->site,
                                   (int)climate_of(defend).weather, raid_boss(defend) != NULL}});
    if (stale)
        scenery_paint(&scenery, chart, defend);
    if (rekey(&kept->battery,
              (LayerKey){{battery_key(defend) + 1, defend->site, defend->wave, (int)defend->phase,
                          raid_boss_is_down(defend), view->seat, view->watching, view->preview,
                          (int)(defend->seed % INT_MAX), lull ? defend->serial : 0}})) {
        look_ahead(outlook, view, defend);
        stale = true;
    }
    look_on(kept, view, defend, stale);
    bool regraded = rekey(&kept->graded, (LayerKey){{desk->weapon}});
    if ((stale || regraded) && outlook->forecast)
        plots_grade(defend, (WeaponId)desk->weapon, kept->pads);

    Tower tower;
    bool possible = desk_prospect(desk, defend, &tower) &&
                    (desk_tower(desk, defend) || is_siting(view, defend));
    if (!desk_tower(desk, defend))
        tower.seat = view->seat;
    bool shown = possible && !view->preview && (lull || is_choosing(view, defend));
    stale |= rekey(&kept->marked.key, (LayerKey){{defend_routes_in_use(defend), shown, tower.plot,
                                                  (int)tower.weapon, tower.tier, tower.branch}});
    if (stale) {
        canvas_paste(&marked, 0, 0, &scenery);
        routes_draw(&marked, chart, defend, shown);
        if (shown)
            routes_draw_reach(&marked, chart, defend, &tower);
        outlook->coverage = reach_coverage(defend, &tower);
    }
    canvas_paste(battle, 0, 0, &marked);
}

/* Each is a pair of brackets in the partner's colour, with their name under it. */
static void draw_partners(Canvas *battle, const View *view, const Chart *chart,
                          const Defend *defend)
{
    int half = chart->large ? 4 : 3;
    for (int seat = 0; seat < defend->crew_count; seat++) {
        if (seat == view->seat)
            continue;
        ChartCell at = chart_ground(chart, defend->land.plots[defend->crews[seat].plot].place);
        Style style = RGB(0, 0, 0) | PAPER(seat_colour(seat));
        canvas_put(battle, at.x - half, at.y, style, '{');
        canvas_put(battle, at.x + half, at.y, style, '}');
        if (defend->phase == DEFEND_LULL)
            canvas_name(battle, at.x - half, at.y + 1, NAME_COLUMNS, style, view->names[seat]);
    }
}

static bool is_building(const View *view, const Defend *defend)
{
    return is_siting(view, defend) && (defend->phase == DEFEND_LULL || is_choosing(view, defend));
}

static void draw_cursor(Canvas *battle, const View *view, const Chart *chart, const Defend *defend)
{
    const Desk *desk = view->ui;
    const Plot *plot = &defend->land.plots[desk->cursor];
    ChartCell at = chart_ground(chart, plot->place);
    Style style = RGB(5, 5, 1) | PAPER(RGB(0, 0, 0)) | REVERSE | BOLD;
    const Tower *standing = desk_tower(desk, defend);
    int half = chart->large ? 5 : 3;
    if (is_building(view, defend)) {
        at.x = clamp_int(at.x, half, battle->width - 1 - half);
        canvas_fill(battle, at.x - half, at.y, 2 * half + 1, 1, style, ' ');
        canvas_sprite(battle, at.x - 2, at.y, style, plot_takes_gun(plot) ? "build" : "  x");
    } else if (view->watching || (defend->phase == DEFEND_RAID && !standing &&
                                  defend->clock > desk->noted + NOTE_TICKS)) {
        return; /* it would only clutter the fight */
    }
    canvas_put(battle, at.x - half, at.y, style, '[');
    canvas_put(battle, at.x + half, at.y, style, ']');
}

/* Whether nothing has been drawn over so many cells of the ground. */
static bool is_bare(const Canvas *battle, const Canvas *ground, int left, int y, int width)
{
    for (int x = left; x < left + width; x++) {
        Cell now = canvas_at(battle, x, y), was = canvas_at(ground, x, y);
        if (style_paper(now.style) != style_paper(was.style) ||
            (now.glyph != ' ' && now.glyph != was.glyph))
            return false;
    }
    return true;
}

/* Each shows whole or not at all, and a poor one only beside the cursor. */
static void draw_pads(GroundLayers *kept, Canvas *battle, const Chart *chart, int cursor,
                      bool night)
{
    static const char *const shapes[PAD_COUNT][2] = {[PAD_POOR] = {"[_]", "[___]"},
                                                     [PAD_FAIR] = {"[+]", "[_+_]"},
                                                     [PAD_BEST] = {"[++]", "[_++_]"}};
    const Style styles[PAD_COUNT] = {[PAD_POOR] = night ? GREY(18) : GREY(5),
                                     [PAD_FAIR] = GREY(3) | PAPER(RGB(3, 3, 2)),
                                     [PAD_BEST] = GREY(1) | PAPER(RGB(4, 4, 3)) | BOLD};
    Canvas ground = layer_canvas(&kept->marked, chart);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        Pad pad = kept->pads[plot];
        if (!pad || (pad == PAD_POOR && land_plots_apart(plot, cursor) > 1))
            continue;
        const char *shape = shapes[pad][chart->large];
        ChartCell at = chart_ground(chart, chart->land->plots[plot].place);
        int width = (int)strlen(shape), left = at.x - (width - 1) / 2;
        if (is_bare(battle, &ground, left, at.y, width))
            canvas_sprite(battle, left, at.y, styles[pad], shape);
    }
}

void ground_draw_labels(GroundLayers *kept, Canvas *battle, const View *view, const Chart *chart,
                        const Defend *defend, bool tagged)
{
    const Desk *desk = view->ui;
    if (defend->phase > DEFEND_RAID)
        return;
    draw_partners(battle, view, chart, defend);
    if (defend->phase == DEFEND_LULL && tagged)
        tags_draw(battle, chart, defend, desk->cursor, kept->outlook.tip);
    Tower tower;
    if (is_building(view, defend) && desk_prospect(desk, defend, &tower)) {
        emplacement_draw_plinth(battle, chart, &tower, false);
        emplacement_draw_barrel(battle, chart, &tower);
        emplacement_draw_hood(battle, chart, &tower);
    }
    draw_cursor(battle, view, chart, defend);
    if (tagged && kept->outlook.forecast &&
        defend_guns_of(defend, view->seat) < defend_gun_limit(defend))
        draw_pads(kept, battle, chart, desk->cursor, defend_weather(defend) == SKY_NIGHT);
}
