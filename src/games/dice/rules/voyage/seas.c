#include "seas.h"

const HazardRule hazard_rules[HAZARDS] = {
    [HAZARD_NONE] = {"Open sea", ""},
    [HAZARD_FOG] = {"Fog", "Sixes are lost"},
    [HAZARD_DOLDRUMS] = {"Doldrums", "Half the rethrows"},
    [HAZARD_WHIRLPOOL] = {"Whirlpool", "No pattern scores twice"},
    [HAZARD_REEF] = {"Reef", "One hand fewer"},
    [HAZARD_SIRENS] = {"Sirens", "Your newest sailor sleeps"},
    [HAZARD_PIRATES] = {"Pirates", "Each rethrow loses 1 gold"},
    [HAZARD_SERPENT] = {"Serpent", "Your highest die is lost"},
    [HAZARD_KRAKEN] = {"Kraken", "Takes a sailor after each hand"},
};

/* clang-format off */
const SeaRule sea_rules[SEAS] = {
    {"Home Waters", "",                              100, 2, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
    {"Coral Sea",   "Longer legs, and three d4",     150, 2, {SOLID_D6, SOLID_D6, SOLID_D4, SOLID_D4, SOLID_D4}},
    {"Whale Road",  "Longer legs, and a d12",        175, 2, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D12}},
    {"World's End", "A hazard on all legs but one",  200, 1, {SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6, SOLID_D6}},
};
/* clang-format on */

const char *const port_names[LEGS] = {"Gull Rock", "Saltby",    "Tarpot",  "Limpet Bay",
                                      "Cape Wick", "Old Brine", "Lantern", "Fairhaven"};

int sea_miles(int sea, int leg)
{
    static const int miles[LEGS] = {150, 300, 700, 1400, 3000, 5500, 11000, 18000};
    int percent = 100 + (sea_rules[sea].percent - 100) * leg / (LEGS - 1);
    int exact = miles[leg] * percent / 100, unit = exact < 1000 ? 10 : 100;
    return exact / unit * unit;
}

void sea_deal_hazards(int sea, int hazards[LEGS], Rng *rng)
{
    int dealt = 1 << HAZARD_NONE;
    for (int leg = 0; leg < LEGS - 1; leg++) {
        hazards[leg] = HAZARD_NONE;
        while (leg && (leg + 1) % sea_rules[sea].hazard_every == 0 && dealt >> hazards[leg] & 1)
            hazards[leg] = rng_int(rng, HAZARD_FOG, HAZARD_KRAKEN - 1);
        dealt |= 1 << hazards[leg];
    }
    hazards[LEGS - 1] = HAZARD_KRAKEN;
}

SeaLeg leg_begin(const Ship *ship, SeaHazard hazard, int last)
{
    SeaLeg leg = {.hazard = hazard, .hands = LEG_HANDS - (hazard == HAZARD_REEF), .last = last};
    int berth = ship_berth_of(ship, ROLE_SAILMAKER);
    leg.rethrows = berth < 0 || leg_silences(&leg, ship, berth) ? LEG_RETHROWS : 2 * LEG_RETHROWS;
    if (hazard == HAZARD_DOLDRUMS)
        leg.rethrows /= 2;
    return leg;
}

bool leg_silences(const SeaLeg *leg, const Ship *ship, int berth)
{
    return (leg->hazard == HAZARD_SIRENS && berth == ship->crew_count - 1) ||
           (leg->hazard == HAZARD_KRAKEN && berth < LEG_HANDS - leg->hands);
}
