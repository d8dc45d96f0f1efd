/* Dice: real solids thrown in a tray, for their own sake, for Yacht or for a voyage. */
#include <stdio.h>

#include "bots/bots.h"
#include "rules/honours.h"
#include "rules/standing.h"
#include "rules/table.h"
#include "rules/turn.h"
#include "rules/voyage/sailing.h"
#include "ttyarcade/game.h"
#include "view/table_input.h"
#include "view/table_view.h"
#include "view/voyage/voyage_input.h"
#include "view/voyage/voyage_view.h"
#include "view/yacht_input.h"
#include "view/yacht_view.h"

static const Rules table_rules = {.size = sizeof(Table),
                                  .mind_size = sizeof(DiceMind),
                                  .start = table_start,
                                  .move = table_move,
                                  .tick = table_tick,
                                  .status = table_status,
                                  .fields = table_fields,
                                  .bots = table_bots,
                                  .sit = table_sit};

static const Display table_display = {.size = sizeof(TableUi),
                                      .interpret = table_interpret,
                                      .draw = table_draw,
                                      .chrome = table_chrome,
                                      .follow = table_follow,
                                      .colour = table_colour,
                                      .fields = table_ui_fields};

static const Rules yacht_rules = {.size = sizeof(Yacht),
                                  .mind_size = sizeof(DiceMind),
                                  .start = yacht_start,
                                  .move = yacht_move,
                                  .tick = yacht_tick,
                                  .status = yacht_status,
                                  .fields = yacht_fields,
                                  .bots = yacht_bots,
                                  .progress = yacht_progress,
                                  .prepare = solver_prepare};

static const Display yacht_display = {.size = sizeof(YachtUi),
                                      .interpret = yacht_interpret,
                                      .draw = yacht_draw,
                                      .chrome = yacht_chrome,
                                      .follow = yacht_follow,
                                      .colour = yacht_colour,
                                      .fields = yacht_ui_fields};

static const Rules voyage_rules = {.size = sizeof(Voyage),
                                   .mind_size = sizeof(DiceMind),
                                   .start = voyage_start,
                                   .move = voyage_move,
                                   .tick = voyage_tick,
                                   .status = voyage_status,
                                   .fields = voyage_fields,
                                   .bots = voyage_bots,
                                   .progress = voyage_progress};

static const Display voyage_display = {.size = sizeof(VoyageUi),
                                       .interpret = voyage_interpret,
                                       .draw = voyage_draw,
                                       .chrome = voyage_chrome,
                                       .follow = voyage_follow,
                                       .fields = voyage_ui_fields};

static const Control table_controls[] = {
    {"{act}", "throw, once the dice are at rest"},
    {"{enter}", "skip to the end of the throw"},
    {"{left} {right}", "pick d4, d6, d8, d10, d12, d20, d% or dF"},
    {"{up} {down}", "more or fewer dice, from 1 to 10"},
    {"{e}, or just type", "roll an expression, such as 4d6kh3 or d20+5"},
    {"{up} {down}, typing", "recall your earlier rolls"},
    {"{tab}", "go on a voyage, if you are alone"},
    {"Click", "throw, pick a die, or roll a line again"},
    {0},
};

static const Control yacht_controls[] = {
    {"{act}", "throw the dice that are not held"},
    {"{1} to {5}", "hold a die, or let it go"},
    {"{up} {down}", "pick a box"},
    {"{left} {right}", "pick a rival, before your first throw"},
    {"{enter}", "score the box; skip a throw"},
    {"{c}", "take a hint; the game is then not ranked"},
    {"Click", "hold a die, throw, or pick a box and score it"},
    {0},
};

static const Control voyage_controls[] = {
    {"{act}", "throw the dice that are not held; or go on"},
    {"{1} to {5}", "hold a die, or let it go"},
    {"{e}", "hold exactly the dice that score"},
    {"{enter}", "score the dice; in port, buy or sell"},
    {"{t}", "pick a trick; then a digit turns that die"},
    {"{c}", "show the patterns, or the crew again"},
    {"{left} {right}", "pick a ware; or a sea, before you begin"},
    {"{up} {down}", "pick a way; or in port, a sailor to sell"},
    {"{r} {m}", "in port: new wares; move a sailor to the top"},
    {"Click", "hold a die, press a button, buy or sell"},
    {0},
};

