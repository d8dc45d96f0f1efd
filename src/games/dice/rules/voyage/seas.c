#include "seas.h"

#include "ttyarcade/maths.h"

/* Only these are felt from a new ship's first throw, and can still be crossed. */
enum { EARLY_HAZARDS = 1 << HAZARD_FOG | 1 << HAZARD_SIRENS | 1 << HAZARD_SERPENT, EARLY_LEGS = 3 };

const HazardRule hazard_rules[HAZARDS] = {
    [HAZARD_NONE] = {"Open sea", "", ""},
    [HAZARD_FOG] = {"Fog", "Sixes are lost", "no sixes"},
    [HAZARD_DOLDRUMS] = {"Doldrums", "Sailors who multiply sleep", "no multiplier"},
    [HAZARD_WHIRLPOOL] = {"Whirlpool", "No pattern scores twice", "no repeats"},
    [HAZARD_REEF] = {"Reef", "Only two hands", "two hands"},
    [HAZARD_SIRENS] = {"Sirens", "Your costliest sailor sleeps", "a sailor sleeps"},
    [HAZARD_PIRATES] = {"Pirates", "No charts; half the rethrows", "no charts"},
    [HAZARD_SERPENT] = {"Serpent", "Your highest die is lost", "top die lost"},
    [HAZARD_KRAKEN] = {"Kraken", "Cut off its three arms", "three arms"},
};

/* clang-format off */
const SeaRule sea_rules[SEAS] = {
    {"Home Waters", "",                              100, 100, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
    {"Coral Sea",   "Longer legs, and three d4",     180, 100, {SOLID_D6, SOLID_D6, SOLID_D4, SOLID_D4, SOLID_D4}},
    {"Whale Road",  "Longer legs, and a d12",        200, 100, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D12}},
    {"World's End", "Safe ways are twice as long",   260, 200, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
};
/* clang-format on */

const char *const port_names[LEGS] = {"Gull Rock", "Saltby",    "Tarpot",  "Limpet Bay",
                                      "Cape Wick", "Old Brine", "Lantern", "Fairhaven"};

int sea_miles(int sea, int leg)
{
    static const int miles[LEGS] = {120, 390, 950, 2000, 6000, 16000, 34000, 57000};
    int percent = 100 + (sea_rules[sea].percent - 100) * leg / (LEGS - 1);
    int exact = miles[leg] * percent / 100, unit = exact < 1000 ? 10 : 100;
    if (leg == LEGS - 1)
        unit *= KRAKEN_ARMS;
    return exact / unit * unit;
}

int sea_detour(int sea, int leg)
{
    return sea_miles(sea, leg) * sea_rules[sea].detour / 100;
}

void sea_deal_hazards(int hazards[LEGS], Rng *rng)
{
    int dealt = 0;
    hazards[0] = HAZARD_NONE;
    for (int leg = 1; leg < LEGS - 1; leg++) {
        int barred = dealt | (leg < EARLY_LEGS ? ~EARLY_HAZARDS : 0);
        do
            hazards[leg] = rng_int(rng, HAZARD_FOG, HAZARD_KRAKEN - 1);
        while (barred >> hazards[leg] & 1);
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
    leg.hands = hazard == HAZARD_REEF     ? REEF_HANDS
                : hazard == HAZARD_KRAKEN ? KRAKEN_HANDS
                                          : LEG_HANDS;
    leg.rethrows = leg_employs(&leg, ship, ROLE_SAILMAKER) ? 2 * LEG_RETHROWS : LEG_RETHROWS;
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

bool leg_employs(const SeaLeg *leg, const Ship *ship, SailorRole role)
{
    int berth = ship_berth_of(ship, role);
    return berth >= 0 && !leg_silences(leg, ship, berth);
}

bool leg_bars(const SeaLeg *leg, DicePattern pattern)
{
    return leg->hazard == HAZARD_WHIRLPOOL && leg->used >> pattern & 1;
}

void leg_teach(const SeaLeg *leg, Ship *ship, DicePattern pattern)
{
    ship_grow(ship, pattern);
    if (leg->throws > 1 && leg_employs(leg, ship, ROLE_MAPMAKER))
        ship_chart(ship, pattern);
}

Rig leg_rig(const SeaLeg *leg, const Ship *ship, DicePattern pattern)
{
    return pattern_rig(pattern, leg->hazard == HAZARD_PIRATES ? 0 : ship->charts[pattern]);
}
