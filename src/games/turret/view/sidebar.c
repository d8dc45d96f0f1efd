#include "sidebar.h"

#include <stdlib.h>

#include "../rules/course.h"
#include "../rules/orders.h"
#include "../rules/supply.h"
#include "cameo.h"
#include "climate.h"
#include "drop.h"
#include "emplacement.h"
#include "livery.h"
#include "prompts.h"
#include "triumph.h"
#include "ttyarcade/solids.h"
#include "ttyarcade/widgets.h"

#define MENU_ROW 3
#define MENU_ROWS 8
#define NOTES_ROW (MENU_ROW + OFFER_MAX)
#define PIPS 4
#define PIP_PERCENT 10 /* of the routes in use */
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
                      (LULL_TICKS - defend->clock) / TICK_RATE + 1);
    else if (defend->phase == DEFEND_HELD)
        canvas_centre(text, y, BUTTON_STYLE, "{act} next site");
    else
        canvas_centre(text, y, BUTTON_STYLE, "{act} starts wave %d", defend->wave + 1);
}

static void draw_title(Canvas *text, int y, const View *view, const Tower *tower)
{
    Style style = weapon_colour(tower->weapon) | BOLD;
    int refits = 0;
    for (int i = 0; i < REFIT_COUNT; i++)
        refits += tower->refits[i];
    int x = canvas_print(text, 0, y, style, "%s%s", tower_name(tower),
                         tower->tier == TIER_MAX ? " II" : "");
    if (refits)
        x = canvas_print(text, x, y, style, " +%d", refits);
    if (tower->seat != view->seat)
        canvas_name(text, x + 1, y, text->width - x - 1, seat_colour(tower->seat),
                    view->names[tower->seat]);
    else if (tower->kills)
        canvas_print(text, x, y, DIM, ", %d kill%s", tower->kills, tower->kills > 1 ? "s" : "");
}

static void describe_branch(Canvas *text, int y, Style style, const Tower *tower, int number)
{
    const Branch *branch = &turret_weapons[tower->weapon].branches[number];
    canvas_print(text, 0, y, style, "%s %s", branch->name, branch->does);
}

static void draw_pips(Canvas *text, int x, int y, Style style, int count)
{
    for (int i = 0; i < PIPS; i++)
        canvas_put(text, x + i, y, i < count ? style | BOLD : GREY(12), i < count ? '=' : '.');
}

/* What it is for, how hard it hits and how fast it fires. */
static void draw_weapon(Canvas *text, int y, const Weapon *weapon, Style style)
{
    canvas_text(text, 1, y, style, weapon->use);
    draw_pips(text, text->width - 2 * PIPS - 1, y, RGB(5, 3, 2),
              1 + (weapon->damage > 3) + (weapon->damage > 12) + (weapon->damage > 40));
    draw_pips(text, text->width - PIPS, y, RGB(2, 4, 5),
              1 + (weapon->reload < 120) + (weapon->reload < 40) + (weapon->reload < 15));
}

static void draw_offer(Canvas *text, int y, int rows, const Offer *offer, bool chosen, bool refused)
{
    Style style = refused ? DIM : PLAIN;
    bool gun = offer->move.kind == ORDER_BUILD;
    if (chosen) {
        canvas_wash(text, 0, y, text->width, rows, GREY(6));
        canvas_put(text, 0, y, YELLOW | BOLD, '>');
    }
    canvas_put(text, 1, y, style | BOLD, offer->key);
    if (gun)
        emplacement_draw_badge(text, 3, y, (WeaponId)offer->move.args[1]);
    if (rows > 1)
        draw_weapon(text, y + 1, &turret_weapons[offer->move.args[1]], chosen ? PLAIN : DIM);
    canvas_text(text, gun ? 7 : 3, y, chosen ? style | BOLD : style, offer->label);
    if (offer->price)
        canvas_print(text, text->width - 4, y, refused ? DIM : GOLD,
                     offer->price > 0 ? "%4d" : "%+4d", abs(offer->price));
}

/* Up to three rows on a gun's chosen offer, which may be NULL. A raid leaves no time to read of the
 * others. */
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
    } else if (defend->phase == DEFEND_LULL) {
        for (int i = 0; i < (tower->tier ? 1 : BRANCH_COUNT); i++)
            describe_branch(text, y++, DIM, tower, tower->tier ? tower->branch : i);
        canvas_print(text, 0, y, DIM, "Damage %d, %.1f a sec", rating.damage,
                     (double)TICK_RATE / rating.reload);
    }
}

