#include "ship.h"

#include "ttyarcade/maths.h"

enum { EVEN = 0x155554, ODD = 0xaaaaa, LOW = 1 << 1 | 1 << 2, BIG = (1 << 21) - (1 << BIG_FACE) };
enum {
    ANY = (1 << PATTERNS) - 1,
    PAIRS = 1 << PATTERN_PAIR | 1 << PATTERN_TWO_PAIR,
    STRAIGHTS = 1 << PATTERN_SMALL_STRAIGHT | 1 << PATTERN_LARGE_STRAIGHT,
    HOUSES = 1 << PATTERN_FULL_HOUSE,
    BROADSIDES = 1 << PATTERN_FOUR | 1 << PATTERN_FIVE,
};

const PatternRule pattern_rules[PATTERNS] = {
    [PATTERN_HIGH_DIE] = {"High die", {0, 1}, {0, 0}},
    [PATTERN_PAIR] = {"Pair", {5, 2}, {10, 1}},
    [PATTERN_TWO_PAIR] = {"Two pair", {10, 2}, {15, 1}},
    [PATTERN_THREE] = {"Three alike", {10, 3}, {15, 2}},
    [PATTERN_SMALL_STRAIGHT] = {"Run of four", {15, 3}, {25, 3}},
    [PATTERN_FULL_HOUSE] = {"Full house", {15, 4}, {30, 3}},
    [PATTERN_LARGE_STRAIGHT] = {"Run of five", {25, 4}, {40, 5}},
    [PATTERN_FOUR] = {"Four alike", {20, 5}, {25, 3}},
    [PATTERN_FIVE] = {"Five alike", {40, 8}, {50, 5}},
};

