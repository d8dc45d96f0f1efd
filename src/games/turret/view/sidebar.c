#include "sidebar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/supply.h"
#include "alarm.h"
#include "cameo.h"
#include "climate.h"
#include "drop.h"
#include "emplacement.h"
#include "livery.h"
#include "prompts.h"
#include "shares.h"
#include "triumph.h"
#include "ttyarcade/solids.h"
#include "ttyarcade/widgets.h"

#define TITLE_ROW (SIDEBAR_MENU_ROW - 1)
#define NOTES_ROW (SIDEBAR_MENU_ROW + OFFER_MAX) /* in a raid; a lull has an offer fewer */
#define FORECAST_ROW (NOTES_ROW + 1)
#define PICTURE_ROW (NOTES_ROW + 3)
#define TALLIED_GUNS 3   /* from which the tally may take the picture's place */
#define TILTS_WIDTH 21   /* at the least */
#define GRADE_PERCENT 10 /* of the routes in use */
#define GOLD RGB(5, 4, 1)
#define BUTTON_STYLE (RGB(5, 5, 5) | PAPER(RGB(0, 1, 2)))

static void draw_purse(Canvas *text, const Defend *defend, int seat)
{
    canvas_print(text, 0, 0, GOLD | BOLD, "Scrap %d", defend->crews[seat].scrap);
    canvas_print(text, text->width - 8, 0, DIM, "Guns %d/%d", defend_guns_of(defend, seat),
                 defend_gun_limit(defend));
}

static void draw_button(Canvas *text, const Defend *defend, int seat)
{
    int y = SIDEBAR_BUTTON_ROW;
    if (defend->phase == DEFEND_RAID && defend->reloading) {
        int x = canvas_text(text, 0, y, DIM, "Rockets ");
        meter(text, x, y, text->width - x, RGB(2, 4, 5),
              1 - (double)defend->reloading / BARRAGE_RELOAD);
        return;
    }
    if (defend->phase > DEFEND_HELD)
        return;
    canvas_fill(text, 0, y, text->width, 1, BUTTON_STYLE, ' ');
    if (defend->phase == DEFEND_RAID)
        canvas_centre(text, y, BUTTON_STYLE, "{b} fires the rockets");
    else if (course_counts_down(defend))
        canvas_centre(text, y, BUTTON_STYLE, "%s %2d s",
                      defend->crews[seat].ready ? "You are ready" : "{act} when ready",
                      (LULL_TICKS - 1 - defend->clock) / TICK_RATE + 1);
    else if (defend->phase == DEFEND_HELD)
        canvas_centre(text, y, BUTTON_STYLE, "{act} next site");
    else
        canvas_centre(text, y, BUTTON_STYLE, "{act} starts wave %d", defend->wave + 1);
}

static void draw_title(Canvas *text, int y, const View *view, const Tower *tower)
{
    static const char *const ranks[TIER_MAX + 1] = {"", "", " II", " III"};
    Style style = tower_colour(tower) | BOLD;
    int refits = 0;
    for (int i = 0; i < REFIT_COUNT; i++)
        refits += tower->refits[i];
    int x = canvas_print(text, 0, y, style, "%s%s", tower_name(tower), ranks[tower->tier]);
    if (refits)
        x = canvas_print(text, x, y, style, " +%d", refits);
    if (tower->seat != view->seat)
        canvas_name(text, x + 1, y, text->width - x - 1, seat_colour(tower->seat),
                    view->names[tower->seat]);
    else if (tower->kills && x + 10 <= text->width)
        canvas_print(text, x, y, DIM, " %d kill%s", tower->kills, tower->kills > 1 ? "s" : "");
}

static void describe_branch(Canvas *text, int y, Style style, const Tower *tower, int number)
{
    const Branch *branch = &turret_weapons[tower->weapon].branches[number];
    canvas_print(text, 0, y, style, "%s %s", branch->name, branch->does);
}

