/* Aiming by keyboard: letters, locks and salvos. */
#include <stdio.h>
#include <stdlib.h>

#include "helpers.h"

#define SHELLS 9

/* A trial with an empty sky, for the test to fill. */
static Match open_sky(const char *rules)
{
    Match match = start_trials(rules, 1, 1);
    trials_of(&match)->tally.trials = 1;
    trials_of(&match)->shells = SHELLS;
    return match;
}

static Disc *hang_in_row(Match *match, int place)
{
    return hang(match, (Bearing){0.25 * place - 0.5, 0.3}, 40, 9);
}

TEST(no_round_is_chosen_while_discs_fly_whatever_a_save_says)
{
    Match match = play_start(&ufo_game, "trials", 1);
    play_key(&match, K_ACT);
    trials_of(&match)->first_round = 0;
    match_move(&match, &(Move){UFO_ACT, {1}});
    ck_assert_int_eq(trials_of(&match)->tally.trials, 1);
    match_free(&match);
}

TEST(a_letter_locks_on_and_space_fires)
{
    Match match = open_sky("[round 1]");
    const Disc *disc = hang_in_row(&match, 1), *other = hang_in_row(&match, 2);
    match_run(&match, 1);
    char tag[8];
    snprintf(tag, sizeof tag, "[ %c ]", ufo_letters[disc->letter - 1]);
    ck_assert(strstr(play_screen(&match), tag) && disc->letter != other->letter);
    lock_on(&match, disc);
    ck_assert(!strstr(play_screen(&match), tag) && strstr(play_screen(&match), "(-+-)"));
    ck_assert(strstr(play_screen(&match), "[<ooooo>]") && disc->in_use);
    play_key(&match, K_ACT);
    ck_assert(!disc->in_use && other->in_use && trials_of(&match)->shells == SHELLS - 1);
    match_free(&match);
}

TEST_EACH(space_or_an_arrow_with_no_lock_costs_nothing_and_says_what_to_do, 2)
{
    Match match = open_sky("[round 1]");
    hang_in_row(&match, 1);
    play_key(&match, _i ? K_ACT : K_LEFT);
    ck_assert(strstr(play_screen(&match), "type a letter") && trials_of(&match)->shells == SHELLS);
    match_free(&match);
}

TEST_EACH(a_salvo_fires_in_the_order_typed_even_after_a_save_and_pays_by_its_size, 2)
{
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}};
    Match first = open_sky("[round 1]");
    for (int i = 0; i < 3; i++)
        hang_in_row(&first, i)->colour = i == 1 ? DISC_RED : DISC_GREEN;
    for (int i = 0; i < 4; i++) /* a letter that is typed again keeps its turn */
        lock_on(&first, &gallery_of(&first)->sky.pool.discs[orders[_i][i % 3]]);
    char *save = play_save(&first);
    Match match = play_load(&first, save);
    ck_assert(strstr(play_screen(&match), "Space fires 3: +150"));
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "SALVO OF 3! +150"));
    ck_assert_int_eq(match.status.score, 150 + 50 * _i);
    free(save);
    match_free(&first);
    match_free(&match);
}

TEST_EACH(a_wrong_letter_costs_a_shell_and_the_streak_unless_it_has_only_just_gone, 2)
{
    Match match = open_sky("[round 1]");
    const Disc *disc = hang_in_row(&match, 1);
    hang_in_row(&match, 2);
    lock_on(&match, disc);
    int key = key_of(disc);
    play_key(&match, K_ACT);
    match_run(&match, LETTER_REST - 1 + _i);
    play_key(&match, key);
    ck_assert(trials_of(&match)->shells == SHELLS - 1 - _i && trials_of(&match)->streak == !_i);
    ck_assert_int_eq(strstr(play_screen(&match), "up there!") != NULL, _i);
    match_free(&match);
}

