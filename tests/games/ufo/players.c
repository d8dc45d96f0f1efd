/* Aiming by keyboard, and how far each bot gets. */
#include "helpers.h"

TEST_EACH(an_arrow_jumps_to_a_disc_and_a_shot_must_follow_in_time, 2)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    match_run(&match, 20);
    play_key(&match, K_LEFT);
    match_run(&match, _i ? 15 : 90);
    play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.score, _i ? 10 : 0);
    match_free(&match);
}

TEST(with_no_disc_that_way_the_sight_strides_and_stays_on_the_field)
{
    Match match = play_start(&ufo_game, "classic", 1);
    for (int i = 0; i < 4; i++) {
        play_key(&match, K_LEFT);
        play_key(&match, K_UP);
    }
    ck_assert(!strncmp(play_screen(&match), ".-     -.", 9));
    match_free(&match);
}

TEST(the_keyboard_table_is_left_at_the_first_mouse_shot_for_good)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    for (int clicked = 0; clicked < 2; clicked++) {
        play_key(&match, K_UP);
        play_key(&match, K_ACT);
        ck_assert_str_eq(match.status.table, clicked ? "" : "keyboard");
        miss(&match);
    }
    match_free(&match);
}

TEST_EACH(five_key_presses_a_second_clear_round_five, 3)
{
    Match match = start_trials(NULL, 10, (uint64_t)_i);
    const Bot *bot = bot_named(&match, "keys");
    for (int last = -TICK_RATE; match.status.level <= 5; match_run(&match, 1)) {
        Input input;
        EXPECT(!match.status.outcome);
        if (bot->press(match.state, match.mind, &input)) {
            EXPECT(input.kind == INPUT_KEY && match.ticks - last >= TICK_RATE / 5);
            last = match.ticks;
            match_step(&match, &input);
        }
    }
    ck_assert_str_eq(match.status.table, "keyboard");
    match_free(&match);
}

static Status play_out(const char *mode, const char *bot, uint64_t seed)
{
    Match match = play_start(&ufo_game, mode, seed);
    match.bot = bot_named(&match, bot);
    match_run(&match, 3600 * TICK_RATE);
    match_free(&match);
    return match.status;
}

TEST_EACH(the_ordinary_bot_wins_trials_and_classic_comes_to_an_end, 3)
{
    ck_assert_int_eq(play_out("trials", "ace", (uint64_t)_i).outcome, OUTCOME_WON);
    ck_assert_int_eq(play_out("classic", "ace", (uint64_t)_i).outcome, OUTCOME_LOST);
}

TEST(a_persons_aim_nearly_always_clears_the_first_rounds_and_seldom_the_last)
{
    int past_three = 0, wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Status status = play_out("trials", "human", seed);
        past_three += status.level > 3;
        wins += status.outcome == OUTCOME_WON;
    }
    ck_assert_int_ge(past_three, 18);
    ck_assert_int_le(wins, 4);
}
