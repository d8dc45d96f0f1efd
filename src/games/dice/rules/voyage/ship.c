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
    [PATTERN_SMALL_STRAIGHT] = {"Four in a row", {15, 3}, {15, 2}},
    [PATTERN_FULL_HOUSE] = {"Full house", {15, 4}, {20, 2}},
    [PATTERN_LARGE_STRAIGHT] = {"Five in a row", {25, 4}, {25, 3}},
    [PATTERN_FOUR] = {"Four alike", {20, 5}, {25, 3}},
    [PATTERN_FIVE] = {"Five alike", {40, 8}, {50, 5}},
};

/* clang-format off */
const RoleRule role_rules[ROLES] = {
    [ROLE_COOK] =      {"Cook",      "+12 pips for each even die",     4, GIFT_PIPS,  12, CUE_FACES, EVEN},
    [ROLE_LOOKOUT] =   {"Lookout",   "Highest die adds 5x its pips",   5, GIFT_PIPS,  5, CUE_HIGHEST, 0},
    [ROLE_ANGLER] =    {"Angler",    "Gains 4 pips with every hand",   5, GIFT_PIPS,  4, CUE_GROWTH, ANY},
    [ROLE_CAT] =       {"Cat",       "+2 wind for each odd die",       5, GIFT_WIND,  2, CUE_FACES, ODD},
    [ROLE_CABIN_BOY] = {"Cabin boy", "+3 wind for each 1 or 2",        4, GIFT_WIND,  3, CUE_FACES, LOW},
    [ROLE_PURSER] =    {"Purser",    "+1 wind per 2 gold you keep",    5, GIFT_WIND,  1, CUE_PURSE, 0},
    [ROLE_BOSUN] =     {"Bosun",     "+1 wind for each rethrow left",  4, GIFT_WIND,  1, CUE_RETHROWS, 0},
    [ROLE_CARPENTER] = {"Carpenter", "Gains 2 wind per full house",    5, GIFT_WIND,  2, CUE_GROWTH, HOUSES},
    [ROLE_PILOT] =     {"Pilot",     "Gains 2 wind with every row",    5, GIFT_WIND,  2, CUE_GROWTH, STRAIGHTS},
    [ROLE_TWINS] =     {"Twins",     "x2 wind for a pair or two pair", 5, GIFT_TIMES, 4, CUE_PATTERN, PAIRS},
    [ROLE_GUNNER] =    {"Gunner",    "x4 wind for four or five alike", 6, GIFT_TIMES, 8, CUE_PATTERN, BROADSIDES},
    [ROLE_NAVIGATOR] = {"Navigator", "x3 wind for 4 or 5 in a row",    7, GIFT_TIMES, 6, CUE_PATTERN, STRAIGHTS},
    [ROLE_GAMBLER] =   {"Gambler",   "x3 wind if you do not rethrow",  7, GIFT_TIMES, 6, CUE_FIRST_THROW, 0},
    [ROLE_CAPTAIN] =   {"Captain",   "x3 wind on a leg's last hand",   6, GIFT_TIMES, 6, CUE_LAST_HAND, 0},
    [ROLE_FIDDLER] =   {"Fiddler",   "x2 wind if the pattern repeats", 5, GIFT_TIMES, 4, CUE_REPEAT, 0},
    [ROLE_WHALER] =    {"Whaler",    "x2 wind for each die over 6",    6, GIFT_TIMES, 4, CUE_FACES, BIG},
    [ROLE_TRADER] =    {"Trader",    "x1.5 wind per shape but the d6", 6, GIFT_TIMES, 3, CUE_SHAPES, 0},
    [ROLE_GOLDSMITH] = {"Goldsmith", "x1.5 wind for each gilded die",  6, GIFT_TIMES, 3, CUE_GILDED, 0},
    [ROLE_DRUMMER] =   {"Drummer",   "x1.5 wind for each 6",           7, GIFT_TIMES, 3, CUE_FACES, 1 << 6},
    [ROLE_DIVER] =     {"Diver",     "+1 gold for each 4",             4, GIFT_GOLD,  1, CUE_FACES, 1 << 4},
    [ROLE_SMUGGLER] =  {.name = "Smuggler",  .does = "A row may skip one number",      .price = 4},
    [ROLE_MERMAID] =   {.name = "Mermaid",   .does = "Every 1 is a 6",                 .price = 5},
    [ROLE_COOPER] =    {.name = "Cooper",    .does = "All five dice always count",     .price = 3},
    [ROLE_MONKEY] =    {.name = "Monkey",    .does = "Dice count twice, for crew too", .price = 7},
    [ROLE_SAILMAKER] = {.name = "Sailmaker", .does = "Twice the rethrows",             .price = 4},
    [ROLE_PARROT] =    {.name = "Parrot",    .does = "Copies the bonus just above it", .price = 7},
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

void ship_earn(Ship *ship, int gold)
{
    ship->gold = clamp_int(ship->gold + gold, 0, SHIP_MOST);
}

void ship_grow(Ship *ship, DicePattern pattern)
{
    for (Sailor *sailor = ship->crew; sailor < ship->crew + ship->crew_count; sailor++) {
        const RoleRule *rule = &role_rules[sailor->role];
        if (rule->cue == CUE_GROWTH && rule->among >> pattern & 1)
            sailor->growth = min_int(sailor->growth + 1, SHIP_MOST);
    }
}
