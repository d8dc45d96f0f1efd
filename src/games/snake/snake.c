/* Snake: eat, grow, and keep out of your own way. */
#include <stdio.h>

#include "bots/arena_bots.h"
#include "bots/bots.h"
#include "ttyarcade/game.h"
#include "view/displays.h"
#include "view/skin.h"

#define NORMAL_RIVAL (SKILL_NORMAL - SKILL_EASY)

static Progress *progress_of(void *state)
{
    return &((SnakeGame *)state)->progress;
}

static Progress *arena_progress(void *state)
{
    return &((SnakeArena *)state)->progress;
}

/* Returns the first level of those with the fewest. */
static int count_stars(const Progress *progress, int levels, Summary *summary)
{
    *summary = (Summary){.total = MAZE_STARS * levels, .unit = "stars"};
    int weakest = 0;
    for (int level = 0; level < levels; level++) {
        summary->done += min_int(progress->marks[level], MAZE_STARS);
        weakest = progress->marks[level] < progress->marks[weakest] ? level : weakest;
    }
    return weakest;
}

static void summarise_rivals(const Progress *progress, Summary *summary)
{
    int weakest = count_stars(progress, RUNGS, summary);
    if (summary->done < summary->total)
        snprintf(summary->next, sizeof summary->next, "%s %s",
                 progress->marks[weakest] ? "Three stars from" : "Beat",
                 duel_manners[weakest + 1].name);
}

static void summarise_stars(const Progress *progress, Summary *summary)
{
    int weakest = count_stars(progress, MAZE_COUNT, summary);
    if (summary->done < summary->total)
        snprintf(summary->next, sizeof summary->next, "Maze %d, %s", weakest + 1,
                 maze_at(weakest)->name);
}

static void summarise_skins(const Progress *progress, Summary *summary)
{
    int longest = 0;
    for (int speed = 0; speed < SPEED_MAX; speed++)
        longest = max_int(longest, progress->feats[speed].score);
    const SnakeRank *rank = rank_at_length(longest);
    *summary = (Summary){(int)(rank - snake_ranks), RANKS - 1, "skins"};
    if (summary->done < summary->total)
        snprintf(summary->next, sizeof summary->next, "%s, at length %d", rank[1].name,
                 rank[1].length);
}

/* A round of the arena, with each twist in turn. */
static void challenge(Challenge *today)
{
    int twist = today->setup.challenge % TWISTS;
    today->setup = (Setup){.seed = today->setup.seed,
                           .mode = MODE_ARENA,
                           .options = {[ARENA_TWIST] = twist, [ARENA_RIVAL] = NORMAL_RIVAL},
                           .challenge = today->setup.challenge};
    today->par_percent = contests[twist].par_percent;
    snprintf(today->title, sizeof today->title, "Arena: %s", contests[twist].title);
    text_copy(today->about, sizeof today->about, contests[twist].about);
}

static const Rules rules = {.size = sizeof(SnakeGame),
                            .mind_size = sizeof(SnakeMind),
                            .start = snake_start,
                            .move = snake_move,
                            .tick = snake_tick,
                            .status = snake_status,
                            .fields = snake_fields,
                            .bots = snake_bots,
                            .progress = progress_of};
static const Rules arena_rules = {.size = sizeof(SnakeArena),
                                  .mind_size = sizeof(ArenaMind),
                                  .start = arena_start,
                                  .move = arena_move,
                                  .tick = arena_tick,
                                  .status = arena_status,
                                  .fields = arena_fields,
                                  .bots = arena_bots,
                                  .sit = arena_sit,
                                  .progress = arena_progress};

#define SPEED_ABOUT "1 is 3 cells a second, 7 is 10, 10 is 20"

static const char *const sizes[] = {"tiny", "small", "full", "large", NULL};
static const char *const rivals[] = {"easy", "normal", "hard", "rising", NULL};

static const Option classic_options[] = {
    [CLASSIC_SPEED] = {"speed", SPEED_ABOUT, 1, SPEED_MAX, .usual = 7},
    [CLASSIC_FRUITS] = {"fruits", "how many are on the board at once", 1, FRUIT_MAX, .usual = 1},
    [CLASSIC_SIZE] = {"size", "the board; large needs a 120x36 terminal", SIZE_TINY, SIZE_LARGE,
                      SIZE_FULL, .choices = sizes},
    [CLASSIC_WRAP] = {"wrap", "leave by one edge, come back by the other", .high = 1},
    [CLASSIC_WALLS] = {"walls", "scatter random walls", .high = 1},
    {0},
};

/* For the menu: a tiny board has large cells, and is soon crowded. */
static const int classic_showpiece[OPTION_MAX] = {
    [CLASSIC_SPEED] = 5, [CLASSIC_FRUITS] = 1, [CLASSIC_SIZE] = SIZE_TINY};

