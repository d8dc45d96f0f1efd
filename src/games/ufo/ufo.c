/* Hit UFO: a light-gun cabinet for the mouse or the keyboard. */
#include <stdio.h>

#include "bots/bots.h"
#include "levels/daily.h"
#include "levels/rounds.h"
#include "rules/classic.h"
#include "rules/trials.h"
#include "ttyarcade/game.h"
#include "view/display.h"

static const Rules trials_rules = {.size = sizeof(Trials),
                                   .mind_size = sizeof(UfoMind),
                                   .start = ufo_trials_start,
                                   .move = ufo_trials_move,
                                   .tick = ufo_trials_tick,
                                   .status = ufo_trials_status,
                                   .fields = ufo_trials_fields,
                                   .bots = ufo_bots,
                                   .progress = ufo_trials_progress};

static const Rules classic_rules = {.size = sizeof(UfoClassic),
                                    .mind_size = sizeof(UfoMind),
                                    .start = ufo_classic_start,
                                    .move = ufo_classic_move,
                                    .tick = ufo_classic_tick,
                                    .status = ufo_classic_status,
                                    .fields = ufo_classic_fields,
                                    .bots = ufo_bots};

static const Control controls[] = {
    {"{act} or click", "call the saucers, when the sky is empty"},
    {"Click", "fire at that spot"},
    {"Letters", "lock on to the saucer that wears one"},
    {"{act}", "fire at every lock, in the order typed"},
    {"{erase}", "let go of the locks"},
    {0},
};

static const Option trials_options[] = {
    [TRIALS_OPTION_ROUNDS] = {.name = "rounds",
                              .about = "rounds of ten waves to clear",
                              .low = 1,
                              .high = ROUNDS_MAX,
                              .usual = BUILTIN_ROUNDS},
    {0},
};

static void summarise(const Progress *progress, Summary *summary)
{
    int next = ufo_round_goal(progress);
    summary->total = BUILTIN_ROUNDS * STARS_MAX;
    summary->unit = "stars";
    for (int round = 1; round <= BUILTIN_ROUNDS; round++)
        summary->done += min_int(progress->marks[round - 1], STARS_MAX);
    if (next <= BUILTIN_ROUNDS)
        snprintf(summary->next, sizeof summary->next, "Round %d, %s", next,
                 ufo_round_names[next - 1]);
}

static void challenge(Challenge *today)
{
    DailyRaid raid = ufo_daily_raid(today->setup.challenge);
    today->setup.options[TRIALS_OPTION_ROUNDS] = DAILY_ROUNDS;
    today->par_percent = 45; /* the first bot never misses, and so scores all at x5 */
    text_copy(today->title, sizeof today->title, raid.title);
    snprintf(today->about, sizeof today->about, "%s, %s", raid.about, raid.place);
}

static const Mode modes[] = {
    {.name = "trials",
     .about = "Build your gun, and beat five bosses",
     .help =
         "Let too many saucers escape and you lose. Shells are few, and a wrong letter wastes one. "
         "Black and amber saucers attack or steal. White ones are friends. Salvos and runs of one "
         "colour score more, and ten hits in a row score x3. A letter turns gold at the top of its "
         "arc: fire then for a bullseye, and x5. Shots bounce off a blue ((field)).",
     .rules = &trials_rules,
     .display = &ufo_trials_display,
     .controls = controls,
     .options = trials_options,
     .levels = BUILTIN_ROUNDS,
     .file_option = "rules",
     .scored = true,
     .edition = 9,
     .preview = {.level = 1, .ticks = 3 * TICK_RATE}, /* the first wave, over the farm */
     .summarise = summarise},
    {.name = "classic",
     .about = "Clay shooting: more, smaller, faster, till dark",
     .help =
         "A hit is +10 and a disc that lands is -10. Every 20 points is a new round, even in "
         "mid-launch; the next launch in round n is n discs, smaller and faster. Below 0 the game "
         "is over, and your peak is your score. At 40 under it, Tab stops. Shots are free, but the "
         "peak waits while fewer than one in four hit. A wrong letter jams the locks.",
     .rules = &classic_rules,
     .display = &ufo_classic_display,
     .controls = controls,
     .scored = true,
     .edition = 8},
    {0},
};

const Game ufo_game = {.name = "ufo",
                       .title = "Hit UFO",
                       .about = "Shoot the saucers",
                       .colour = MAGENTA,
                       .modes = modes,
                       .challenge = challenge};
