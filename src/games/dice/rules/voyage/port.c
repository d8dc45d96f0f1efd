#include "port.h"

#include <string.h>

#include "ttyarcade/maths.h"

enum { CHART_STALL = 3, DRAWS = 24 /* before a stall settles for less */ };
enum { CHART_PRICE = 3, DIE_PRICE = 3, GILDING_PRICE = 4, MEDAL_PRICE = 5, ATLAS_PRICE = 9 };

_Static_assert(SHIP_DICE == SHIP_BERTHS, "a target is either");

#define LIKED_CHANCE 0.4

static Ware draw_ware(WareKind kind, DicePattern liked, Rng *rng)
{
    switch (kind) {
    case WARE_SAILOR: return (Ware){kind, rng_int(rng, 0, FIRST_LEGEND - 1)};
    case WARE_CHART:
        return (Ware){kind, liked != PATTERN_HIGH_DIE && rng_chance(rng, LIKED_CHANCE)
                                ? (int)liked
                                : rng_int(rng, PATTERN_PAIR, PATTERN_FIVE)};
    case WARE_DIE: return (Ware){kind, rng_int(rng, 0, SOLID_KINDS - 1)};
    case WARE_TRICK: return (Ware){kind, rng_int(rng, 0, TRICKS - 1)};
    default: return (Ware){kind, 0};
    }
}

static bool needs_swap(Ware ware, const Ship *ship)
{
    return ware.kind == WARE_SAILOR && ship->crew_count == SHIP_BERTHS;
}

bool ware_is_for_berth(Ware ware, const Ship *ship)
{
    return ware.kind == WARE_MEDAL || needs_swap(ware, ship);
}

static bool needs_target(Ware ware, const Ship *ship)
{
    return ware.kind == WARE_DIE || ware.kind == WARE_GILDING || ware_is_for_berth(ware, ship);
}

/* Some sailors need what only a port sells: they come once it is aboard. */
static bool has_work_for(const Ship *ship, SailorRole role)
{
    int big = 0, odd = 0;
    for (int die = 0; die < SHIP_DICE; die++) {
        big += solid_of(ship->kinds[die])->face_count >= BIG_FACE;
        odd += ship->kinds[die] != SOLID_D6;
    }
    switch (role) {
    case ROLE_WHALER: return big;
    case ROLE_TRADER: return odd;
    case ROLE_GOLDSMITH: return ship->gilded;
    case ROLE_PARROT: return ship->crew_count;
    default: return true;
    }
}

static bool are_alike(Ware a, Ware b)
{
    return a.kind == b.kind && a.which == b.which;
}

/* Whether a ware is of use to the ship, and unlike those before it on the counter. */
static bool is_worth_showing(const Port *port, int place, const Ship *ship)
{
    Ware ware = port->wares[place];
    for (int i = 0; i < place; i++)
        if (are_alike(port->wares[i], ware))
            return false;
    if (ware.kind == WARE_SAILOR)
        return ship_berth_of(ship, (SailorRole)ware.which) < 0 &&
               has_work_for(ship, (SailorRole)ware.which);
    return !needs_target(ware, ship) || ware_usual_target(ware, ship) >= 0;
}

/* A sailor who has been for sale before, or goods that were left on the last counter. */
static bool was_passed_over(Ware ware, const Port *last)
{
    for (int i = 0; i < PORT_WARES; i++)
        if (ware.kind != WARE_CHART && are_alike(last->wares[i], ware))
            return true;
    return ware.kind == WARE_SAILOR && last->met >> ware.which & 1;
}

/* In place of a ware like it. */
static void award(Port *port, Ware prize)
{
    if (prize.kind != WARE_SAILOR)
        memmove(port->wares + 1, port->wares, CHART_STALL * sizeof *port->wares);
    port->wares[0] = prize;
}

