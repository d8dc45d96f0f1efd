/* The view of `defend`: the order in which its picture is built, and where the cursor goes. */
#include <stdio.h>

#include "../rules/course.h"
#include "advice.h"
#include "blasts.h"
#include "briefing.h"
#include "controls.h"
#include "displays.h"
#include "dock.h"
#include "drop.h"
#include "forces.h"
#include "gadgets.h"
#include "ground.h"
#include "home.h"
#include "muster.h"
#include "plots.h"
#include "sidebar.h"
#include "ttyarcade/offers.h"
#include "wager.h"

typedef struct {
    Desk desk; /* first, for desk_fields and ground.h */
    GroundLayers ground;
} DefendUi;

static void draw(const View *view, const void *state, Canvas *canvas)
{
    const Defend *defend = state;
    DefendUi *ui = view->ui;
    Chart chart = chart_of(view, &defend->land);
    Canvas battle = canvas_view(canvas, 0, chart.top, chart.width, chart.height);
    ground_draw(&ui->ground, &battle, view, &chart, defend);
    Canvas sky = canvas_view(canvas, 0, 0, chart.width, canvas->height);
    const WaveOutlook *outlook = &ui->ground.outlook;
    bool inset = !chart.side_width && !view->watching && defend->phase == DEFEND_LULL &&
                 desk_just_tilted(&ui->desk, defend);
    if (!view->preview)
        muster_draw(&sky, view, &chart, defend, !inset);
    Lineup lineup;
    lineup_arrange(&lineup, &chart, defend, view->seat);
    forces_draw_footing(&battle, &chart, defend, &lineup);
    gadgets_draw_ground(&battle, &chart, defend);
    blasts_draw_fire(&battle, &chart, defend, view->slow);
    home_draw(&battle, &chart, defend);
    bool brief = view->slow || course_pace(defend) > 1;
    blasts_draw_kills(&battle, &chart, defend, brief || !(lineup.quiet || chart.large));
    forces_draw(&battle, &chart, defend, &lineup);
    gadgets_draw_planes(&battle, &chart, defend);
    blasts_draw_bursts(&battle, &chart, defend, brief);
    if (view->preview)
        return;
    forces_draw_threats(&battle, defend, &lineup, &outlook->rest);
    ground_draw_labels(&ui->ground, &battle, view, &chart, defend, !inset);
    Canvas side = canvas_view(canvas, chart.width, 0, chart.side_width, canvas->height);
    if (chart.side_width)
        sidebar_draw(&side, view, &ui->desk, defend, outlook, view->slow || !lineup.quiet);
    else if (inset)
        sidebar_draw_inset(&sky, &chart, &ui->desk, defend, outlook);
    wager_draw(&sky, defend, view->seat, outlook);
    drop_draw_list(&battle, defend, view->seat);
    Canvas dock = canvas_view(canvas, 0, chart.top + chart.height, chart.width, chart.dock_rows);
    dock_draw(&dock, view, &ui->desk, defend, outlook);
    if (course_may_retry(defend)) /* its card covers the dock, and not the wreck */
        battle = canvas_view(canvas, 0, chart.top, chart.width, chart.height + chart.dock_rows);
    briefing_draw(&battle, view, &ui->desk, defend, outlook);
    if (drop_is_open(&ui->desk, defend, view->seat))
        drop_draw(canvas, view, &ui->desk, defend);
}

static void point_out(Desk *desk, const Defend *defend, WeaponId weapon, int flight)
{
    desk->weapon = (int)weapon;
    desk->armed = 0;
    desk->cursor = plots_best(defend, weapon, flight);
}

/* While that is being taught, chooses a gun that the next wave calls for, and a plot for it;
 * or a gun to tilt. */
static void suggest_gun(Desk *desk, const Defend *defend, int seat)
{
    TiltTip tip = advice_taught_tilt(defend, seat);
    if (tip.saves) {
        desk->cursor = tip.plot;
        return;
    }
    if (defend->site || defend->wave >= TAUGHT_WAVES)
        return;
    WeaponId weapon = advice_weapon(defend);
    if (weapon == WEAPON_GATLING || defend->crews[seat].scrap < turret_weapons[weapon].price)
        return;
    point_out(desk, defend, weapon, 0);
}

/* As a route opens, chooses a gun against the worst to come by it, and a plot beside it. */
static void suggest_outpost(Desk *desk, const Defend *defend, int seat)
{
    int flight = plots_pioneer(defend);
    if (flight < 0 || defend->crew_count > 1 || defend->challenge ||
        defend_guns_of(defend, seat) >= defend_gun_limit(defend))
        return;
    point_out(desk, defend, advice_weapon_against(defend_next_wave(defend)->flights[flight].breed),
              flight);
}

