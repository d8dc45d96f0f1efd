/* Stars, rounds that stay unlocked, and the saves of format 1. */
#include <stdlib.h>

#include "helpers.h"

static Match start_with(Progress progress)
{
    Match match = play_start(&ufo_game, "trials", 1);
    match_share_progress(&match, &progress);
    return match;
}

TEST(a_lost_game_offers_its_round_again_in_a_table_of_its_own)
{
    Match lost = start_with((Progress){.marks = {0}});
    for (lost.bot = lost.mode->rules->bots; lost.status.level < 3;)
        match_run(&lost, 1);
    for (lost.bot = NULL; !lost.status.outcome; match_run(&lost, 10)) {
        take_upgrades(&lost);
        play_key(&lost, K_ACT);
    }
    ck_assert_int_eq(lost.status.first_level, 1);
    ck_assert_int_eq(match_progress(&lost)->marks[0], STARS_MAX);

    Match next = start_with(*match_progress(&lost));
    ck_assert(strstr(play_screen(&next), "Start at round 3"));
    play_key(&next, K_ACT);
    take_upgrades(&next);
    ck_assert(next.status.level == 3 && next.status.first_level == 3 && discs_up(&next));
    match_free(&lost);
    match_free(&next);
}

TEST(a_round_that_was_cleared_before_is_offered_again_until_it_is_won_back)
{
    Progress kept = {.marks = {1, 1, 1, 1}};
    Match lost = start_with(kept);
    match_move(&lost, &(Move){.kind = UFO_ACT, .args = {2}});
    for (; !lost.status.outcome; match_run(&lost, 10)) {
        take_upgrades(&lost);
        play_key(&lost, K_ACT);
    }
    match_share_progress(&lost, &kept);

    Match won = start_with(kept);
    ck_assert_str_eq(match_chrome(&won).line, "Round 2 of 10");
    play_key(&won, K_ACT);
    for (won.bot = won.mode->rules->bots; won.status.level < 3;)
        match_run(&won, 1);
    match_share_progress(&won, &kept);

    Match next = start_with(kept);
    ck_assert_str_eq(match_chrome(&next).line, "Round 5 of 10");
    match_free(&lost);
    match_free(&won);
    match_free(&next);
}

TEST(the_goal_after_a_loss_is_that_round_even_if_it_was_reached_by_asking)
{
    Progress progress = {.feats = {{1, 1, {7}}}};
    Summary summary = {0};
    ufo_game.modes[0].summarise(&progress, &summary);
    Match match = start_with(progress);
    ck_assert(strstr(summary.next, "Round 7"));
    ck_assert_str_eq(match_chrome(&match).line, "Round 7 of 10");
    match_free(&match);
}

TEST(a_level_that_is_asked_for_is_the_first_round_and_leaves_no_choice)
{
    Setup setup = {.seed = 1, .level = 7, .options = {BUILTIN_ROUNDS}};
    Match match;
    Error error;
    ck_assert(match_start(&match, &ufo_game, &setup, &error));
    match_share_progress(&match, &(Progress){.marks = {1, 1}});
    ck_assert(!strstr(play_screen(&match), "Start at round"));
    match_move(&match, &(Move){.kind = UFO_ACT, .args = {2}});
    take_upgrades(&match);
    ck_assert(match.status.level == 7 && match.status.first_level == 7 && discs_up(&match));
    match_free(&match);

    setup.options[0] = 6;
    ck_assert(match_start(&match, &ufo_game, &setup, &error));
    ck_assert_str_eq(match_chrome(&match).line, "Round 6 of 6");
    match_free(&match);
}

TEST(only_rounds_that_have_been_reached_can_be_chosen)
{
    Match match = start_with((Progress){.marks = {1, 2}});
    play_key(&match, K_RIGHT);
    ck_assert_str_eq(match_chrome(&match).line, "Round 1 of 10");
    const char *screen = play_screen(&match);
    int cell = (int)(strstr(screen, "**.") - screen);
    click(&match, cell % (FIELD_WIDTH + 1), cell / (FIELD_WIDTH + 1));
    ck_assert_str_eq(match_chrome(&match).line, "Round 2 of 10");
    match_move(&match, &(Move){.kind = UFO_ACT, .args = {4}});
    ck_assert_int_eq(match.status.level, 1);
    match_move(&match, &(Move){.kind = UFO_ACT, .args = {2}});
    ck_assert_int_eq(match.status.level, 1);
    match_free(&match);
}

TEST(a_players_own_rules_earn_no_stars)
{
    Match match = start_trials("[round 1]", 1, 1);
    match.bot = match.mode->rules->bots;
    match_run(&match, 600 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_WON && !match_progress(&match)->marks[0]);
    match_free(&match);
}

TEST(the_summary_counts_stars_and_names_the_round_to_try)
{
    Summary early = {0}, late = {0};
    ufo_game.modes[0].summarise(&(Progress){.marks = {3, 1}}, &early);
    ufo_game.modes[0].summarise(&(Progress){.marks = {3, 2, 1, 1, 1, 1, 1, 1, 1, 1}}, &late);
    ck_assert(early.done == 4 && early.total == 30 && strstr(early.next, "Round 3"));
    ck_assert(late.done == 13 && strstr(late.next, "Round 2"));
}

TEST(the_released_trials_save_carries_over)
{
    Match match = play_fixture(&ufo_game, "trials", 1);
    const Trials *trials = match.state;
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    ck_assert(trials->round == 1 && trials->rounds == 10 && match.status.score == 323);
    ck_assert(trials->shells == 2 && trials->streak == 8 && trials->gallery.hits == 8);
    ck_assert(trials->tally.trials == 9 && ufo_tally_hit(&trials->tally) == 8);
    ck_assert(trials->shield == SHIELD_START && ufo_round_herd(trials) == HERD_SIZE);
    ck_assert(disc->age == 101 && disc->life == 351 && disc->points == 27 && disc->size == 15);
    ck_assert(disc->origin.x == -12.6 && trials->gallery.clicked);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 323 + 2 * (27 + trials->book.prices[PRICE_BULLSEYE]));
    match_free(&match);
}

TEST(a_released_save_with_a_players_rules_and_a_mothership_up_carries_over)
{
    Match old = play_variant(&ufo_game, "trials", "-mothership", 1), *match = &old;
    ck_assert(trials_of(match)->custom && trials_of(match)->book.prices[DISC_RED] == 7);
    ck_assert_int_eq(find_disc(match, ROLE_MOTHERSHIP)->armour, 7);
    match->bot = match->mode->rules->bots;
    for (int i = 0; i < 60 * TICK_RATE && match->status.level == 1; i++)
        match_run(match, 1);
    ck_assert(match->status.level == 2 && match->status.score >= 5000);
    match_free(match);
}

TEST(the_released_classic_save_carries_over)
{
    Match match = play_fixture(&ufo_game, "classic", 1);
    ck_assert(match.status.level == 15 && match.status.score == 280 && match.status.peak == 280);
    ck_assert(discs_up(&match) == 9 && gallery_of(&match)->hits == 29);
    const Disc *disc = &gallery_of(&match)->sky.pool.discs[12];
    ck_assert(disc->colour == DISC_RED && disc->age == 89 && disc->life == 98);
    match_free(&match);
}