void port_stock(Port *port, const Ship *ship, DicePattern liked, Ware prize, Rng *rng)
{
    static const WareKind hiring[PORT_WARES][4] = {
        {WARE_SAILOR, WARE_SAILOR, WARE_SAILOR, WARE_SAILOR},
        {WARE_SAILOR, WARE_SAILOR, WARE_SAILOR, WARE_SAILOR},
        {WARE_SAILOR, WARE_SAILOR, WARE_SAILOR, WARE_MEDAL},
        {WARE_CHART, WARE_CHART, WARE_GILDING, WARE_TRICK},
        {WARE_TRICK, WARE_TRICK, WARE_DIE, WARE_DIE}};
    static const WareKind refitting[PORT_WARES][4] = {
        {WARE_SAILOR, WARE_SAILOR, WARE_SAILOR, WARE_SAILOR},
        {WARE_SAILOR, WARE_SAILOR, WARE_MEDAL, WARE_GILDING},
        {WARE_ATLAS, WARE_ATLAS, WARE_MEDAL, WARE_GILDING},
        {WARE_CHART, WARE_CHART, WARE_CHART, WARE_CHART},
        {WARE_TRICK, WARE_TRICK, WARE_DIE, WARE_DIE}};
    const WareKind(*stalls)[4] = ship->crew_count < SHIP_BERTHS ? hiring : refitting;
    const Port last = *port;
    for (int i = 0; i < PORT_WARES; i++) {
        Ware *ware = &port->wares[i];
        bool stale = false, won = false;
        int draws = 0;
        do { /* a sailor who has been met gives way to another, so that they grow no rarer */
            WareKind kind = stale && ware->kind == WARE_SAILOR
                                ? WARE_SAILOR
                                : stalls[i][rng_int(rng, 0, COUNT(stalls[i]) - 1)];
            *ware = draw_ware(kind, liked, rng);
            stale = ++draws < DRAWS && was_passed_over(*ware, &last);
            won = draws < 2 * DRAWS && prize.prize && are_alike(*ware, prize);
        } while (stale || won || !is_worth_showing(port, i, ship));
    }
    if (prize.prize)
        award(port, prize);
    for (int i = 0; i < PORT_WARES; i++)
        if (port->wares[i].kind == WARE_SAILOR && port->wares[i].which < FIRST_LEGEND)
            port->met |= 1 << port->wares[i].which;
}

/* Takes one of the first `count` at random, and leaves the rest at the front. */
static int draw_lot(int *lots, int count, Rng *rng)
{
    int place = rng_int(rng, 0, count - 1), lot = lots[place];
    lots[place] = lots[count - 1];
    return lot;
}

void port_deal_prizes(Ware prizes[LEGS], Rng *rng)
{
    int goods[] = {WARE_MEDAL, WARE_ATLAS}, legends[ROLES - FIRST_LEGEND];
    _Static_assert(2 * COUNT(goods) == LEGS - 4, "after the first, goods part the legends");
    for (int i = 0; i < COUNT(legends); i++)
        legends[i] = FIRST_LEGEND + i;
    prizes[0] = prizes[LEGS - 1] = (Ware){WARE_SOLD, 0};
    prizes[1] = (Ware){WARE_GILDING, 0, true};
    for (int i = 0; i <= COUNT(goods); i++)
        prizes[2 * i + 2] = (Ware){WARE_SAILOR, draw_lot(legends, COUNT(legends) - i, rng), true};
    for (int i = 0; i < COUNT(goods); i++)
        prizes[2 * i + 3] = (Ware){(WareKind)draw_lot(goods, COUNT(goods) - i, rng), 0, true};
}

int port_restock_price(const Port *port)
{
    return 1 + port->restocks;
}

int ware_price(Ware ware)
{
    static const int prices[WARE_KINDS] = {[WARE_CHART] = CHART_PRICE,
                                           [WARE_DIE] = DIE_PRICE,
                                           [WARE_GILDING] = GILDING_PRICE,
                                           [WARE_MEDAL] = MEDAL_PRICE,
                                           [WARE_ATLAS] = ATLAS_PRICE};
    if (ware.prize)
        return 0;
    return ware.kind == WARE_SAILOR  ? role_rules[ware.which].price
           : ware.kind == WARE_TRICK ? trick_rules[ware.which].price
                                     : prices[ware.kind];
}