/* As a later site begins, chooses a gun against what its forecast warns of. */
static void suggest_opening(Desk *desk, const Defend *defend)
{
    if (!defend->site || defend->wave || defend->crew_count > 1 || defend->challenge)
        return;
    Rehearsal standing = rehearse(defend);
    Counsel counsel;
    if (toll_foresee(&counsel, defend, &standing))
        point_out(desk, defend, advice_weapon_against(counsel.breed), counsel.flight);
}

static int opening_plot(const Defend *defend, int seat)
{
    const int *plots = defend_site(defend)->first_guns;
    if (defend->crew_count > 1)
        return plots[seat % CREW_MAX];
    return defend->site && defend->phase == DEFEND_LULL ? plots_best(defend, WEAPON_GATLING, 0)
                                                        : plots[1];
}

static void follow(View *view, const void *state)
{
    const Defend *defend = state;
    Desk *desk = view->ui;
    if (desk->site != defend->site + 1) {
        *desk = (Desk){.site = defend->site + 1, .cursor = opening_plot(defend, view->seat)};
        if (defend->phase == DEFEND_LULL && !view->watching)
            suggest_opening(desk, defend);
    }
    /* A card may change which gun to tilt. */
    bool choosing = advice_teaches_tilt(defend, view->seat) && defend->crews[view->seat].drops;
    int moment = 4 * defend->wave + 2 * (defend->phase == DEFEND_RAID) +
                 (course_may_call(defend) && !choosing);
    if (desk->moment != moment) {
        if (defend->phase != DEFEND_LULL || desk->moment / 2 != moment / 2)
            *desk->note = '\0';
        /* A player who moved the cursor as the raid ended has a plan of their own. */
        if (defend->phase == DEFEND_LULL && !view->watching && !desk->noted)
            suggest_outpost(desk, defend, view->seat);
        desk->reminded = false;
        desk->noted = 0;
        desk->toggled &= defend->phase == DEFEND_RAID && desk->moment / 2 == moment / 2;
        if (defend->phase == DEFEND_LULL && !view->watching && defend->crew_count == 1)
            suggest_gun(desk, defend, view->seat);
    }
    desk->moment = moment;
    desk_follow_wave(desk, defend, view->seat);
    if (defend->phase == DEFEND_RAID && !desk->refused && defend->clock > desk->noted + NOTE_TICKS)
        *desk->note = '\0';
    while (!defend_offers(defend, (WeaponId)desk->weapon))
        desk->weapon = (desk->weapon + 1) % WEAPON_COUNT;
    if (view->watching)
        desk->cursor = defend->crews[view->seat].plot;
}

static bool interpret(View *view, const void *state, const Input *input, Move *move)
{
    return controls_interpret(view->ui, view, state, input, move);
}

static const char *keys_for(const Desk *desk, const Defend *defend, int seat)
{
    static const char *const on_gun[TIER_MAX + 1] = {
        "{move} plot  {1}-{2} upgrade  {t} tilt  {act} next wave",
        "{move} plot  {1} upgrade  {t} tilt  {act} next wave",
        "{move} plot  {1} upgrade  {t} tilt  {act} next wave",
        "{move} plot  {t} tilt  {act} next wave"};
    if (course_may_retry(defend))
        return "{enter} try again  {x} give up";
    if (drop_is_open(desk, defend, seat))
        return OFFER_KEYS "  {c} see the map";
    if (course_site_is_open(defend, 1))
        return "{move} plot  {enter} build  {tab} site  {act} begins";
    if (defend->phase == DEFEND_HELD)
        return "{act} next site";
    if (defend->phase != DEFEND_RAID && desk_tower(desk, defend))
        return on_gun[desk_tower(desk, defend)->tier];
    if (defend->phase != DEFEND_RAID)
        return "{move} plot  {1}-{4} choose  {enter} buy  {act} next wave";
    if (defend->crews[seat].hurry)
        return "{tab} lock  {o} overdrive  {f} normal speed";
    return desk_tower(desk, defend) ? "{tab} lock  {o} overdrive  {t} tilt  {f} fast  {g} next gun"
                                    : "{tab} lock  {o} overdrive  {f} fast  {enter} buy";
}

static void chrome(const View *view, const void *state, Chrome *out)
{
    const Defend *defend = state;
    Chart chart = chart_of(view, &defend->land);
    Weather weather = defend_weather(defend);
    char multiplier[24] = "";
    if (defend_multiplier(defend) > 1)
        snprintf(multiplier, sizeof multiplier, "  Combo x%d", defend_multiplier(defend));
    snprintf(out->line, sizeof out->line, "%s%s%s  Wave %d/%d  Hull %d%s",
             defend_site(defend)->name, weather ? ", " : "",
             weather ? turret_forecasts[weather].name : "", defend_wave_in_hand(defend) + 1,
             WAVE_COUNT, defend->hull, multiplier);
    out->keys = keys_for(view->ui, defend, view->seat);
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
