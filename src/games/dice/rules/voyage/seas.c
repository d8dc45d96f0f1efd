#include "seas.h"

#include "ttyarcade/maths.h"

enum { FIRST_DOLDRUMS = 3 /* of the legs that can have them */ };

const HazardRule hazard_rules[HAZARDS] = {
    [HAZARD_NONE] = {"Open sea", ""},
    [HAZARD_FOG] = {"Fog", "Sixes are lost"},
    [HAZARD_DOLDRUMS] = {"Doldrums", "Sailors who multiply sleep"},
    [HAZARD_WHIRLPOOL] = {"Whirlpool", "No pattern scores twice"},
    [HAZARD_REEF] = {"Reef", "Only two hands"},
    [HAZARD_SIRENS] = {"Sirens", "Your costliest sailor sleeps"},
    [HAZARD_PIRATES] = {"Pirates", "No charts; half the rethrows"},
    [HAZARD_SERPENT] = {"Serpent", "Your highest die is lost"},
    [HAZARD_KRAKEN] = {"Kraken", "Cut off its three arms"},
};

/* clang-format off */
const SeaRule sea_rules[SEAS] = {
    {"Home Waters", "",                              100, 2, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
    {"Coral Sea",   "Longer legs, and three d4",     165, 2, {SOLID_D6, SOLID_D6, SOLID_D4, SOLID_D4, SOLID_D4}},
    {"Whale Road",  "Longer legs, and a d12",        210, 2, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D12}},
    {"World's End", "A hazard on all legs but one",  250, 1, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
};
/* clang-format on */

const char *const port_names[LEGS] = {"Gull Rock", "Saltby",    "Tarpot",  "Limpet Bay",
                                      "Cape Wick", "Old Brine", "Lantern", "Fairhaven"};

int sea_miles(int sea, int leg)
{
    static const int miles[LEGS] = {150, 300, 700, 1400, 3000, 5500, 10000, 15000};
    int percent = 100 + (sea_rules[sea].percent - 100) * leg / (LEGS - 1);
    int exact = miles[leg] * percent / 100, unit = exact < 1000 ? 10 : 100;
    if (leg == LEGS - 1)
        unit *= KRAKEN_ARMS;
    return exact / unit * unit;
}

void sea_deal_hazards(int sea, int hazards[LEGS], Rng *rng)
{
    int dealt = 1 << HAZARD_NONE;
    for (int leg = 0; leg < LEGS - 1; leg++) {
        /* A new ship seldom has a sailor who multiplies. */
        int barred = dealt | (leg < FIRST_DOLDRUMS) << HAZARD_DOLDRUMS;
        hazards[leg] = HAZARD_NONE;
        while (leg && (leg + 1) % sea_rules[sea].hazard_every == 0 && barred >> hazards[leg] & 1)
            hazards[leg] = rng_int(rng, HAZARD_FOG, HAZARD_KRAKEN - 1);
        dealt |= 1 << hazards[leg];
    }
    hazards[LEGS - 1] = HAZARD_KRAKEN;
}

int kraken_rethrows(const Ship *ship)
{
    return min_int(ship->gold / GOLD_PER_RETHROW, LEG_RETHROWS);
}

SeaLeg leg_begin(const Ship *ship, SeaHazard hazard, int last)
{
    SeaLeg leg = {.hazard = hazard, .last = last};
    int berth = ship_berth_of(ship, ROLE_SAILMAKER);
    leg.hands = hazard == HAZARD_REEF     ? REEF_HANDS
                : hazard == HAZARD_KRAKEN ? KRAKEN_HANDS
                                          : LEG_HANDS;
    leg.rethrows = berth < 0 || leg_silences(&leg, ship, berth) ? LEG_RETHROWS : 2 * LEG_RETHROWS;
    if (hazard == HAZARD_PIRATES)
        leg.rethrows /= 2;
    if (hazard == HAZARD_KRAKEN)
        leg.rethrows += kraken_rethrows(ship);
    return leg;
}

/* The newest of equals. */
static int dearest_berth(const Ship *ship)
{
    int dearest = 0;
    for (int berth = 1; berth < ship->crew_count; berth++)
        if (role_rules[ship->crew[berth].role].price >= role_rules[ship->crew[dearest].role].price)
            dearest = berth;
    return dearest;
}

bool leg_silences(const SeaLeg *leg, const Ship *ship, int berth)
{
    switch (leg->hazard) {
    case HAZARD_DOLDRUMS: return role_rules[ship_giver(ship, berth)->role].gift == GIFT_TIMES;
    case HAZARD_SIRENS: return berth == dearest_berth(ship);
    case HAZARD_KRAKEN: return !berth && leg->arms_cut >= KRAKEN_TAKES_SAILOR;
    default: return false;
    }
}

Rig leg_rig(const SeaLeg *leg, const Ship *ship, DicePattern pattern)
{
    return pattern_rig(pattern, leg->hazard == HAZARD_PIRATES ? 0 : ship->charts[pattern]);
}