/* The gun is the one at the cursor, or NULL. */
static void draw_offer(Canvas *text, int y, const Offer *offer, const Tower *tower, bool chosen,
                       bool refused)
{
    Style style = refused ? DIM : PLAIN;
    int x = 3, choice = offer->move.args[1];
    if (chosen) {
        canvas_wash(text, 0, y, text->width, 1, GREY(6));
        canvas_put(text, 0, y, YELLOW | BOLD, '>');
    }
    canvas_put(text, 1, y, style | BOLD, offer->key);
    if (!tower) {
        const char *use = turret_weapons[choice].use;
        x = emplacement_draw_badge(text, x, y, (WeaponId)choice, KNACK_NONE);
        canvas_text(text, text->width - 3 - (int)strlen(use), y, DIM, use);
    } else if (offer->move.kind == ORDER_UPGRADE && !tower->tier) {
        x = emplacement_draw_badge(text, x, y, tower->weapon,
                                   turret_weapons[tower->weapon].branches[choice].knack);
    }
    canvas_text(text, x, y, chosen ? style | BOLD : style, offer->label);
    if (offer->price) {
        char price[16];
        int length =
            snprintf(price, sizeof price, offer->price > 0 ? "%d" : "+%d", abs(offer->price));
        canvas_text(text, text->width - length, y, refused ? DIM : GOLD, price);
    }
}

/* Two rows on a gun's chosen offer, which may be NULL. A raid leaves no time to read of the others.
 */
static void explain(Canvas *text, int y, const Offer *chosen, const Tower *tower,
                    const Defend *defend)
{
    GunRating rating = supply_rating(defend, tower);
    if (chosen && chosen->move.kind == ORDER_SELL) {
        canvas_wrap(text, 0, y, PLAIN, "Press again to sell it.");
    } else if (chosen) {
        Tower better = *tower;
        better.tier++;
        describe_branch(text, y, PLAIN, tower, tower->tier ? tower->branch : chosen->move.args[1]);
        canvas_print(text, 0, y + 1, PLAIN, "Damage %d, next %d", rating.damage,
                     supply_rating(defend, &better).damage);
    } else if (defend->phase == DEFEND_LULL && tower->tier) {
        describe_branch(text, y, DIM, tower, tower->branch);
        canvas_print(text, 0, y + 1, DIM, "Damage %d, %.1f a sec", rating.damage,
                     (double)TICK_RATE / rating.reload);
    } else if (defend->phase == DEFEND_LULL) {
        for (int i = 0; i < BRANCH_COUNT; i++)
            describe_branch(text, y + i, DIM, tower, i);
    }
}

static void draw_menu(Canvas *text, const Desk *desk, const Defend *defend, int seat)
{
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, seat, offers), chosen = desk_chosen(desk, offers, count);
    const Tower *tower = desk_tower(desk, defend);
    bool lull = defend->phase == DEFEND_LULL;
    for (int i = 0; i < count; i++)
        draw_offer(text, SIDEBAR_MENU_ROW + i, &offers[i], tower, i == chosen,
                   order_refusal(defend, seat, &offers[i].move));
    if (tower)
        explain(text, NOTES_ROW - lull, chosen == NO_OFFER ? NULL : &offers[chosen], tower, defend);
    else if (lull)
        canvas_wrap(text, 0, NOTES_ROW - 1, DIM, turret_weapons[desk->weapon].does);
}

/* The forecast at each tilt, in the order of the key. */
static void draw_tilts(Canvas *text, int y, const Tower *tower, const WaveOutlook *outlook,
                       int hull)
{
    static const Jack jacks[] = {JACK_LEVEL, JACK_BACK, JACK_FORWARD};
    int gap = 1 + (text->width - TILTS_WIDTH) / COUNT(jacks), x = 2;
    canvas_fill(text, 0, y, text->width, 2, PAPER(SLATE), ' ');
    canvas_text(text, 0, y + 1, PLAIN, "hull");
    for (int i = 0; i < COUNT(jacks); i++) {
        int harm = outlook->tilts[jacks[i]];
        x = canvas_text(text, x + gap, y, jacks[i] == tower->jack ? BOLD | REVERSE : PLAIN,
                        jack_names[jacks[i]]);
        Style style = !harm ? GREEN : harm < hull ? YELLOW : RED;
        canvas_print(text, x - 3, y + 1, style | BOLD, "%3d", -harm);
    }
}

/* What the next wave would cost if the guns were left to themselves. */
static void draw_forecast(Canvas *text, int y, const char *label, int harm, int hull)
{
    char cost[24];
    int length = snprintf(cost, sizeof cost, harm ? "-%d hull" : "no harm", harm);
    Style style = !harm         ? RGB(4, 5, 3) | PAPER(RGB(0, 1, 0))
                  : harm < hull ? RGB(5, 5, 3) | PAPER(RGB(2, 1, 0))
                                : ALARM_STYLE;
    canvas_fill(text, 0, y, text->width, 1, style, ' ');
    canvas_text(text, 1, y, style, label);
    canvas_text(text, text->width - 1 - length, y, style | BOLD, cost);
}

