/* The set pieces, and the limit on escapes from round to round. */
#include <stdlib.h>

#include "games/ufo/levels/rounds.h"
#include "games/ufo/rules/wards.h"
#include "helpers.h"

/* Sends one formation, by the ruler of a built-in round, into an empty sky. */
static Match fly(int round, Formation formation, uint64_t seed)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, seed);
    ufo_round_begin(trials_of(&match), round);
    VolleyOrder order = ufo_round_order(trials_of(&match));
    trials_of(&match)->shells = ufo_formation_launch(gallery_of(&match), &order, formation);
    trials_of(&match)->unswept = trials_of(&match)->shells;
    trials_of(&match)->tally.trials = 1;
    return match;
}

TEST(every_saucer_of_a_scenes_own_formations_can_be_hit_for_two_seconds)
{
    for (Formation formation = FORMATION_V; formation < FORMATION_PAIRS; formation++) {
        Match match = fly(2 * (int)ufo_patterns[formation].scene + 1, formation, formation);
        Sky *sky = &gallery_of(&match)->sky;
        int count = discs_up(&match), open[MEMBERS_MAX] = {0};
        for (; !ufo_sky_clear(sky, 0); ufo_sky_tick(sky))
            for (int i = 0; i < count; i++)
                open[i] += ufo_sky_visibility(sky, &sky->pool.discs[i], 0) &&
                           ufo_sky_judge(sky, middle_of(&sky->pool.discs[i]), 0, 0).disc >= 0;
        for (int i = 0; i < count; i++)
            ck_assert_msg(open[i] >= 2 * TICK_RATE, "%s %d: %d ticks", ufo_patterns[formation].name,
                          i, open[i]);
        match_free(&match);
    }
}

TEST_EACH(
    with_no_programme_a_round_has_three_formations_of_its_scene_two_others_and_a_swarm_on_varied_trials,
    SCENE_COUNT)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, 1);
    ufo_round_begin(trials_of(&match), 2 * _i + 1);
    VolleyOrder order = ufo_round_order(trials_of(&match));
    order.programme = 0;
    unsigned trials = 0;
    for (int game = 0; game < 20; game++) {
        int flown = 0, own = 0, common = 0;
        for (int trial = 1; trial <= TRIALS_A_ROUND; trial++) {
            Formation formation =
                ufo_formation_draw(&gallery_of(&match)->rng, &order, trial, flown);
            if (!formation)
                continue;
            flown |= 1 << formation;
            trials |= 1U << trial;
            own += (int)ufo_patterns[formation].scene == _i;
            common += ufo_patterns[formation].scene == ANY_SCENE;
        }
        EXPECT(own == 3 && common == 3 && flown >> FORMATION_SWARM);
    }
    ck_assert_uint_eq(trials, (2U << TRIALS_A_ROUND) - 4);
    match_free(&match);
}

TEST(each_round_flies_its_whole_programme_and_none_of_the_last_rounds)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, 1);
    int before = 0, all = 0;
    for (int round = 1; round <= BUILTIN_ROUNDS; round++) {
        ufo_round_begin(trials_of(&match), round);
        VolleyOrder order = ufo_round_order(trials_of(&match));
        int flown = 0;
        for (int trial = 1; trial <= TRIALS_A_ROUND - (round % 2 == 0); trial++)
            flown |= 1 << ufo_formation_draw(&gallery_of(&match)->rng, &order, trial, flown) & ~1;
        EXPECT(flown == ufo_round_programmes[round - 1] && !(flown & before));
        before = flown;
        all |= flown;
    }
    ck_assert_int_eq(all, (1 << FORMATION_COUNT) - 2);
    match_free(&match);
}

TEST(a_swarm_is_fourteen_or_more_and_a_daisy_chain_falls_to_one_shot)
{
    Match match = fly(1, FORMATION_SWARM, 1);
    ck_assert_int_ge(discs_up(&match), 14);
    match_free(&match);
    match = fly(9, FORMATION_CHAIN, 1);
    match_run(&match, 3 * TICK_RATE);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(ufo_tally_hit(&trials_of(&match)->tally), MEMBERS_MAX);
    match_free(&match);
}

TEST(the_next_saucer_goes_up_at_once_when_the_sky_is_shot_empty)
{
    Match match = start_trials("[round 1]\ndiscs = 2", 1, 1);
    play_key(&match, K_ACT);
    Disc *second = &gallery_of(&match)->sky.pool.discs[1];
    second->age = -10 * TICK_RATE;
    match_run(&match, TICK_RATE);
    ck_assert_int_eq(second->age, -9 * TICK_RATE);
    shoot(&match, ROLE_PLAIN);
    match_run(&match, 1);
    ck_assert_int_eq(second->age, 0);
    match_free(&match);
}

TEST(no_round_allows_more_escapes_than_the_one_before)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, 1);
    for (int round = 2; round <= BUILTIN_ROUNDS; round++)
        EXPECT(ufo_round_limit(trials_of(&match), round) <=
               ufo_round_limit(trials_of(&match), round - 1));
    match_free(&match);
}

