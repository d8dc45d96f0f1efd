#include "ground.h"

#include <limits.h>
#include <string.h>

#include "../rules/orders.h"
#include "../rules/raid.h"
#include "climate.h"
#include "emplacement.h"
#include "plots.h"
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
        return desk->armed || (*desk->note && !desk->refused);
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
    outlook->forecast = defend->phase == DEFEND_LULL && !view->watching && !view->preview;
    outlook->standing = outlook->forecast ? rehearse(defend, NULL) : (Rehearsal){0};
    bool advised = outlook->standing.harm || (raid_boss_is_down(defend) && !view->watching);
    outlook->tip = advised ? advice_tip(defend, view->seat) : (TiltTip){.plot = -1};
}

static void try_tilts(WaveOutlook *outlook, const Defend *defend, const Tower *tower)
{
    static const Jack jacks[] = {JACK_LEVEL, JACK_BACK, JACK_FORWARD};
    for (const Jack *jack = jacks; jack < jacks + COUNT(jacks); jack++) {
        Tower tilted = tower_tilted(tower, &defend->land, *jack);
        outlook->tilts[*jack] =
            *jack == tower->jack ? outlook->standing.harm : rehearse(defend, &tilted).harm;
    }
}

/* The gun that the chosen purchase would make. False if none is chosen. */
static bool plan(const View *view, const Defend *defend, Tower *tower)
{
    const Tower *standing = desk_tower(view->ui, defend);
    if (!desk_prospect(view->ui, defend, tower))
        return false;
    if (standing)
        return tower->seat == view->seat && tower->tier > standing->tier;
    tower->seat = view->seat;
    return is_siting(view, defend) && is_choosing(view, defend);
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

    Tower tower;
    bool planning = plan(view, defend, &tower) && outlook->forecast;
    bool possible = plot_takes_gun(&defend->land.plots[desk->cursor]) &&
                    (desk_tower(desk, defend) || is_siting(view, defend));
    bool shown = possible && !view->preview && (lull || is_choosing(view, defend));
    bool siting = !view->preview && is_siting(view, defend) && (lull || desk->armed);
    stale |= rekey(&kept->marked.key,
                   (LayerKey){{defend_routes_in_use(defend), siting, shown, planning, tower.plot,
                               (int)tower.weapon, tower.tier, tower.branch}});
    if (stale) {
        canvas_paste(&marked, 0, 0, &scenery);
        if (shown && (lull || desk->armed || desk_tower(desk, defend)))
            reach_draw(&marked, chart, defend, &tower);
        if (!defend_is_held(defend))
            routes_draw(&marked, chart, defend, shown);
        if (shown)
            routes_draw_reach(&marked, chart, defend, &tower);
        if (siting)
            plots_draw(&marked, chart, defend, tower.weapon, &outlook->standing);
        outlook->coverage = reach_coverage(defend, &tower);
        outlook->planning = planning;
        outlook->planned = planning ? rehearse(defend, &tower) : outlook->standing;
        if (outlook->forecast && desk_tower(desk, defend))
            try_tilts(outlook, defend, desk_tower(desk, defend));
    }
    canvas_paste(battle, 0, 0, &marked);
}

/* Each is a pair of brackets in the partner's colour, with their name under it. */
static void draw_partners(Canvas *battle, const View *view, const Chart *chart,
                          const Defend *defend)
{
    int half = chart->large ? 4 : 2;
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
            emplacement_draw_badge(battle, at.x - 1, at.y - 1, (WeaponId)desk->weapon, KNACK_NONE);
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
    char lesson[ADVICE_SIZE];
    if (defend->phase > DEFEND_RAID)
        return;
    draw_partners(battle, view, chart, defend);
    for (int i = 0; i < defend->tower_count; i++)
        if (chart->large || defend->phase == DEFEND_LULL) /* a small battle has no room */
            emplacement_draw_tilt(battle, chart, &defend->towers[i]);
    if (defend->phase == DEFEND_LULL)
        tags_draw(battle, chart, defend, &kept->outlook);
    draw_cursor(battle, view, chart, defend);
    /* A lesson has the line that would explain the mark. */
    if (kept->outlook.tip.plot >= 0 && !advice_lesson(lesson, defend, view->ui, view->seat))
        draw_tip(battle, chart, kept->outlook.tip.plot);
}
