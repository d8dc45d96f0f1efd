#include "games/ufo/rules/volley.h"
#include "helpers.h"

/* Every disc is worth 100, and nothing else scores. */
#define FLAT "[points]\ngreen = 100\nsize = 0\nspeed = 0\nperfect = 0\n[round 1]\n"

/* Plays single discs, of which the first few are hit. */
static void play_trials(Match *match, int count, int hits)
{
    for (int trial = 0; trial < count; trial++) {
        play_key(match, K_ACT);
        if (trial < hits)
            shoot(match, ROLE_PLAIN);
        let_land(match);
    }
}

static void play_round(Match *match, int hits)
{
    play_trials(match, TRIALS_A_ROUND, hits);
    match_run(match, TALLY_TICKS);
}

TEST(clearing_the_last_of_n_rounds_of_ten_trials_wins)
{
    ck_assert_int_eq(setup_usual(&ufo_game, 0, 1).options[TRIALS_OPTION_ROUNDS], 10);
    Match match = start_trials(FLAT, 3, 1);
    for (int round = 1; round <= 3; round++) {
        ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
        play_round(&match, 10);
        ck_assert_int_eq(match.status.level, round);
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert(strstr(match.status.reason, "cleared"));
    match_free(&match);
}

TEST(a_round_is_cleared_with_its_limit_of_escapes_and_ends_at_once_with_one_more)
{
    Match match = start_trials(FLAT "quota = 60", 3, 1);
    play_round(&match, 6);
    ck_assert(strstr(play_screen(&match), "ROUND 1 CLEARED"));
    ck_assert(strstr(play_screen(&match), "6 of 10, 60%"));
    play_trials(&match, 5, 0);
    match_run(&match, TALLY_TICKS);
    ck_assert_int_eq(trials_of(&match)->tally.trials, 5);
    ck_assert_str_eq(match.status.reason, "Too many saucers escaped in round 2.");
    match_free(&match);
}

TEST(the_limit_is_what_the_quota_leaves_of_the_saucers_that_a_round_sends_on_average)
{
    Match match = start_trials("[round 1]\nquota = 80\ndiscs = 2 to 4\n[round 2]\nsplitters = 50\n"
                               "abductors = 50\n[round 3]\nquota = 0",
                               3, 1);
    ck_assert_int_eq(ufo_round_limit(trials_of(&match), 1), 6);
    ck_assert_int_eq(ufo_round_limit(trials_of(&match), 2), 13);
    ck_assert_int_eq(ufo_round_limit(trials_of(&match), 3), NO_LIMIT);
    match_free(&match);
}

TEST(each_trial_follows_the_last_by_itself_unless_nothing_was_hit)
{
    Match match = start_trials(FLAT, 2, 1);
    play_trials(&match, 1, 1);
    miss(&match); /* meant for the last saucer */
    match_run(&match, TICK_RATE / 3);
    ck_assert(discs_up(&match) == 1 && trials_of(&match)->shells == 2);
    ck_assert_str_eq(match_chrome(&match).line, "Round 1 of 2, wave 2/10");
    match_run(&match, 20 * TICK_RATE);
    ck_assert(trials_of(&match)->tally.trials == 2 && !match.status.wait);
    ck_assert(strstr(play_screen(&match), "Press Space for more saucers"));
    match_free(&match);
}

TEST(the_tally_outlasts_a_stray_key_and_tells_of_the_next_twist)
{
    Match match = start_trials(FLAT "[round 2]\nwind = 1", 2, 1);
    play_trials(&match, 10, 10);
    play_key(&match, K_ACT);
    ck_assert_int_eq(discs_up(&match), 0);
    match_run(&match, TALLY_TICKS);
    ck_assert(strstr(play_screen(&match), "Wind"));
    ck_assert_int_eq(match.status.wait, 0);
    match_free(&match);
}

static unsigned bit(double number)
{
    return 1U << clamp_int(nearest_int(number), 0, 31);
}

TEST(a_trial_draws_from_the_whole_of_its_rulers_ranges)
{
    static const char rules[] = "[round 1]\ndiscs = 2 to 4\ncolours = red magenta\nsize = 5 to 7\n"
                                "from = -50 to -25\nspeed = 20 to 22\nangle = 30 to 32";
    unsigned counts = 0, colours = 0, sizes = 0, speeds = 0, angles = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Match match = start_trials(rules, 1, seed);
        play_key(&match, K_ACT);
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        double speed = vec_length(disc->velocity);
        counts |= 1U << discs_up(&match);
        colours |= 1U << disc->colour;
        sizes |= bit(disc->size / NOTCHES_A_SIZE);
        speeds |= bit(speed);
        angles |= bit(asin(disc->velocity.y / speed) / DEGREE - 20);
        EXPECT(disc->origin.x >= -TRAP_REACH / 2 && disc->origin.x <= -TRAP_REACH / 4);
        match_free(&match);
    }
    ck_assert_uint_eq(counts, 7 << 2);
    ck_assert_uint_eq(colours, 1 << DISC_RED | 1 << DISC_MAGENTA);
    ck_assert_uint_eq(sizes, 7 << 5);
    ck_assert_uint_eq(speeds, 7 << 20);
    ck_assert_uint_eq(angles, 7 << 10);
}

