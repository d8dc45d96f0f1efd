/* Dice: real solids thrown in a tray, for their own sake or for a game of Yacht. */
#include "table.h"
#include "yacht/yacht.h"

static const Control table_controls[] = {
    {"{act}", "throw, once the dice are at rest"},
    {"{enter}", "skip to the end of the throw"},
    {"{left} {right}", "pick d4, d6, d8, d10, d12, d20, d% or dF"},
    {"{up} {down}", "more or fewer dice, from 1 to 10"},
    {"{e}, or a digit", "type an expression, such as 4d6kh3 or 2d8+5"},
    {0},
};

static const Control yacht_controls[] = {
    {"{act}", "throw the dice that are not held"},
    {"{1} to {5}", "hold a die, or let it go"},
    {"{up} {down}", "pick a box"},
    {"{enter}", "score the box; skip a throw"},
    {"{c}", "ask the coach; the game is then not ranked"},
    {"Click", "hold a die, throw, or pick a box and score it"},
    {0},
};

static const char *const players[] = {"1", "2", "3", "4", [YACHT_VERSUS] = "versus", NULL};
static const char *const coaching[] = {"always", "asked", NULL};

static const Option yacht_options[] = {
    [YACHT_OPTION_PLAYERS] = {.name = "players",
                              .about = "how many, or one against perfect play",
                              .high = YACHT_VERSUS,
                              .choices = players},
    [YACHT_OPTION_COACH] = {.name = "coach",
                            .about = "judges every choice, or only when asked",
                            .high = 1,
                            .choices = coaching,
                            .cosmetic = true},
    {0},
};

static const Mode modes[] = {
    {.name = "table",
     .about = "Throw any dice, on real physics",
     .help =
         "Each die is a solid that flies, bounces and stops, and its number is read from how it "
         "lies. Expressions take + - * / and brackets; kh, kl, dh and dl keep or drop the "
         "highest or lowest dice; ! explodes; r1 rerolls ones; 6x repeats.",
     .rules = &table_rules,
     .controls = table_controls,
     .endless = true},
    {.name = "yacht",
     .about = "Five dice, thirteen boxes and a perfect coach",
     .help = "Throw up to three times, holding any dice, then fill a box. Ones to Sixes add those "
             "dice, and 63 there earns 35. Three or Four of a kind, and Chance, add all five. Full "
             "house 25, a straight of four 30, of five 40, Yacht (five alike) 50, and 100 for "
             "each Yacht after that. Perfect play averages 254.6.",
     .rules = &yacht_rules,
     .controls = yacht_controls,
     .options = yacht_options,
     .scored = true},
    {0},
};

const Game dice_game = {"dice", "Dice", "Throw real dice", YELLOW, modes};
