#include "port.h"

#include "ttyarcade/maths.h"

enum { CHART_PRICE = 3, DIE_PRICE = 2, GILDING_PRICE = 4 };

#define GILDING_CHANCE 0.35

static Ware draw_sailor(const Ship *ship, int other, Rng *rng)
{
    int role;
    do
        role = rng_int(rng, 0, ROLES - 1);
    while (role == other || ship_berth_of(ship, (SailorRole)role) >= 0);
    return (Ware){WARE_SAILOR, role};
}

static Ware draw_die(const Ship *ship, Rng *rng)
{
    if (rng_chance(rng, GILDING_CHANCE) && ship->gilded != SHIP_ALL_DICE)
        return (Ware){WARE_GILDING, 0};
    Ware ware = {WARE_DIE, 0};
    do
        ware.which = rng_int(rng, 0, SOLID_KINDS - 1);
    while (ware.which == SOLID_D6 || !ware_dice(ware, ship));
    return ware;
}

void port_stock(Port *port, const Ship *ship, Rng *rng)
{
    port->wares[0] = draw_sailor(ship, -1, rng);
    port->wares[1] = draw_sailor(ship, port->wares[0].which, rng);
    port->wares[2] = (Ware){WARE_CHART, rng_int(rng, PATTERN_PAIR, PATTERN_FIVE)};
    port->wares[3] = draw_die(ship, rng);
}

int port_restock_price(const Port *port)
{
    return 1 + port->restocks;
}

int ware_price(Ware ware)
{
    static const int prices[] = {
        [WARE_CHART] = CHART_PRICE, [WARE_DIE] = DIE_PRICE, [WARE_GILDING] = GILDING_PRICE};
    return ware.kind == WARE_SAILOR ? role_rules[ware.which].price : prices[ware.kind];
}

/* Gilding goes on from the left, and new dice from the right, in place of a d6 while there is one.
 * A lone d4 would match no more than a d6, so they come in twos. */
int ware_dice(Ware ware, const Ship *ship)
{
    if (ware.kind == WARE_GILDING)
        return ~ship->gilded & (ship->gilded + 1) & SHIP_ALL_DICE;
    int dice = 0, wanted = ware.kind != WARE_DIE ? 0 : ware.which == SOLID_D4 ? 2 : 1;
    for (int cubes = 1; cubes >= 0; cubes--)
        for (int die = SHIP_DICE - 1; die >= 0 && wanted; die--)
            if ((ship->kinds[die] == SOLID_D6) == cubes && (int)ship->kinds[die] != ware.which) {
                dice |= 1 << die;
                wanted--;
            }
    return dice;
}

bool ware_can_be_bought(Ware ware, const Ship *ship)
{
    return ware.kind != WARE_SOLD && ware_price(ware) <= ship->gold &&
           (ware.kind != WARE_SAILOR || ship->crew_count < SHIP_BERTHS);
}

void ware_buy(Ware ware, Ship *ship)
{
    int dice = ware_dice(ware, ship);
    ship_earn(ship, -ware_price(ware));
    if (ware.kind == WARE_SAILOR)
        ship->crew[ship->crew_count++] = (Sailor){.role = (SailorRole)ware.which};
    else if (ware.kind == WARE_CHART)
        ship->charts[ware.which] = min_int(ship->charts[ware.which] + 1, SHIP_MOST);
    else if (ware.kind == WARE_GILDING)
        ship->gilded |= dice;
    else
        for (int die = 0; die < SHIP_DICE; die++)
            if (dice >> die & 1)
                ship->kinds[die] = (SolidKind)ware.which;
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