static bool deserves_medal(const Sailor *sailor)
{
    SailorGift gift = role_rules[sailor->role].gift;
    return !sailor->decorated && gift != GIFT_NONE && gift != GIFT_TIMES;
}

/* A lone d4 would match no more than a d6, so a second takes the place of the die on its left. */
int ware_targets(Ware ware, const Ship *ship, int target)
{
    if (target < 0 || target >= SHIP_DICE)
        return 0;
    if (ware.kind == WARE_MEDAL)
        return (target < ship->crew_count && deserves_medal(&ship->crew[target])) << target;
    if (needs_swap(ware, ship))
        return (ware_price(ware) <= ship->gold + sailor_refund(&ship->crew[target])) << target;
    if (ware.kind == WARE_GILDING)
        return ~ship->gilded & 1 << target;
    if (ware.kind != WARE_DIE || (int)ship->kinds[target] == ware.which)
        return 0;
    return 1 << target | (ware.which == SOLID_D4) << (target + SHIP_DICE - 1) % SHIP_DICE;
}

static int cheapest_to_replace(Ware ware, const Ship *ship)
{
    int best = -1;
    for (int berth = 0; berth < SHIP_BERTHS; berth++)
        if (ware_targets(ware, ship, berth) &&
            (best < 0 ||
             role_rules[ship->crew[berth].role].price < role_rules[ship->crew[best].role].price))
            best = berth;
    return best;
}

/* From the right, and a d6 while there is one. */
int ware_usual_target(Ware ware, const Ship *ship)
{
    if (needs_swap(ware, ship))
        return cheapest_to_replace(ware, ship);
    for (int cubes = 1; cubes >= 0; cubes--)
        for (int die = SHIP_DICE - 1; die >= 0; die--)
            if ((ship->kinds[die] == SOLID_D6) == cubes && ware_targets(ware, ship, die))
                return die;
    return -1;
}

bool ware_can_be_bought(Ware ware, const Ship *ship)
{
    return ware.kind != WARE_SOLD && (ware_price(ware) <= ship->gold || needs_swap(ware, ship)) &&
           (ware.kind != WARE_TRICK || tricks_aboard(ship) < SHIP_TRICKS) &&
           (!needs_target(ware, ship) || ware_usual_target(ware, ship) >= 0);
}

bool ware_buy(Ware ware, Ship *ship, int target)
{
    int dice = ware_targets(ware, ship, target);
    if (needs_target(ware, ship) && !dice)
        return false;
    bool swap = needs_swap(ware, ship);
    ship_earn(ship, (swap ? sailor_refund(&ship->crew[target]) : 0) - ware_price(ware));
    if (ware.kind == WARE_SAILOR)
        ship->crew[swap ? target : ship->crew_count++] = (Sailor){.role = (SailorRole)ware.which};
    else if (ware.kind == WARE_CHART)
        ship_chart(ship, (DicePattern)ware.which);
    else if (ware.kind == WARE_ATLAS)
        for (DicePattern pattern = PATTERN_PAIR; pattern < PATTERNS; pattern++)
            ship_chart(ship, pattern);
    else if (ware.kind == WARE_MEDAL)
        ship->crew[target].decorated = true;
    else if (ware.kind == WARE_TRICK)
        ship->tricks[ware.which]++;
    else if (ware.kind == WARE_GILDING)
        ship->gilded |= dice;
    else
        for (int i = 0; i < SHIP_DICE; i++)
            if (dice >> i & 1)
                ship->kinds[i] = (SolidKind)ware.which;
    return true;
}

int sailor_refund(const Sailor *sailor)
{
    return role_rules[sailor->role].price / 2;
}

void sailor_sell(Ship *ship, int berth)
{
    ship_earn(ship, sailor_refund(&ship->crew[berth]));
    for (ship->crew_count--; berth < ship->crew_count; berth++)
        ship->crew[berth] = ship->crew[berth + 1];
}
