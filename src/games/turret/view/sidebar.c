#include "sidebar.h"

#include <stdio.h>

#include "../rules/course.h"
#include "../rules/gunnery.h"
#include "../rules/orders.h"
#include "cameo.h"
#include "emplacement.h"
#include "portrait.h"
#include "sprites.h"
#include "triumph.h"

#define GAUGE_STEP (10 * DEGREE)
#define GAUGE_COLUMN 8
#define ROSTER_COLUMN 11
#define FULL_REACH 50 /* percent of the routes, at which a meter is full */

static void draw_close_up(Canvas *canvas, const Tower *tower, bool slow)
{
    cameo_draw(canvas, &(Cameo){portrait_stepped(&tower->gun, slow ? 2 * CAMEO_STEP : CAMEO_STEP),
                                tower->weapon, tower->tier, weapon_colour(tower->weapon),
                                !slow && tower_just_fired(tower)});
}

static void draw_purse(Canvas *text, const Defend *defend, int seat)
{
    Style gold = RGB(5, 4, 1) | BOLD;
    canvas_print(text, 0, 0, gold, "Scrap %d", defend->crews[seat].scrap);
    canvas_print(text, text->width - 8, 0, DIM, "Guns %d/%d", defend_guns_of(defend, seat),
                 defend_gun_limit(defend));
    int y = SIDEBAR_BUTTON_ROW;
    if (defend->phase == DEFEND_RAID && defend->reloading) {
        canvas_print(text, 0, y, DIM, "Rockets in %d wave%s", defend->reloading,
                     defend->reloading > 1 ? "s" : "");
    } else if (defend->phase == DEFEND_RAID) {
        canvas_hint(text, 0, y, PLAIN, "{b} fires the rockets");
    } else if (course_counts_down(defend)) {
        canvas_hint(text, 0, y, PLAIN,
                    defend->crews[seat].ready ? "You are ready" : "{act} when ready");
        canvas_print(text, text->width - 4, y, DIM, "%2d s",
                     (LULL_TICKS - defend->clock) / TICK_RATE + 1);
    } else if (defend->phase == DEFEND_LULL) {
        canvas_print(text, canvas_hint(text, 0, y, PLAIN, "{act} starts wave "), y, PLAIN, "%d",
                     defend->wave + 1);
    }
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

static void draw_invitation(Canvas *text, int y, const Defend *defend)
{
    int x = canvas_text(text, 0, y, BOLD, "Build here");
    if (defend->phase == DEFEND_LULL)
        canvas_put(text, canvas_text(text, x, y, DIM, ", or at a "), y, PLOT_INK | BOLD, '+');
}

/* What the next tier does to the damage of a shot. */
static void draw_gain(Canvas *text, int y, Style style, const Tower *tower, const Land *land)
{
    Tower better = *tower;
    better.tier++;
    canvas_print(text, 0, y, style, "Damage %d, next %d", tower_rating(tower, land).damage,
                 tower_rating(&better, land).damage);
}

static void describe_branch(Canvas *text, int y, Style style, const Tower *tower, int number)
{
    const Branch *branch = &turret_weapons[tower->weapon].branches[number];
    canvas_print(text, 0, y, style, "%s %s", branch->name, branch->does);
}

static void draw_menu(Canvas *text, const Desk *desk, const Defend *defend, int seat)
{
    Offer offers[OFFER_MAX];
    int count = desk_offers(desk, defend, seat, offers), chosen = desk_chosen(desk, offers, count);
    int y = SIDEBAR_MENU_ROW;
    for (int i = 0; i < count; i++) {
        const Offer *offer = &offers[i];
        Style style = order_refusal(defend, seat, &offer->move) ? DIM : PLAIN;
        if (i == chosen) {
            canvas_wash(text, 0, y + i, text->width, 1, GREY(6));
            canvas_put(text, 0, y + i, YELLOW | BOLD, '>');
        }
        canvas_put(text, 1, y + i, style | BOLD, offer->key);
        bool gun = offer->move.kind == ORDER_BUILD;
        if (gun)
            emplacement_draw_badge(text, 3, y + i, (WeaponId)offer->move.args[1]);
        canvas_text(text, gun ? 8 : 3, y + i, style, offer->label);
        if (offer->price)
            canvas_print(text, text->width - 4, y + i, style ? style : RGB(5, 4, 1),
                         offer->price > 0 ? "%4d" : "%+4d",
                         offer->price > 0 ? offer->price : -offer->price);
    }
    const Tower *tower = desk_tower(desk, defend);
    const char *does = chosen != NO_OFFER ? offers[chosen].does : NULL;
    y += OFFER_MAX;
    if (does) {
        canvas_wrap(text, 0, y, PLAIN, does);
    } else if (tower && tower->tier) {
        describe_branch(text, y, DIM, tower, tower->branch);
        if (tower->tier == TIER_MAX)
            canvas_text(text, 0, y + 1, DIM, "It is at full strength.");
        else
            draw_gain(text, y + 1, chosen == NO_OFFER ? DIM : PLAIN, tower, &defend->land);
    } else if (tower && chosen != NO_OFFER && chosen < BRANCH_COUNT) {
        describe_branch(text, y, PLAIN, tower, chosen);
        draw_gain(text, y + 1, PLAIN, tower, &defend->land);
    } else {
        for (int i = 0; tower && i < BRANCH_COUNT; i++)
            describe_branch(text, y + i, DIM, tower, i);
    }
}

static void draw_reach(Canvas *text, int y, Cell mark, const char *height, int percent)
{
    int x = canvas_print(text, 0, y, mark.style & ~(Style)BOLD, "Hits %-5s", height);
    int room = text->width - x - 2;
    canvas_put(text, x, y, DIM, '[');
    canvas_fill(text, x + 1, y, room, 1, DIM, '.');
    /* It is rounded up, so that any reach at all shows. */
    canvas_fill(text, x + 1, y, min_int((percent * room + FULL_REACH - 1) / FULL_REACH, room), 1,
                mark.style, (char)mark.glyph);
    canvas_put(text, text->width - 1, y, DIM, ']');
}

/* Returns the row after them. */
static int draw_gauges(Canvas *text, int y, const Tower *tower, const Defend *defend)
{
    GunRating rating = gunnery_rating(defend, tower);
    Gun shown = portrait_stepped(&tower->gun, GAUGE_STEP);
    char lean[32];
    portrait_lean_text(lean, sizeof lean, lean_of(shown.base));
    canvas_sprite(text, 0, y, DIM, "rotator\nbarrel\nbase");
    portrait_gauges(text, GAUGE_COLUMN, y, &rating.drive, shown.aim, NULL);
    canvas_text(text, GAUGE_COLUMN, y + 2, DIM, lean);
    return y + 3;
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
            canvas_wrap(&nowhere, ROSTER_COLUMN, y, DIM, turret_breeds[breed].habit) > text->height)
            continue;
        listed |= 1 << breed;
        canvas_text(text, 0, y, breed_style(breed), site_breed_name(defend_site(defend), breed));
        y = canvas_wrap(text, ROSTER_COLUMN, y, DIM, turret_breeds[breed].habit);
    }
}

