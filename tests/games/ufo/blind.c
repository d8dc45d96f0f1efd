/* Ways to play without looking or thinking, none of which may get far. */
#include "helpers.h"
#include "survey.h"

/* A loop of keys, with '_' for Space; or, with none, a click anywhere in the sky. */
typedef struct {
    const char *keys;
    int gap; /* ticks from one to the next */
} Habit;

static const char *const loops[] = {
    "_", "f_", "bcef_", "bcefgimruxyz_", "b_c_e_f_g_i_m_r_u_x_y_z_", "bce_fgi_mru_xyz_", ""};
static const int gaps[] = {1, 2, 5, 8, 12, 20, 30, 44, 60};

static void follow_habit(Match *match, const Habit *habit, int beat, Rng *rng)
{
    if (!*habit->keys) {
        int x = rng_int(rng, 15, 64);
        click(match, x, rng_int(rng, 3, 13));
        return;
    }
    int key = (unsigned char)habit->keys[beat % (int)strlen(habit->keys)];
    play_key(match, key == '_' ? K_ACT : key);
}

static Status play_blind(const char *mode, const Habit *habit, uint64_t seed)
{
    Match match = play_start(&ufo_game, mode, seed);
    Rng rng = rng_seeded(seed);
    for (int beat = 0; !match.status.outcome && !gallery_of(&match)->armoury.offered; beat++) {
        follow_habit(&match, habit, beat, &rng);
        match_run(&match, habit->gap);
    }
    match_free(&match);
    return match.status;
}

TEST_EACH(a_loop_of_keys_or_clicking_at_random_never_passes_round_one, COUNT(loops))
{
    for (int i = 0; i < COUNT(gaps) * survey_seeds(5); i++) {
        Habit habit = {loops[_i], gaps[i % COUNT(gaps)]};
        EXPECT(play_blind("trials", &habit, (uint64_t)(SURVEY_SEED + i / COUNT(gaps))).level == 1);
    }
}

TEST_EACH(a_loop_of_keys_peaks_low_in_classic_though_shots_are_free, COUNT(loops) - 1)
{
    for (int i = 0; i < COUNT(gaps); i++) {
        Habit habit = {loops[_i], gaps[i]};
        int seeds = survey_seeds(5), total = 0;
        for (int seed = 0; seed < seeds; seed++)
            total += play_blind("classic", &habit, (uint64_t)(SURVEY_SEED + seed)).peak;
        survey_print("classic, %s every %d ticks: %d\n", habit.keys, habit.gap, total / seeds);
        EXPECT(total / seeds < 100);
    }
}

/* The bot `human` peaks at about 550. */
TEST_EACH(sweeping_five_spots_or_spraying_clicks_peaks_low_in_classic, COUNT(gaps))
{
    int seeds = survey_seeds(10), swept = 0, sprayed = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Match match = play_start(&ufo_game, "classic", (uint64_t)(SURVEY_SEED + seed));
        for (int beat = 0; !match.status.outcome; beat++, match_run(&match, gaps[_i]))
            click(&match, 20 + 10 * (beat % 5), 8);
        swept += match.status.peak;
        match_free(&match);
        sprayed +=
            play_blind("classic", &(Habit){"", gaps[_i]}, (uint64_t)(SURVEY_SEED + seed)).peak;
    }
    survey_print("classic, a click every %d ticks: %d sweeping, %d at random\n", gaps[_i],
                 swept / seeds, sprayed / seeds);
    ck_assert_int_lt(max_int(swept, sprayed) / seeds, 100);
}

TEST_EACH(drumming_on_the_traps_peaks_low_in_classic, COUNT(gaps))
{
    Match match = play_start(&ufo_game, "classic", SURVEY_SEED);
    const UfoClassic *classic = match.state;
    for (int beat = 0; !match.status.outcome; beat++, match_run(&match, gaps[_i])) {
        int inset = 9 + 10 * (beat % CLASSIC_TRAPS);
        click(&match, classic->thrown % 2 ? inset : FIELD_WIDTH - 1 - inset, 18);
    }
    ck_assert_int_lt(match.status.peak, 150);
    match_free(&match);
}

/* It takes the first card, and types every letter and fires three times a second. */
static bool clears_by_typing_everything(Match *match)
{
    const Disc *discs = gallery_of(match)->sky.pool.discs;
    for (; !trials_of(match)->tally.over; match_run(match, TICK_RATE / 3)) {
        for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
            if (disc->letter && ufo_sky_visibility(&gallery_of(match)->sky, disc, 0))
                play_key(match, key_of(disc));
        play_key(match, K_ACT);
    }
    return ufo_round_stars(trials_of(match));
}

TEST_EACH(typing_every_letter_clears_neither_of_the_last_rounds_nor_the_mothership_alone, 3)
{
    int seeds = survey_seeds(10), cleared = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Match match =
            start_round(_i ? BUILTIN_ROUNDS : BUILTIN_ROUNDS - 1, (uint64_t)(SURVEY_SEED + seed));
        if (_i == 2) {
            gallery_of(&match)->sky.pool = (DiscPool){0};
            trials_of(&match)->tally.trials = TRIALS_A_ROUND - 1;
        }
        cleared += clears_by_typing_everything(&match);
        match_free(&match);
    }
    survey_print("typing everything, case %d: %d cleared\n", _i, cleared);
    ck_assert_int_le(10 * cleared, seeds);
}
