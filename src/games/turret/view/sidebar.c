#include "sidebar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/supply.h"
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
#include "wager.h"
#include "wedge.h"

#define TITLE_ROW (SIDEBAR_MENU_ROW - 1)
#define NOTES_ROW (SIDEBAR_MENU_ROW + OFFER_MAX + 1)
#define ROOMY_ROWS 30 /* from which there is more under the picture */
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
    if (defend->phase == DEFEND_RAID)
        canvas_hint(text, 0, y, PLAIN, "{b} rockets: ready");
    if (defend->phase == DEFEND_RAID || defend->phase > DEFEND_HELD)
        return;
    canvas_fill(text, 0, y, text->width, 1, BUTTON_STYLE, ' ');
    if (course_counts_down(defend))
        canvas_centre(text, y, BUTTON_STYLE, "%s %2d s",
                      defend->crews[seat].ready ? "You are ready" : "{act} when ready",
                      (LULL_TICKS - 1 - defend->clock) / TICK_RATE + 1);
    else if (defend->phase == DEFEND_HELD)
        canvas_centre(text, y, BUTTON_STYLE, "{act} next site");
    else
        canvas_centre(text, y, BUTTON_STYLE, "{act} starts wave %d", defend->wave + 1);
}

static void draw_title(Canvas *text, int y, const View *view, const Tower *tower, bool idle)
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
    else if (idle)
        canvas_text(text, x + 1, y, YELLOW, x + 13 <= text->width ? "will be idle" : "idle");
    else if (tower->kills && x + 10 <= text->width)
        canvas_print(text, x, y, DIM, " %d kill%s", tower->kills, plural(tower->kills));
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

/* Two rows on a gun's chosen offer. */
static void explain(Canvas *text, int y, const Offer *chosen, const Tower *tower,
                    const Defend *defend)
{
    if (chosen->move.kind == ORDER_SELL) {
        canvas_wrap(text, 0, y, PLAIN, "Press again to sell it.");
        return;
    }
    Tower better = *tower;
    better.tier++;
    int number = tower->tier ? tower->branch : chosen->move.args[1];
    const Branch *branch = &turret_weapons[tower->weapon].branches[number];
    canvas_print(text, 0, y, PLAIN, "%s %s", branch->name, branch->does);
    canvas_print(text, 0, y + 1, PLAIN, "Damage %d, next %d", supply_rating(defend, tower).damage,
                 supply_rating(defend, &better).damage);
}

static void draw_menu(Canvas *text, const Desk *desk, const Defend *defend, int seat)
{
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, seat, offers), chosen = desk_chosen(desk, offers, count);
    const Tower *tower = desk_tower(desk, defend);
    for (int i = 0; i < count; i++)
        draw_offer(text, SIDEBAR_MENU_ROW + i, &offers[i], tower, i == chosen,
                   order_refusal(defend, seat, &offers[i].move));
    if (tower && chosen != NO_OFFER)
        explain(text, NOTES_ROW - 1, &offers[chosen], tower, defend);
}

/* What the gun does to each breed of the wave. Returns the row after them. */
static int draw_coverage(Canvas *text, int y, const Defend *defend, Coverage coverage)
{
    static const struct {
        const char *words;
        Style style;
    } verdicts[] = {
        [COVER_FAR] = {"too far", DIM},          [COVER_LOW] = {"too low", YELLOW},
        [COVER_HIGH] = {"too high", YELLOW},     [COVER_UNSEEN] = {"need a Beam", YELLOW},
        [COVER_BRIEF] = {"barely", YELLOW},      [COVER_FEEBLE] = {"barely hurt", YELLOW},
        [COVER_HIT] = {"in reach", GREEN | BOLD}};
    for (int breed = BREED_COUNT - 1; breed >= 0; breed--) {
        Cover cover = coverage.breeds[breed];
        if (!cover)
            continue;
        canvas_print(text, 0, y, verdicts[cover].style, "%*s", text->width, verdicts[cover].words);
        canvas_print(text, 0, y++, livery_text((BreedId)breed), "%s%s",
                     site_breed_name(defend_site(defend), (BreedId)breed),
                     breed_ending((BreedId)breed));
    }
    return y;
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

/* Above row `end`, if it fits. Returns the row after it. */
static int draw_wedge(Canvas *text, int y, int end, const Defend *defend, const Tower *tower,
                      Coverage coverage)
{
    if (end - y < WEDGE_ROWS_LEAST)
        return y;
    int most = text->height >= ROOMY_ROWS ? WEDGE_ROWS_MOST : CAMEO_ROWS;
    Canvas picture = canvas_view(text, 0, y, text->width, min_int(end - y, most));
    wedge_draw(&picture, defend, tower, coverage);
    return y + picture.height + 1;
}

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(5), '|');
    Canvas text = canvas_view(side, 2, 0, side->width - 3, side->height);
    draw_purse(&text, defend, view->seat);
    draw_button(&text, defend, view->seat);
    bool raid = defend->phase == DEFEND_RAID;
    if (raid)
        prompts_draw(&text, SIDEBAR_BUTTON_ROW + 1, defend, view->seat);
    wager_draw(&text, SIDEBAR_STAKES_ROW + raid, defend, outlook);
    if (defend_is_held(defend)) {
        drop_draw_list(&text, text.height - DROP_LIST_ROWS, defend, view->seat);
        triumph_draw_kills(&text, SIDEBAR_STAKES_ROW, defend);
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
        draw_title(&text, TITLE_ROW, view, standing,
                   outlook->forecast && !outlook->standing.busy[standing - defend->towers]);
    else
        canvas_text(&text, 0, TITLE_ROW, possible ? BOLD : DIM,
                    possible ? "Build" : "No gun can go here.");
    if (possible && !full)
        draw_menu(&text, desk, defend, view->seat);
    bool reading = standing && desk->armed; /* of an offer, in the rows below the menu */
    bool gun = possible && !full;
    int y = NOTES_ROW + 1 + reading;
    bool planning = !raid && gun && !reading;
    if (planning)
        y = draw_coverage(&text, NOTES_ROW, defend, outlook->coverage);
    const Crew *crew = &defend->crews[view->seat];
    /* The wedge or a tilt matters more than the list of cards. */
    bool crowded = planning ? y + CAMEO_ROWS - 1 > text.height - DROP_LIST_ROWS
                            : gun && standing && standing->jack;
    bool list = crew->drops || (crew->cards && (!crowded || text.height >= ROOMY_ROWS));
    if (list)
        drop_draw_list(&text, text.height - DROP_LIST_ROWS, defend, view->seat);
    Canvas rest = canvas_view(&text, 0, 0, text.width, text.height - (list ? DROP_LIST_ROWS : 0));
    bool roomy = text.height >= ROOMY_ROWS;
    y += roomy;
    if (planning)
        y = draw_wedge(&text, y, rest.height, defend, &prospect, outlook->coverage);
    if (gun && y + CAMEO_ROWS <= rest.height)
        y = draw_picture(&rest, y, defend, standing && !desk->armed ? standing : &prospect,
                         roomy && !sparing && standing && tower_just_fired(standing));
    if (roomy && shares_has_news(defend))
        y = shares_draw(&rest, y, defend, view->seat, desk->cursor) + 1;
    if (roomy)
        draw_roster(&rest, y, defend);
}
