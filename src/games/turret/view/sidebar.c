#include "sidebar.h"

#include <limits.h>
#include <string.h>

#include "advice.h"
#include "cameo.h"
#include "climate.h"
#include "livery.h"
#include "shares.h"
#include "wager.h"
#include "wedge.h"

#define INSET_WIDTH 24 /* with its frame */
#define INSET_ROWS (CAMEO_ROWS + 2)
/* What it costs to hide a thing, where a step of a route costs 1. */
#define GUN_COST 8
#define LABEL_COST 100
#define VITAL 1000 /* the base or the cursor */

/* Each breed of the wave in hand, and what it does. */
static void draw_roster(Canvas *text, int y, const Defend *defend)
{
    const Wave *wave = defend_current_wave(defend);
    int listed = 0;
    Canvas nowhere = canvas_view(text, 0, 0, text->width, 0); /* only measures */
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        if (listed >> breed & 1 ||
            canvas_wrap(&nowhere, 0, y + 1, DIM, turret_breeds[breed].habit) > text->height)
            continue;
        listed |= 1 << breed;
        canvas_text(text, 0, y, livery_text(breed), site_breed_name(defend_site(defend), breed));
        y = canvas_wrap(text, 0, y + 1, DIM, turret_breeds[breed].habit) + 1;
    }
}

/* The gun close up. Returns the row after it. */
static int draw_picture(Canvas *text, int y, const Defend *defend, const Tower *tower, bool firing)
{
    bool large =
        text->height - y >= LARGE_CAMEO_ROWS + SHARES_ROWS && text->width >= LARGE_CAMEO_COLUMNS;
    Canvas picture = canvas_view(text, 0, y, text->width, large ? LARGE_CAMEO_ROWS : CAMEO_ROWS);
    Climate climate = climate_of(defend);
    Tower steady = *tower; /* the roll of a deck is no slope */
    steady.ground = defend->land.plots[tower->plot].lean;
    cameo_draw(&picture, &steady, &climate, firing);
    return y + picture.height + 1;
}

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(5), '|');
    Canvas text = canvas_view(side, 2, 0, side->width - 3, side->height);
    if (outlook->forecast && !defend->raises) /* any gun that fires moves this, if not the harm */
        canvas_print(&text, 0, 0, PLAIN, "Average raider gets %d%% in", outlook->standing.advance);
    else if (defend->phase == DEFEND_RAID && defend->crews[view->seat].bonus)
        canvas_print(&text, 0, 0, GREEN, "Bonus %d points", defend->crews[view->seat].bonus);
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    bool gun = desk_prospect(desk, defend, &prospect) && !defend_is_held(defend);
    int y = 1;
    if (gun)
        y = draw_picture(&text, y, defend, standing && !desk->armed ? standing : &prospect,
                         !sparing && standing && tower_just_fired(standing));
    if (gun && defend->phase == DEFEND_LULL) {
        Canvas picture = canvas_view(&text, 0, y, text.width, WEDGE_ROWS);
        wedge_draw(&picture, defend, &prospect, outlook->coverage);
        y += WEDGE_ROWS + 1;
    }
    if (shares_has_news(defend))
        y = shares_draw(&text, y, defend, view->seat, desk->cursor) + 1;
    if (!defend_is_held(defend))
        draw_roster(&text, y, defend);
}

/* Whether an inset with that corner would hide any of what stands on a place. */
static bool hides(const Chart *chart, ChartCell corner, Vec3 place, int half_width)
{
    ChartCell foot = chart_ground(chart, place);
    return foot.x + half_width >= corner.x && foot.x - half_width < corner.x + INSET_WIDTH &&
           foot.y + 1 >= corner.y && foot.y - 3 < corner.y + INSET_ROWS;
}

/* Whether it would hide any of so many cells, eastward from one. */
static bool hides_cells(ChartCell corner, ChartCell at, int width)
{
    return at.x + width > corner.x && at.x < corner.x + INSET_WIDTH && at.y >= corner.y &&
           at.y < corner.y + INSET_ROWS;
}

static int steps_hidden(const Chart *chart, const Defend *defend, ChartCell corner)
{
    int used = defend_routes_in_use(defend), hidden = 0;
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &defend->land.tracks[route];
        for (int i = 0; used >> route & 1 && i < track->count; i++)
            hidden += hides_cells(corner, chart_ground(chart, track->steps[i]), 1);
    }
    return hidden;
}

static ChartCell inset_corner(const Chart *chart, const Defend *defend, int cursor, TiltTip tip)
{
    TipLabel label = tip_label(chart, defend, tip);
    ChartCell best = {0};
    int least = INT_MAX, places = chart->width - INSET_WIDTH + 1;
    /* Inward from each side by turns: along the bottom, and then under the forecast. */
    for (int i = 0; i < 2 * places; i++) {
        int turn = i % places;
        ChartCell corner = {turn % 2 ? places - 1 - turn / 2 : turn / 2,
                            i < places ? chart->height - INSET_ROWS : WAGER_STAKES_ROW};
        int cost = VITAL * hides(chart, corner, land_base(&defend->land), chart->large ? 10 : 5);
        cost += steps_hidden(chart, defend, corner);
        if (tip.saves && hides_cells(corner, label.at, (int)strlen(label.text)))
            cost += LABEL_COST;
        for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
             tower++)
            if (hides(chart, corner, defend->land.plots[tower->plot].place, chart->large ? 5 : 3))
                cost += tower->plot == cursor ? VITAL : GUN_COST;
        if (cost < least) {
            best = corner;
            least = cost;
        }
    }
    return best;
}

void sidebar_draw_inset(Canvas *battle, const Chart *chart, const Desk *desk, const Defend *defend,
                        int seat, const WaveOutlook *outlook)
{
    Tower prospect;
    bool tilting = (*desk->note && !desk->refused) ||
                   (advice_teaches_tilt(defend, seat) && outlook->tip.saves &&
                    outlook->tip.plot == desk->cursor);
    if (defend->phase != DEFEND_LULL || !desk_tower(desk, defend) || !(tilting || desk->armed))
        return;
    desk_prospect(desk, defend, &prospect);
    ChartCell at = inset_corner(chart, defend, desk->cursor, outlook->tip);
    canvas_box(battle, at.x, at.y, INSET_WIDTH, INSET_ROWS, GREY(9) | PAPER(SLATE));
    Canvas inset = canvas_view(battle, at.x + 1, at.y + 1, INSET_WIDTH - 2, CAMEO_ROWS);
    if (desk->armed)
        draw_picture(&inset, 0, defend, &prospect, false);
    else
        wedge_draw(&inset, defend, &prospect, outlook->coverage);
}