TEST(points_come_from_colour_size_and_speed)
{
    Match match = start_trials("[points]\nred = 1000\nsize = 100\nspeed = 2\n"
                               "[round 1]\ncolours = red\nsize = 11\nspeed = 16",
                               1, 1);
    play_trials(&match, 1, 1);
    ck_assert_int_eq(match.status.score, 1000 + 100 * (15 - 11) + 2 * 16);
    match_free(&match);
}

TEST(a_trial_has_one_more_shell_than_discs)
{
    Match match = start_trials(FLAT "discs = 3", 1, 1);
    play_key(&match, K_ACT);
    for (int i = 0; i < 3; i++)
        miss(&match);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(discs_up(&match), 2);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(discs_up(&match), 2);
    ck_assert(strstr(play_screen(&match), "Out of shells"));
    match_free(&match);
}

TEST_EACH(with_no_shell_left_the_rest_hurry_away_unless_one_will_attack, 2)
{
    Match match = start_trials(_i ? FLAT "raiders = 100" : FLAT, 1, 1);
    play_key(&match, K_ACT);
    miss(&match);
    miss(&match);
    match_run(&match, 10);
    ck_assert_int_eq(gallery_of(&match)->sky.pool.discs[0].age, _i ? 10 : 30);
    match_free(&match);
}

TEST_EACH(a_streak_raises_the_multiplier_until_a_miss_or_a_loss, 2)
{
    Match match = start_trials(FLAT, 1, 1);
    play_trials(&match, 7, 7);
    ck_assert_int_eq(match.status.score, 5 * 100 + 2 * 200);
    play_key(&match, K_ACT);
    if (_i)
        miss(&match);
    else
        let_land(&match);
    play_trials(&match, 1, 1);
    ck_assert_int_eq(match.status.score, 1000);
    trials_of(&match)->streak = 99;
    ck_assert_int_eq(ufo_round_multiplier(trials_of(&match)), 5);
    match_free(&match);
}

TEST(the_top_multiplier_takes_a_bullseye_and_lasts_four_more_shots)
{
    Match match = start_trials(FLAT, 1, 1);
    Trials *trials = trials_of(&match);
    play_key(&match, K_ACT);
    trials->streak = trials->shells = 99;
    trials->gallery.hits = 9;
    for (int shot = 0; shot < 7; shot++) {
        ck_assert_int_eq(ufo_round_multiplier(trials), shot >= 1 && shot <= 5 ? 5 : 3);
        hang(&match, (Bearing){0.4, 0.3}, 30, 12);
        shoot_at(&match, (Bearing){shot ? 0.46 : 0.4, 0.3}, (Lag){0});
    }
    ck_assert(strstr(play_screen(&match), "for x5"));
    match_free(&match);
}

TEST(a_round_with_no_disc_lost_earns_a_bonus)
{
    Match match = start_trials("[points]\ngreen=0\nsize=0\nspeed=0\nperfect=7\n[round 1]", 3, 1);
    play_round(&match, 9);
    ck_assert_int_eq(match.status.score, 0);
    play_round(&match, 10);
    ck_assert_int_eq(match.status.score, 2 * 7);
    ck_assert(strstr(play_screen(&match), "PERFECT"));
    match_free(&match);
}