/* A gun that is for sale takes two, except in a raid, which needs the room. */
static int offer_rows(const Desk *desk, const Defend *defend)
{
    return desk_tower(desk, defend) || defend->phase == DEFEND_RAID ? 1 : 2;
}

int sidebar_offer_at(const Desk *desk, const Defend *defend, int y)
{
    return y < MENU_ROW ? -1 : (y - MENU_ROW) / offer_rows(desk, defend);
}

static void draw_menu(Canvas *text, const Desk *desk, const Defend *defend, int seat)
{
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, seat, offers), chosen = desk_chosen(desk, offers, count);
    int rows = offer_rows(desk, defend);
    const Tower *tower = desk_tower(desk, defend);
    for (int i = 0; i < count; i++)
        draw_offer(text, MENU_ROW + i * rows, rows, &offers[i], i == chosen,
                   order_refusal(defend, seat, &offers[i].move));
    if (tower)
        explain(text, NOTES_ROW, chosen == NO_OFFER ? NULL : &offers[chosen], tower, defend);
    else if (rows == 1)
        draw_weapon(text, MENU_ROW + count, &turret_weapons[desk->weapon], PLAIN);
}

/* The key to a mark on the routes, with a gauge of the percent of them that have it. */
static void draw_reach(Canvas *text, int x, int y, Style style, const char *label, int percent)
{
    x = canvas_text(text, x, y, style, label);
    draw_pips(text, x + 1, y, colour_shade(style_paper(style), -1),
              (percent + PIP_PERCENT - 1) / PIP_PERCENT);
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

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  Coverage coverage, bool sparing)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(5), '|');
    Canvas text = canvas_view(side, 2, 0, side->width - 3, side->height);
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    draw_purse(&text, defend, view->seat);
    draw_button(&text, defend, view->seat);
    drop_draw_list(&text, text.height - DROP_LIST_ROWS, defend, view->seat);
    int y = MENU_ROW - 1;
    if (defend_is_held(defend)) {
        triumph_draw_kills(&text, y, defend);
        return;
    }
    bool raid = defend->phase == DEFEND_RAID;
    if (raid && !(standing && desk->armed))
        prompts_draw(&text, NOTES_ROW, defend, view->seat);
    if (!desk_prospect(desk, defend, &prospect)) {
        canvas_text(&text, 0, y, DIM, "No gun can go here.");
        return;
    }
    if (!standing && defend_guns_of(defend, view->seat) == defend_gun_limit(defend)) {
        y = canvas_wrap(&text, 0, y, PLAIN,
                        "All your guns are built. {g} goes to one, to upgrade it.");
        Canvas above = canvas_view(&text, 0, 0, text.width, text.height - DROP_LIST_ROWS);
        triumph_draw_kills(&above, raid ? MENU_ROW + MENU_ROWS : y + 1, defend);
        return;
    }
    if (standing) {
        draw_title(&text, y, view, standing);
    } else {
        canvas_text(&text, 0, y, BOLD, "Build");
        canvas_text(&text, text.width - 2 * PIPS - 1, y, RGB(5, 3, 2), "hits");
        canvas_text(&text, text.width - PIPS, y, RGB(2, 4, 5), "rate");
    }
    draw_menu(&text, desk, defend, view->seat);
    y = MENU_ROW + MENU_ROWS;
    int gap = side->height >= FIELD_HEIGHT + 3; /* a blank row between the parts */
    bool large = side->height - y - 5 >= LARGE_CAMEO_ROWS && text.width >= LARGE_CAMEO_COLUMNS;
    Canvas picture =
        canvas_view(&text, 0, y + gap, text.width, large ? LARGE_CAMEO_ROWS : CAMEO_ROWS);
    Climate climate = climate_at(defend->site, SKY_CLEAR);
    cameo_draw(&picture, standing ? standing : &prospect, coverage,
               climate.beach ? climate.beach : climate.ground,
               !sparing && standing && tower_just_fired(standing));
    y += picture.height + 2 * gap;
    draw_reach(&text, 0, y, LOW_STYLE, "#low", coverage.low);
    draw_reach(&text, text.width - PIPS - 6, y, HIGH_STYLE, "^high", coverage.high);
    Canvas rest = canvas_view(&text, 0, 0, text.width, text.height - DROP_LIST_ROWS - 1);
    draw_roster(&rest, y + 2, defend);
}
