#include "dock.h"

#include <stdlib.h>

#include "../rules/orders.h"
#include "../rules/supply.h"
#include "emplacement.h"
#include "livery.h"
#include "prompts.h"
#include "triumph.h"

#define GOLD RGB(5, 4, 1)
#define WORDY_COLUMNS 96 /* from which each gun's use fits beside its name */

/* The gun is the one at the cursor, or NULL. Returns the column after it. */
static int draw_offer(Canvas *dock, int x, const Offer *offer, const Tower *tower, bool refused)
{
    Style style = refused ? DIM : PLAIN;
    int choice = offer->move.args[1];
    bool build = offer->move.kind == ORDER_BUILD;
    x = canvas_print(dock, x + 1, 0, style | BOLD, "%c ", offer->key);
    if (build)
        x = emplacement_draw_badge(dock, x, 0, (WeaponId)choice, KNACK_NONE);
    else if (offer->move.kind == ORDER_UPGRADE && !tower->tier)
        x = emplacement_draw_badge(dock, x, 0, tower->weapon,
                                   turret_weapons[tower->weapon].branches[choice].knack);
    x = canvas_text(dock, x, 0, style, offer->label);
    if (build && dock->width >= WORDY_COLUMNS)
        x = canvas_print(dock, x, 0, DIM, " %s", turret_weapons[choice].use);
    if (offer->price)
        x = canvas_print(dock, x, 0, refused ? DIM : GOLD, offer->price > 0 ? " %d" : " +%d",
                         abs(offer->price));
    return x + 1;
}

int dock_offer_at(const Desk *desk, const Defend *defend, const Offer *offers, int count, int width,
                  int x)
{
    Canvas nowhere = {.width = width}; /* only measures */
    for (int i = 0, end = DOCK_LEFT - 1; x >= end && i < count; i++) {
        end = draw_offer(&nowhere, end, &offers[i], desk_tower(desk, defend), false);
        if (x < end)
            return i;
    }
    return NO_OFFER;
}

static void explain(Canvas *line, const Offer *chosen, const Tower *tower, const Defend *defend)
{
    if (chosen->move.kind == ORDER_SELL) {
        canvas_text(line, 0, 0, PLAIN, "Press again to sell it.");
        return;
    }
    Tower better = *tower;
    better.tier++;
    int number = tower->tier ? tower->branch : chosen->move.args[1];
    const Branch *branch = &turret_weapons[tower->weapon].branches[number];
    canvas_print(line, 0, 0, PLAIN, "%s %s Damage %d -> %d", branch->name, branch->does,
                 supply_rating(defend, tower).damage, supply_rating(defend, &better).damage);
}

/* Returns the column after it. */
static int draw_title(Canvas *line, const View *view, const Tower *tower)
{
    static const char *const ranks[TIER_MAX + 1] = {"", "", " II", " III"};
    Style style = tower_colour(tower) | BOLD;
    int refits = 0;
    for (int i = 0; i < REFIT_COUNT; i++)
        refits += tower->refits[i];
    int x = canvas_print(line, 0, 0, style, "%s%s", tower_name(tower), ranks[tower->tier]);
    if (refits)
        x = canvas_print(line, x, 0, style, " +%d", refits);
    if (tower->seat != view->seat)
        x = canvas_name(line, x + 1, 0, NAME_SIZE, seat_colour(tower->seat),
                        view->names[tower->seat]);
    return x;
}

/* Each verdict after the breeds that it is true of. Returns the column after them. */
static int list_verdicts(Canvas *line, int x, const Defend *defend, Coverage coverage, Cover worst)
{
    static const struct {
        const char *words;
        Style style;
    } verdicts[] = {
        [COVER_FAR] = {"too far", DIM},          [COVER_LOW] = {"too low", YELLOW},
        [COVER_HIGH] = {"too high", YELLOW},     [COVER_UNSEEN] = {"need a Beam", YELLOW},
        [COVER_BRIEF] = {"hard to hit", YELLOW}, [COVER_FEEBLE] = {"barely hurt", YELLOW},
        [COVER_HIT] = {"in reach", GREEN | BOLD}};
    for (Cover cover = COVER_HIT; cover >= worst; cover--) {
        int breeds = 0;
        for (int breed = 0; breed < BREED_COUNT; breed++)
            breeds |= (coverage.breeds[breed] == cover) << breed;
        if (breeds)
            x = canvas_text(line, livery_name_all(line, x + 2, 0, defend_site(defend), breeds), 0,
                            verdicts[cover].style, verdicts[cover].words);
    }
    return x;
}