static const char *const players[] = {"1",    "2",    "3", "4", [YACHT_VERSUS] = "versus",
                                      "mate", "cook", NULL};
static const char *const coaching[] = {"always", "asked", NULL};

static const Option yacht_options[] = {
    [YACHT_OPTION_PLAYERS] = {.name = "players",
                              .about = "how many; or a rival, from perfect to easy",
                              .high = YACHT_VERSUS + RIVAL_COOK,
                              .choices = players},
    [YACHT_OPTION_COACH] = {.name = "coach",
                            .about = "judges every choice, or only when asked",
                            .high = 1,
                            .choices = coaching,
                            .cosmetic = true},
    {0},
};

static void summarise_yacht(const Progress *progress, Summary *summary)
{
    *summary = (Summary){.done = honours_count(progress), .total = HONOURS - 1, .unit = "honours"};
    if (honours_next(progress))
        text_copy(summary->next, sizeof summary->next, honour_title(honours_next(progress)));
}

static void summarise_voyage(const Progress *progress, Summary *summary)
{
    *summary = (Summary){.total = SEAS * LEGS, .unit = "ports"};
    for (int sea = 0; sea < SEAS; sea++)
        summary->done += min_int(progress->marks[sea], LEGS);
    if (summary->done < summary->total)
        snprintf(summary->next, sizeof summary->next, "Cross the %s",
                 sea_rules[voyage_seas_open(progress) - 1].name);
}

static const Mode modes[] = {
    {.name = "table",
     .about = "Throw any dice, on real physics",
     .help =
         "Each die is a solid that flies, bounces and stops, and its number is read from how it "
         "lies. Expressions take + - * / and brackets; kh, kl, dh and dl keep or drop the "
         "highest or lowest dice; ! explodes; ro1 rerolls ones once; t8 counts eights or more; "
         ">=15 tests the total; [fire] labels; 6x repeats.",
     .rules = &table_rules,
     .display = &table_display,
     .controls = table_controls,
     .endless = true,
     .seats = SEAT_MAX,
     .together = "One table: everyone sees every throw",
     .preview = {.ticks = 20}},
    {.name = "yacht",
     .about = "Five dice, thirteen boxes and a perfect coach",
     .help = "Throw up to three times, holding any dice, then fill a box. Ones to Sixes add those "
             "dice, and 63 there earns 35. Three or Four of a kind, and Chance, add all five. Full "
             "house 25, a straight of four 30, of five 40, Yacht (five alike) 50, and 100 for "
             "each Yacht after that.",
     .rules = &yacht_rules,
     .display = &yacht_display,
     .controls = yacht_controls,
     .options = yacht_options,
     .scored = true,
     .untimed = true,
     .seats = YACHT_SEATS,
     .together = "Take turns with five dice; the best card wins",
     .summarise = summarise_yacht},
    {.name = "voyage",
     .about = "Hire a crew, bend the dice, beat the kraken",
     .help =
         "Sail each leg's miles in four hands, with six rethrows between them. A hand sails its "
         "pips times its wind: its best pattern gives some of each, and that pattern's dice add "
         "their pips. In port, buy crew, charts and dice. Then brave a hazard for its prize, or "
         "take "
         "the safe way. The legs grow fast, so find sailors who multiply the wind.",
     .rules = &voyage_rules,
     .display = &voyage_display,
     .controls = voyage_controls,
     .levels = SEAS,
     .featured = true,
     .edition = 5,
     .scored = true,
     .untimed = true,
     .summarise = summarise_voyage},
    {0},
};

static void challenge(Challenge *challenge)
{
    const Drill *drill = drill_of(challenge->setup.challenge);
    Setup *setup = &challenge->setup;
    setup->mode = 1;
    setup->options[YACHT_OPTION_PLAYERS] = setup->options[YACHT_OPTION_COACH] = 0;
    text_copy(challenge->title, sizeof challenge->title, drill->title);
    text_copy(challenge->about, sizeof challenge->about, drill->about);
}

const Game dice_game = {.name = "dice",
                        .title = "Dice",
                        .about = "Throw real dice",
                        .colour = YELLOW,
                        .modes = modes,
                        .challenge = challenge};