TEST_EACH(a_locked_shot_is_a_bullseye_only_while_the_saucer_tops_its_arc_and_shows_it, 3)
{
    Match match = start_trials("[round 1]", 1, 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    lock_on(&match, disc);
    while (_i && !strstr(play_screen(&match), "(-*-)"))
        match_run(&match, 1);
    match_run(&match, (_i == 2) * TICK_RATE);
    play_key(&match, K_ACT);
    ck_assert(!disc->in_use && trials_of(&match)->tally.bullseyes == (_i == 1));
    match_free(&match);
}

TEST_EACH(rock_stops_a_locked_shot_and_the_lock_warns_of_it_but_cloud_does_not, 2)
{
    Match match = open_sky(_i ? "[round 1]\nscene = coast" : "[round 1]\nscene = canyon");
    CloudBank bank = ufo_scene_cloud(0, 0);
    Disc *disc = hang(&match, (Bearing){0.2, 0.42}, 60, 6);
    lock_on(&match, disc);
    disc->origin = bearing_place(_i ? (Bearing){bank.base.across, bank.base.up + bank.height / 3}
                                    : (Bearing){0.01, 0.1},
                                 60);
    ck_assert(strstr(play_screen(&match), _i ? "(+)" : "(!)"));
    play_key(&match, K_ACT);
    ck_assert(disc->in_use == !_i && trials_of(&match)->shells == SHELLS - 1);
    match_free(&match);
}

TEST(a_lock_that_falls_to_an_earlier_shot_costs_no_shell_and_still_counts)
{
    Match match = open_sky("[round 1]\nscene = moon");
    for (int i = 0; i < 2; i++)
        lock_on(&match, hang(&match, (Bearing){0.1 * i, 0.3}, 50, 6));
    play_key(&match, K_ACT);
    ck_assert(trials_of(&match)->shells == SHELLS - 1 && match.status.score == 50);
    match_free(&match);
}

TEST_EACH(a_hit_on_armour_counts_in_a_salvo_but_one_on_a_friend_does_not, 2)
{
    Match match = open_sky("[round 1]");
    Disc *other = hang_in_row(&match, 1);
    lock_on(&match, other);
    lock_on(&match, hang_in_row(&match, 3));
    other->armour = !_i;
    other->role = _i ? ROLE_FRIEND : ROLE_PLAIN;
    play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.score, _i ? 0 : 50);
    match_free(&match);
}

TEST_EACH(a_shotgun_takes_what_is_beside_a_lock, 2)
{
    Match match = open_sky("[round 1]");
    gallery_of(&match)->wide = _i;
    hang(&match, (Bearing){0.14, 0.3}, 50, 6);
    lock_on(&match, hang(&match, (Bearing){0, 0.3}, 50, 6));
    play_key(&match, K_ACT);
    ck_assert_int_eq(discs_up(&match), !_i);
    match_free(&match);
}

TEST(five_clicks_put_the_letters_away_and_the_key_that_brings_them_back_is_free)
{
    Match match = open_sky("[round 1]");
    const Disc *disc = hang_in_row(&match, 1);
    lock_on(&match, disc);
    for (int i = 0; i < MOUSE_HABIT; i++) {
        EXPECT(strstr(match_chrome(&match).keys, "Letters lock on"));
        EXPECT(!i || (!disc->lock && strstr(play_screen(&match), "[ ")));
        miss(&match);
    }
    ck_assert(!strstr(play_screen(&match), "[ ") &&
              strstr(match_chrome(&match).keys, "shows the letters"));
    play_key(&match, key_of(disc) == 'f' ? 'g' : 'f');
    ck_assert(strstr(play_screen(&match), "[ ") &&
              trials_of(&match)->shells == SHELLS - MOUSE_HABIT);
    match_free(&match);
}

TEST(a_letter_with_no_room_in_the_dome_sits_on_its_own_rim)
{
    Match match = open_sky("[round 1]");
    const Disc *lower = hang(&match, (Bearing){0, 0.25}, 30, 5);
    hang(&match, (Bearing){0, 0.281}, 30, 5);
    match_run(&match, 1);
    char rim[8];
    snprintf(rim, sizeof rim, "<[%c]>", ufo_letters[lower->letter - 1]);
    ck_assert(strstr(play_screen(&match), rim));
    match_free(&match);
}

TEST_EACH(a_letter_that_is_bound_to_an_arrow_or_the_trigger_still_locks_on, 2)
{
    Match match = open_sky("[round 1]");
    const Disc *disc = hang_in_row(&match, 1);
    match_run(&match, 1);
    Input input = input_key(key_of(disc));
    input.key = _i ? K_ACT : K_UP;
    play_input(&match, &input);
    ck_assert(disc->lock);
    play_input(&match, &input);
    ck_assert_int_eq(disc->in_use, !_i);
    match_free(&match);
}

TEST(no_letter_is_worn_twice_and_one_too_many_waits_for_the_first_that_is_free)
{
    Match match = open_sky("[round 1]");
    const Disc *discs = gallery_of(&match)->sky.pool.discs;
    unsigned worn = 0;
    for (int i = 0; i <= LETTER_COUNT; i++)
        hang_in_row(&match, i % 5);
    match_run(&match, 1);
    for (int i = 0; i <= LETTER_COUNT; i++)
        worn |= 1U << discs[i].letter;
    ck_assert_uint_eq(worn, (2U << LETTER_COUNT) - 1);
    int freed = discs[0].letter;
    lock_on(&match, discs);
    play_key(&match, K_ACT);
    match_run(&match, 1);
    ck_assert_int_eq(discs[LETTER_COUNT].letter, freed);
    match_free(&match);
}