/* clang-format off */
const RoleRule role_rules[ROLES] = {
    [ROLE_COOK] =      {"Cook",      "+# pips per even scoring die",   4, GIFT_PIPS,  12, CUE_FACES, EVEN},
    [ROLE_LOOKOUT] =   {"Lookout",   "+# pips x highest scoring die",  5, GIFT_PIPS,  5, CUE_HIGHEST, 0},
    [ROLE_ANGLER] =    {"Angler",    "Grows +# pips with each hand",   5, GIFT_PIPS,  4, CUE_GROWTH, ANY},
    [ROLE_CAT] =       {"Cat",       "+# wind per odd scoring die",    5, GIFT_WIND,  2, CUE_FACES, ODD},
    [ROLE_CABIN_BOY] = {"Cabin boy", "+# wind per scoring 1 or 2",     4, GIFT_WIND,  3, CUE_FACES, LOW},
    [ROLE_PURSER] =    {"Purser",    "$ gold: +# wind a scoring die",  5, GIFT_WIND,  3, CUE_PURSE, 0},
    [ROLE_BOSUN] =     {"Bosun",     "+# wind if you rethrow",         4, GIFT_WIND,  4, CUE_RETHROWN, 1},
    [ROLE_CARPENTER] = {"Carpenter", "Grows +# wind per full house",   5, GIFT_WIND,  5, CUE_GROWTH, HOUSES},
    [ROLE_PILOT] =     {"Pilot",     "Grows +# wind with each run",    6, GIFT_WIND,  3, CUE_GROWTH, STRAIGHTS},
    [ROLE_TWINS] =     {"Twins",     "x# wind for one or two pairs",   6, GIFT_TIMES, 5, CUE_PATTERN, PAIRS},
    [ROLE_GUNNER] =    {"Gunner",    "x# wind for four or five alike", 6, GIFT_TIMES, 6, CUE_PATTERN, BROADSIDES},
    [ROLE_NAVIGATOR] = {"Navigator", "x# wind for a run of 4 or 5",    7, GIFT_TIMES, 6, CUE_PATTERN, STRAIGHTS},
    [ROLE_GAMBLER] =   {"Gambler",   "x# wind if you rethrow twice",   6, GIFT_TIMES, 4, CUE_RETHROWN, 2},
    [ROLE_CAPTAIN] =   {"Captain",   "x# wind on a leg's last hand",   6, GIFT_TIMES, 6, CUE_LAST_HAND, 0},
    [ROLE_FIDDLER] =   {"Fiddler",   "x# wind for same pattern again", 5, GIFT_TIMES, 4, CUE_REPEAT, 0},
    [ROLE_WHALER] =    {"Whaler",    "x# wind per die showing over 6", 4, GIFT_TIMES, 4, CUE_FACES, BIG},
    [ROLE_TRADER] =    {"Trader",    "x# wind per new shape of die",   4, GIFT_TIMES, 3, CUE_SHAPES, 0},
    [ROLE_GOLDSMITH] = {"Goldsmith", "x# wind per gilt scoring die",   6, GIFT_TIMES, 3, CUE_GILDED, 0},
    [ROLE_DRUMMER] =   {"Drummer",   "x# wind per scoring 6",          7, GIFT_TIMES, 3, CUE_FACES, 1 << 6},
    [ROLE_DIVER] =     {"Diver",     "+# gold per scoring 4",          3, GIFT_GOLD,  1, CUE_FACES, 1 << 4},
    [ROLE_SMUGGLER] =  {.name = "Smuggler",  .does = "Runs may skip a step: 1 2 4 5",  .price = 3},
    [ROLE_MERMAID] =   {.name = "Mermaid",   .does = "Every 1 counts as a 6",          .price = 4},
    [ROLE_COOPER] =    {.name = "Cooper",    .does = "All five dice always score",     .price = 3},
    [ROLE_MONKEY] =    {.name = "Monkey",    .does = "Scoring dice count twice",       .price = 9},
    [ROLE_SAILMAKER] = {.name = "Sailmaker", .does = "Twice the rethrows",             .price = 6},
    [ROLE_PARROT] =    {.name = "Parrot",    .does = "Copies the sailor listed above", .price = 7},
    [ROLE_WITCH] =     {.name = "Witch",     .does = "One 1 becomes what you need",    .price = 10},
    [ROLE_GHOST] =     {.name = "Ghost",     .does = "3 alike count as 4, and 4 as 5", .price = 10},
    [ROLE_MAPMAKER] =  {.name = "Mapmaker",  .does = "Rethrow a hand: a free chart",   .price = 10},
    [ROLE_CORSAIR] =   {"Corsair",   "x# wind in any hazard",         10, GIFT_TIMES, 5, CUE_HAZARD, 0},
    [ROLE_STARGAZER] = {.name = "Stargazer", .does = "Runs of 3 count as 4, 4 as 5",   .price = 10},
};
/* clang-format on */

Rig pattern_rig(DicePattern pattern, int charts)
{
    const PatternRule *rule = &pattern_rules[pattern];
    return (Rig){rule->base.pips + charts * rule->chart.pips,
                 rule->base.wind + charts * rule->chart.wind};
}

int ship_berth_of(const Ship *ship, SailorRole role)
{
    for (int berth = 0; berth < ship->crew_count; berth++)
        if (ship->crew[berth].role == role)
            return berth;
    return -1;
}

const Sailor *ship_giver(const Ship *ship, int berth)
{
    return &ship->crew[berth - (berth && ship->crew[berth].role == ROLE_PARROT)];
}

void ship_earn(Ship *ship, int gold)
{
    ship->gold = clamp_int(ship->gold + gold, 0, SHIP_MOST);
}

void ship_promote(Ship *ship, int berth)
{
    Sailor sailor = ship->crew[berth];
    for (; berth > 0; berth--)
        ship->crew[berth] = ship->crew[berth - 1];
    ship->crew[0] = sailor;
}

void ship_chart(Ship *ship, DicePattern pattern)
{
    if (pattern != PATTERN_HIGH_DIE)
        ship->charts[pattern] = min_int(ship->charts[pattern] + 1, SHIP_MOST);
}

void ship_grow(Ship *ship, DicePattern pattern)
{
    for (Sailor *sailor = ship->crew; sailor < ship->crew + ship->crew_count; sailor++) {
        const RoleRule *rule = &role_rules[sailor->role];
        if (rule->cue == CUE_GROWTH && rule->among >> pattern & 1)
            sailor->growth = min_int(sailor->growth + 1, SHIP_MOST);
    }
}
