/* Ways to play without looking, none of which may pass round 1. */
#include "helpers.h"
#include "survey.h"

#define LOOP_MAX 5
#define SCREENING_SEEDS 2
#define FINALISTS 40

/* Keys as letters, with '.' for a beat of rest; or, with none, a click anywhere in the sky. */
typedef struct {
    char keys[LOOP_MAX + 1];
    int gap;   /* ticks from one to the next */
    int merit; /* over the screening seeds */
} Habit;

static void follow_habit(Match *match, const Habit *habit, int beat, Rng *rng)
{
    static const char letters[] = "UDLRS"; /* from K_UP to K_ACT */
    if (!*habit->keys) {
        int x = rng_int(rng, 15, 64);
        click(match, x, rng_int(rng, 3, 13));
        return;
    }
    const char *letter = strchr(letters, habit->keys[beat % (int)strlen(habit->keys)]);
    if (letter)
        play_key(match, K_UP + (int)(letter - letters));
}

/* 100 for each of the first two rounds that it clears, plus the saucers hit in one it fails. */
static int play_blind(const Habit *habit, uint64_t seed)
{
    Match match = start_trials(NULL, 2, seed);
    Rng rng = rng_seeded(seed);
    for (int beat = 0; !match.status.outcome; beat++) {
        take_upgrades(&match);
        follow_habit(&match, habit, beat, &rng);
        match_run(&match, habit->gap);
    }
    int hit = min_int(ufo_tally_hit(&trials_of(&match)->tally), 99);
    match_free(&match);
    return match.status.outcome == OUTCOME_WON ? 200 : 100 * (match.status.level - 1) + hit;
}

static int passes_of(const Habit *habit, int seeds)
{
    int first = 0, second = 0;
    for (int i = 0; i < seeds; i++) {
        int merit = play_blind(habit, (uint64_t)(SURVEY_SEED + i));
        first += merit >= 100;
        second += merit >= 200;
    }
    survey_print("%-5s every %2d ticks: %d clear round 1, %d round 2\n", habit->keys, habit->gap,
                 first, second);
    return first;
}

static const Habit habits[] = {{"S", 2, 0},     {"S", 30, 0},   {"S", 50, 0},    {"LSRS", 12, 0},
                               {"LSRS", 40, 0}, {"LRS", 20, 0}, {"DU.S", 20, 0}, {"LRUDS", 10, 0},
                               {"", 4, 0},      {"", 12, 0},    {"", 30, 0},     {"", 60, 0}};

TEST_EACH(a_loop_of_keys_or_clicking_at_random_never_passes_round_one, COUNT(habits))
{
    ck_assert_int_eq(passes_of(&habits[_i], survey_seeds(5)), 0);
}

/* Writes the loop with that number. False for one with no use, or that is another one turned. */
static bool spell_loop(int number, char *keys)
{
    static const char letters[] = "SUDLR.";
    char twice[2 * LOOP_MAX + 1];
    int length = 0;
    for (; number; number = (number - 1) / 6)
        keys[length++] = letters[(number - 1) % 6];
    keys[length] = '\0';
    snprintf(twice, sizeof twice, "%s%s", keys, keys);
    for (int turn = 1; turn < length; turn++)
        if (strncmp(twice + turn, keys, (size_t)length) <= 0)
            return false;
    return strchr(keys, 'S');
}

static void rank(Habit *finalists, Habit habit)
{
    int at = FINALISTS;
    for (; at > 0 && finalists[at - 1].merit < habit.merit; at--)
        finalists[at] = finalists[at - 1];
    finalists[at] = habit;
}

/* Every loop is screened at every rate, and the most promising go on to play all the seeds. */
TEST(no_short_loop_passes_round_one_at_any_rate)
{
    static const int gaps[] = {2, 5, 8, 12, 16, 20, 25, 30, 36, 44, 60};
    const int up_to_two = 6 + 36, up_to_four = up_to_two + 216 + 1296;
    Habit finalists[FINALISTS + 1] = {{"", 0, 0}}, habit;
    int tried = 0, passes = 0;
    for (int number = 1; number <= (surveying() ? up_to_four : up_to_two); number++)
        for (int i = 0; spell_loop(number, habit.keys) && i < COUNT(gaps); i++, tried++) {
            habit.gap = gaps[i];
            habit.merit = 0;
            for (int seed = 0; seed < SCREENING_SEEDS; seed++) {
                int merit = play_blind(&habit, (uint64_t)(SURVEY_SEED + seed));
                habit.merit += merit;
                passes += merit >= 100;
            }
            rank(finalists, habit);
        }
    for (int i = 0; surveying() && i < FINALISTS; i++)
        passes += passes_of(&finalists[i], survey_seeds(0));
    survey_print("%d pairs of loop and rate\n", tried);
    ck_assert_int_eq(passes, 0);
}
