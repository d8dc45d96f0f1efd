/* Hit UFO: a light-gun cabinet for the mouse or the keyboard. */
#include "classic.h"
#include "trials.h"

static const Control controls[] = {
    {"{act}", "launch, when the sky is empty"},
    {"Click", "fire at that cell, or press the launch button"},
    {"{move}", "jump the sight to the next disc that way"},
    {"{act}", "fire at what is in the sight"},
    {0},
};

static const Option trials_options[] = {
    [TRIALS_OPTION_ROUNDS] = {.name = "rounds",
                              .about = "rounds of ten trials to clear",
                              .low = 1,
                              .high = ROUNDS_MAX,
                              .usual = 10},
    {0},
};

static const Mode modes[] = {
    {.name = "trials",
     .about = "Ten rounds, few shells, and a mothership",
     .help = "Hit each round's quota of discs to go on. A launch loads one spare shell. Small, "
             "fast, red = and magenta $ discs score most, and every five in a row raise the "
             "multiplier. Splitters % break in two, armour # takes two hits, and friends + must "
             "be spared. Bring down the mothership @ to win.",
     .rules = &ufo_trials_rules,
     .controls = controls,
     .options = trials_options,
     .file_option = "rules",
     .scored = true},
    {.name = "classic",
     .about = "More, smaller, faster, until you fall below 0",
     .help = "A hit is +10 and a disc that lands is -10. Shots are free. Round n launches n "
             "discs, smaller and faster than the round before, and ends at 20 times n points. "
             "Below 0 the game is over, and your peak goes in the score table.",
     .rules = &ufo_classic_rules,
     .controls = controls,
     .scored = true},
    {0},
};

const Game ufo_game = {.name = "ufo",
                       .title = "Hit UFO",
                       .about = "Shoot the discs",
                       .colour = MAGENTA,
                       .modes = modes};