/* The key to a mark on the routes, with a word for the percent of them that have it. */
static void draw_reach(Canvas *text, int x, int y, Style style, const char *label, int percent)
{
    static const char *const words[] = {"none", "poor", "fair", "good"};
    int grade = min_int((percent + GRADE_PERCENT - 1) / GRADE_PERCENT, COUNT(words) - 1);
    canvas_text(text, canvas_text(text, x, y, style, label) + 1, y,
                grade ? colour_shade(style_paper(style), -1) | BOLD : DIM, words[grade]);
}

/* Where there is room: each breed of the wave in hand, and what it does. */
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

/* The gun close up, over the gauges of its reach. Returns the row after them. */
static int draw_picture(Canvas *text, const Defend *defend, const Tower *tower, Coverage coverage,
                        bool firing)
{
    int gap = text->height >= FIELD_HEIGHT + 3; /* a blank row between the parts */
    bool large = text->height - PICTURE_ROW - 5 >= LARGE_CAMEO_ROWS + SHARES_ROWS &&
                 text->width >= LARGE_CAMEO_COLUMNS;
    Canvas picture =
        canvas_view(text, 0, PICTURE_ROW + gap, text->width, large ? LARGE_CAMEO_ROWS : CAMEO_ROWS);
    Climate climate = climate_of(defend);
    cameo_draw(&picture, tower, coverage, &climate, firing);
    int y = PICTURE_ROW + picture.height + 2 * gap;
    draw_reach(text, 0, y, LOW_STYLE, "#low", coverage.low);
    draw_reach(text, text->width - (int)strlen("^high none"), y, HIGH_STYLE, "^high",
               coverage.high);
    return y + 1 + gap;
}

/* Where there is room for only one of the picture and the tally: whether it is the picture. */
static bool wants_picture(const Desk *desk, const Defend *defend)
{
    bool choosing = desk->armed || (*desk->note && !desk->refused) ||
                    (defend->phase == DEFEND_LULL && !desk_tower(desk, defend));
    return choosing || defend->tower_count < TALLIED_GUNS || !shares_has_news(defend);
}

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(5), '|');
    Canvas text = canvas_view(side, 2, 0, side->width - 3, side->height);
    draw_purse(&text, defend, view->seat);
    draw_button(&text, defend, view->seat);
    drop_draw_list(&text, text.height - DROP_LIST_ROWS, defend, view->seat);
    if (defend_is_held(defend)) {
        triumph_draw_kills(&text, TITLE_ROW, defend);
        return;
    }
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    bool possible = desk_prospect(desk, defend, &prospect);
    bool full = !standing && defend_guns_of(defend, view->seat) == defend_gun_limit(defend);
    if (full)
        canvas_wrap(&text, 0, TITLE_ROW, PLAIN,
                    "All your guns are built. {g} goes to one, to upgrade it.");
    else if (standing)
        draw_title(&text, TITLE_ROW, view, standing);
    else
        canvas_text(&text, 0, TITLE_ROW, possible ? BOLD : DIM,
                    possible ? "Build" : "No gun can go here.");
    if (possible && !full)
        draw_menu(&text, desk, defend, view->seat);
    if (defend->phase == DEFEND_RAID && !(standing && desk->armed))
        prompts_draw(&text, NOTES_ROW, defend, view->seat, desk_wave_is_safe(desk, defend));
    bool tilt_matters = outlook->standing.harm || (*desk->note && !desk->refused);
    if (outlook->forecast && standing && !desk->armed && tilt_matters)
        draw_tilts(&text, FORECAST_ROW - 2, standing, outlook, defend->hull);
    if (outlook->forecast)
        draw_forecast(&text, FORECAST_ROW, "Forecast", outlook->standing.harm, defend->hull);
    if (outlook->planning)
        draw_forecast(&text, FORECAST_ROW + 1, "With this", outlook->planned.harm, defend->hull);

    Canvas rest = canvas_view(&text, 0, 0, text.width, text.height - DROP_LIST_ROWS);
    bool both = rest.height >= PICTURE_ROW + CAMEO_ROWS + 4 + SHARES_ROWS;
    int y = PICTURE_ROW;
    if (possible && !full && (both || wants_picture(desk, defend)))
        y = draw_picture(&text, defend, standing && !desk->armed ? standing : &prospect,
                         outlook->coverage, !sparing && standing && tower_just_fired(standing));
    if (shares_has_news(defend) && (both || y == PICTURE_ROW))
        y = shares_draw(&rest, y, defend, view->seat, desk->cursor) + 1;
    if (both)
        draw_roster(&rest, y, defend);
}