/* What the gun does to each breed of the wave, less the worst verdicts if they do not fit. */
static void draw_coverage(Canvas *line, int x, const Defend *defend, Coverage coverage)
{
    Canvas nowhere = {0}; /* only measures */
    Cover worst = COVER_FAR;
    while (worst < COVER_HIT && list_verdicts(&nowhere, x, defend, coverage, worst) > line->width)
        worst++;
    list_verdicts(line, x, defend, coverage, worst);
}

/* Returns the offer that is chosen, or NULL. */
static const Offer *draw_menu(Canvas *dock, const Desk *desk, const Defend *defend, int seat,
                              TiltTip tip, Offer *offers)
{
    int count = desk_offers(desk, defend, seat, tip, offers),
        chosen = desk_chosen(desk, offers, count);
    for (int i = 0, x = DOCK_LEFT - 1; i < count; i++) {
        int left = x;
        bool refused = order_refusal(defend, seat, &offers[i].move);
        x = draw_offer(dock, left, &offers[i], desk_tower(desk, defend), refused);
        if (i == chosen) {
            canvas_fill(dock, left, 0, x - left, 1, YELLOW | PAPER(GREY(6)), ' ');
            canvas_put(dock, left, 0, YELLOW | BOLD, '>');
            draw_offer(dock, left, &offers[i], desk_tower(desk, defend), refused);
        }
    }
    return chosen == NO_OFFER ? NULL : &offers[chosen];
}

void dock_draw(Canvas *dock, const View *view, const Desk *desk, const Defend *defend,
               const WaveOutlook *outlook)
{
    int seat = view->seat, guns = defend_guns_of(defend, seat);
    canvas_fill(dock, 0, 0, dock->width, dock->height, PAPER(NIGHT), ' ');
    if (defend_is_held(defend)) {
        triumph_draw_kills(dock, defend);
        return;
    }
    canvas_print(dock, 1, 0, GOLD | BOLD, "Scrap %d", defend->crews[seat].scrap);
    if (defend->crews[seat].drops && defend->phase <= DEFEND_RAID)
        canvas_hint(dock, 0, 1, RGB(0, 0, 0) | PAPER(GOLD), " {c} card ");
    else
        canvas_print(dock, 1, 1, DIM, "Guns %d/%d", guns, defend_gun_limit(defend));

    const Tower *standing = desk_tower(desk, defend);
    Tower prospect;
    Offer offers[OFFER_MAX];
    const Offer *chosen = NULL;
    bool full = !standing && guns == defend_gun_limit(defend);
    bool gun = desk_prospect(desk, defend, &prospect) && !full;
    if (gun)
        chosen = draw_menu(dock, desk, defend, seat, outlook->tip, offers);
    else
        canvas_hint(dock, DOCK_LEFT, 0, DIM,
                    full ? "All your guns are built. {g} goes to one, to upgrade it."
                         : "No gun can go here.");

    Canvas line = canvas_view(dock, DOCK_LEFT, 1, dock->width - DOCK_LEFT, 1);
    if (standing && chosen) {
        explain(&line, chosen, standing, defend);
    } else if (defend->phase == DEFEND_RAID) {
        prompts_draw(&line, defend, seat);
    } else if (gun) {
        bool idle =
            standing && outlook->forecast && !outlook->standing.busy[standing - defend->towers];
        prospect.seat = standing ? standing->seat : seat;
        int x = draw_title(&line, view, &prospect);
        bool reaches = false;
        for (int breed = 0; breed < BREED_COUNT; breed++)
            reaches |= outlook->coverage.breeds[breed] >= COVER_BRIEF;
        if (idle)
            x = canvas_text(&line, x + 1, 0, YELLOW, "will be idle:");
        if (idle && reaches)
            canvas_text(&line, x + 1, 0, PLAIN, "other guns kill its targets first");
        else
            draw_coverage(&line, x, defend, outlook->coverage);
    }
}