TEST_EACH(the_first_round_has_friends_to_spare_and_numbers_to_take_in_order, 5)
{
    Match match = start_round(1, (uint64_t)_i);
    const RoundTally *tally = &trials_of(&match)->tally;
    for (match.bot = bot_named(&match, "ace"); !tally->over;)
        match_run(&match, 1);
    ck_assert(tally->flown >> FORMATION_TRUCE & 1 && tally->flown >> FORMATION_NUMBERS & 1);
    ck_assert_int_eq(ufo_round_stars(trials_of(&match)), STARS_MAX);
    match_free(&match);
}

TEST(a_white_saucer_wears_a_letter_too_and_a_lock_on_it_can_be_let_go)
{
    Match match = fly(1, FORMATION_TRUCE, 1);
    const Disc *envoy = find_disc(&match, ROLE_FRIEND);
    gallery_of(&match)->score = 1000;
    lock_on(&match, envoy);
    ck_assert(strstr(play_screen(&match), "FRIEND") && strstr(play_screen(&match), "Bksp lets go"));
    play_key(&match, K_ERASE);
    play_key(&match, K_ACT);
    ck_assert_int_eq(match.status.score, 1000);
    lock_on(&match, envoy);
    play_key(&match, K_ACT);
    ck_assert(match.status.score == 500 && ufo_tally_lost(&trials_of(&match)->tally) == 1);
    match_free(&match);
}

TEST_EACH(the_first_round_loads_two_spare_shells_and_the_second_one, 2)
{
    Match match = start_round(1 + _i, 1);
    ck_assert_int_eq(trials_of(&match)->shells, discs_up(&match) + (_i ? 1 : 2));
    match_free(&match);
}

static const Disc *numbered(const Match *match, int number)
{
    const Disc *disc = gallery_of(match)->sky.pool.discs;
    while (ufo_disc_number(disc) != number)
        disc++;
    return disc;
}

TEST_EACH(numbered_saucers_pay_in_order_and_one_out_of_turn_rubs_out_the_rest, 2)
{
    Match flown = fly(1, FORMATION_NUMBERS, 1);
    match_run(&flown, 3 * TICK_RATE);
    char *save = play_save(&flown);
    Match match = play_load(&flown, save);
    ck_assert(strstr(play_screen(&match), "<4444"));
    for (int turn = 1; turn <= 2; turn++) {
        const Disc *disc = numbered(&match, turn + (turn == 2 && _i));
        int plain =
            match.status.score + disc->points + trials_of(&match)->book.prices[PRICE_BULLSEYE];
        trials_of(&match)->run = 0;
        shoot_at(&match, middle_of(disc), (Lag){0});
        ck_assert_int_eq(match.status.score - plain, turn == 2 && _i ? 0 : 100 * turn);
    }
    ck_assert_int_eq(ufo_pool_next_number(&gallery_of(&match)->sky.pool), _i ? 0 : 3);
    free(save);
    match_free(&flown);
    match_free(&match);
}

TEST(friends_and_numbers_stay_up_for_long_enough_in_every_round)
{
    for (int i = 0; i < 20 * BUILTIN_ROUNDS; i++) {
        Match match = fly(i / 20 + 1, i % 2 ? FORMATION_TRUCE : FORMATION_NUMBERS, (uint64_t)i);
        for (int disc = 0; disc < discs_up(&match); disc++)
            EXPECT(gallery_of(&match)->sky.pool.discs[disc].life > (i % 2 ? 4 : 7) * TICK_RATE);
        match_free(&match);
    }
}

TEST(a_force_field_turns_shots_until_the_top_and_only_the_first_gives_its_shell_back)
{
    Match flown = fly(2, FORMATION_FOUNTAIN, 1);
    char *save = play_save(&flown);
    Match match = play_load(&flown, save);
    Trials *trials = trials_of(&match);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    int shells = trials->shells;
    trials->streak = 20;
    for (int bounces = 0; bounces < 2; bounces++) {
        lock_on(&match, disc);
        play_key(&match, K_ACT);
        ck_assert(disc->in_use && !trials->streak && trials->shells == shells - bounces);
    }
    ck_assert(strstr(play_screen(&match), "BOUNCED") && strstr(play_screen(&match), ">))"));
    lock_on(&match, disc);
    while (ufo_ward_holds(&trials->gallery.sky, disc, 0))
        match_run(&match, 1);
    play_key(&match, K_ACT);
    ck_assert(!disc->in_use && trials->tally.bullseyes == 1);
    free(save);
    match_free(&flown);
    match_free(&match);
}

TEST_EACH(a_salvo_takes_the_canyon_run_only_if_the_reds_come_first, 2)
{
    Match match = fly(3, FORMATION_SLALOM, 1);
    Sky *sky = &gallery_of(&match)->sky;
    sky->scene = SCENE_FARM; /* with no rock in the way */
    match_run(&match, 4 * TICK_RATE);
    for (int i = 0; i < 6; i++)
        lock_on(&match, &sky->pool.discs[2 * (i % 3) + (i / 3 == _i)]);
    ck_assert(ufo_ward_blocks(sky, sky->pool.discs) == _i);
    play_key(&match, K_ACT);
    ck_assert(discs_up(&match) == 6 * _i && !ufo_lock_count(sky));
    ck_assert(_i ? !match.status.score : match.status.score > 3000);
    match_free(&match);
}