static const Option duel_options[] = {
    [DUEL_SPEED] = {"speed", SPEED_ABOUT, 1, SPEED_MAX, .usual = 5},
    [DUEL_RIVAL] = {"rival", "how well the other snake plays", 0, RIVALS_RISING, RIVALS_RISING,
                    .choices = rivals},
    [DUEL_PLAYERS] = {"players", "2 share the keyboard: letters and arrows", 1, 2, .usual = 1},
    {0},
};

static const int duel_showpiece[OPTION_MAX] = {
    [DUEL_SPEED] = 5, [DUEL_RIVAL] = NORMAL_RIVAL, [DUEL_PLAYERS] = 1};

static const Option arena_options[] = {
    [ARENA_TWIST] = {"twist", "another kind of round", 0, TWISTS - 1, .choices = twist_names},
    [ARENA_RIVAL] = {"rival", "how keenly the bots play", 0, RIVALS_RISING, RIVALS_RISING,
                     .choices = rivals},
    {0},
};

static const Control classic_controls[] = {
    {"{move}", "turn; up to three turns can wait in line"},
    {"{act}", "begin"},
    {0},
};

static const Control campaign_controls[] = {
    {"{move}", "turn; up to three turns can wait in line"},
    {"{act}", "begin, or go on to the next maze"},
    {"{tab} {erase}", "choose among the mazes that you have reached"},
    {0},
};

static const Control duel_controls[] = {
    {"{move}", "turn"},
    {"{act}", "begin the round"},
    {"{tab} {erase}", "alone: choose among the rivals you have reached"},
    {0},
};

static const Control arena_controls[] = {
    {"{move}", "turn; up to three turns can wait in line"},
    {"{act}", "dash six cells, for two segments"},
    {"{tab}", "before you begin: easy, normal or hard bots"},
    {0},
};

static const Mode modes[] = {
    [MODE_CLASSIC] =
        {.name = "classic",
         .about = "Plain Snake: eat, grow, fill the board",
         .help = "Eat fruit to grow. The wall or your body ends the game; a full board wins it. "
                 "Go straight to a fruit and the multiplier rises, up to x5; let it shrivel and "
                 "you are back to x1. Every fifth fruit brings a $ coin: be quick. This is plain "
                 "Snake: coils, mazes and bosses are in campaign, and rivals in duel and arena.",
         .rules = &rules,
         .display = &snake_display,
         .controls = classic_controls,
         .options = classic_options,
         .file_option = "level",
         .summarise = summarise_skins,
         .preview = {.ticks = 360, .options = classic_showpiece},
         .scored = true},
    [MODE_CAMPAIGN] =
        {.name = "campaign",
         .about = "18 mazes and six bosses: learn to coil",
         .help = "Eat enough, and an exit opens. COIL: circle something until your head is beside "
                 "your body, and the ring squeezes it. Fruit pays triple, and nothing else takes a "
                 "whole bunch, a hedgehog or a boss. Stars are for getting out, a $ coin, and "
                 "beating the clock; all three win a life. Mazes that you reach stay unlocked.",
         .rules = &rules,
         .display = &snake_display,
         .controls = campaign_controls,
         .levels = MAZE_COUNT,
         .preview = {.level = 11, .ticks = 800},
         .summarise = summarise_stars,
         .featured = true,
         .edition = 5,
         .scored = true},
    [MODE_DUEL] =
        {.name = "duel",
         .about = "Climb a ladder of eight rivals, or duel a friend",
         .help = "The snake that crashes loses the round, and three rounds win the duel. Both grow "
                 "all the time, and faster on fruit. Head to head, the longer snake wins. Cut "
                 "across the other's path and box it in, before it does the same to you. "
                 "If a round goes on too long, the walls close in: get off the red ground before "
                 "it turns to wall.",
         .rules = &rules,
         .display = &snake_display,
         .controls = duel_controls,
         .options = duel_options,
         .seats = DUELLISTS,
         .together = "Box your friend in: first to three rounds",
         .preview = {.ticks = 700, .options = duel_showpiece},
         .summarise = summarise_rivals,
         .edition = 2,
         .scored = true},
    [MODE_ARENA] =
        {.name = "arena",
         .about = "Three minutes against bots, or up to eight people",
         .help = "The most points in three minutes wins. Eat to grow: length multiplies what you "
                 "earn, up to x5. Trap a snake: cut in just ahead of it. Or COIL: circle food or "
                 "a hedgehog until your head is beside your body. The shock snips snakes near by, "
                 "and crushes any inside. Head to head, the longer wins. The last 30 seconds count "
                 "double.",
         .rules = &arena_rules,
         .display = &arena_display,
         .controls = arena_controls,
         .options = arena_options,
         .seats = SEAT_MAX,
         .together = "Three minutes of every snake for itself",
         .preview = {.ticks = 1500},
         .edition = 5,
         .scored = true},
    {0},
};

const Game snake_game = {"snake", "Snake", "Eat and grow", GREEN, modes, challenge};