void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  Coverage coverage)
{
    canvas_fill(side, 0, 0, side->width, side->height, PAPER(SLATE), ' ');
    canvas_fill(side, 0, 0, 1, side->height, GREY(7), '|');
    Canvas text = canvas_view(side, 1, 0, side->width - 1, side->height);
    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    draw_purse(&text, defend, view->seat);
    if (defend->phase == DEFEND_HELD) {
        triumph_draw_kills(&text, SIDEBAR_MENU_ROW - 1, defend);
        return;
    }
    if (!desk_prospect(desk, defend, &prospect)) {
        canvas_text(&text, 0, SIDEBAR_MENU_ROW - 1, DIM, "No gun can stand here.");
        return;
    }
    if (standing)
        draw_title(&text, SIDEBAR_MENU_ROW - 1, view, standing);
    else if (defend_guns_of(defend, view->seat) < defend_gun_limit(defend))
        draw_invitation(&text, SIDEBAR_MENU_ROW - 1, defend);
    else
        canvas_hint(&text, 0, SIDEBAR_MENU_ROW - 1, PLAIN, "All built: {g} to upgrade");
    draw_menu(&text, desk, defend, view->seat);
    int gap = side->height >= FIELD_HEIGHT + 4; /* a blank row between the parts */
    int y = SIDEBAR_MENU_ROW + OFFER_MAX + 2 + gap;
    draw_reach(&text, y++, (Cell){LOW_MARK, LOW_STYLE}, "low", coverage.low);
    draw_reach(&text, y++, (Cell){HIGH_MARK, HIGH_STYLE}, "high", coverage.high);
    y += gap;
    bool large = side->height - y - 3 > LARGE_CAMEO_ROWS && text.width >= LARGE_CAMEO_COLUMNS;
    int rows = (large ? LARGE_CAMEO_ROWS : CAMEO_ROWS) + gap;
    Canvas picture = canvas_view(&text, 0, y, text.width, rows);
    const Tower *tower = standing ? standing : &prospect;
    draw_close_up(&picture, tower, view->slow);
    draw_roster(&text, draw_gauges(&text, y + rows, tower, defend) + 1, defend);
}