TEST_EACH(wind_bends_the_flight_the_way_that_it_blows, 4)
{
    Match match = start_trials(FLAT "wind = 3\nheading = 0\nfrom = 0", 1, (uint64_t)_i);
    play_key(&match, K_ACT);
    int drift = nearest_int(
        ufo_disc_silhouette(find_disc(&match, ROLE_PLAIN), 3 * TICK_RATE).at.across / NOTCH);
    ck_assert(drift > 5 || drift < -5);
    ck_assert(drift * trials_of(&match)->wind > 0);
    match_free(&match);
}

TEST(a_splitter_breaks_in_two_and_each_half_brings_a_shell)
{
    Match match = start_trials(FLAT "splitters = 100", 1, 1);
    play_key(&match, K_ACT);
    shoot(&match, ROLE_SPLITTER);
    ck_assert_int_eq(discs_up(&match), 2);
    ck_assert_int_eq(trials_of(&match)->shells, 3);
    shoot(&match, ROLE_PLAIN);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 300);
    ck_assert_int_eq(discs_up(&match), 0);
    match_free(&match);
}

TEST(fragments_stay_up_long_enough_wherever_the_parent_was_hit)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Match match = start_round(4 + (int)seed % 7, seed);
        Disc parent = gallery_of(&match)->sky.pool.discs[0];
        for (int i = 0; i < 10; i++) {
            Gallery gallery = {0};
            ufo_volley_fragment(&gallery, &parent, (parent.life - 1) * (i / 2) / 4, i % 2 * 2 - 1);
            EXPECT(gallery.sky.pool.discs[0].life > 2 * TICK_RATE);
        }
        match_free(&match);
    }
}

TEST(armour_takes_two_hits_and_the_first_costs_no_shell)
{
    Match match = start_trials(FLAT "armour = 100", 1, 1);
    play_key(&match, K_ACT);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 0);
    ck_assert_int_eq(trials_of(&match)->shells, 2);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 100);
    match_free(&match);
}

TEST_EACH(a_friend_costs_nothing_if_spared_and_dear_if_shot, 2)
{
    Match match = start_trials(FLAT "friends = 100\n[points]\nfriend = 30", 1, 1);
    play_key(&match, K_ACT);
    gallery_of(&match)->score = 50;
    if (_i)
        shoot(&match, ROLE_FRIEND);
    shoot(&match, ROLE_PLAIN);
    let_land(&match);
    ck_assert_int_eq(match.status.score, _i ? 120 : 150);
    ck_assert_int_eq(trials_of(&match)->tally.misses, _i);
    ck_assert_int_eq(ufo_tally_percent(&trials_of(&match)->tally), _i ? 50 : 100);
    match_free(&match);
}

TEST(a_bullseye_earns_its_bonus_and_a_hit_on_the_rim_does_not)
{
    Match match = start_trials(FLAT "[points]\nbullseye = 7", 1, 1);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 107);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    Bearing at = middle_of(find_disc(&match, ROLE_PLAIN));
    shoot_at(&match, (Bearing){at.across + 5 * NOTCH, at.up}, (Lag){0});
    ck_assert_int_eq(match.status.score, 207);
    match_free(&match);
}

TEST(a_click_on_a_saucer_below_the_skyline_earns_no_bonus_and_says_so)
{
    Match match = start_trials(FLAT "[points]\nbullseye = 7", 1, 1);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE / 3);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 100);
    match_run(&match, TICK_RATE / 3);
    ck_assert(strstr(play_screen(&match), "too low for a bonus"));
    match_free(&match);
}

TEST(the_tally_shows_the_herd_that_it_counts_and_enter_goes_on)
{
    Match match = start_trials(FLAT, 2, 1);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(discs_up(&match), 1);
    shoot(&match, ROLE_PLAIN);
    trials_of(&match)->herd[0] = 0;
    trials_of(&match)->tally.trials = TRIALS_A_ROUND;
    match_run(&match, 2 * TALLY_TICKS);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Saved 3 of 4 cows"));
    int cows = 0;
    for (; (screen = strstr(screen, "(o o)")); screen++)
        cows++;
    ck_assert_int_eq(cows, 3);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(match.status.level, 2);
    match_free(&match);
}
