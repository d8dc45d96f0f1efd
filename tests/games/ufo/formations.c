/* The set pieces, and the limit on escapes from round to round. */
#include "helpers.h"

/* Sends one formation, by the ruler of a built-in round, into an empty sky. */
static Match fly(int round, Formation formation, uint64_t seed)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, seed);
    ufo_round_begin(trials_of(&match), round);
    VolleyOrder order = ufo_round_order(trials_of(&match), (Lag){0});
    ufo_formation_launch(gallery_of(&match), &order, formation);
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

TEST_EACH(a_round_has_three_formations_of_its_scene_two_others_and_a_swarm_on_varied_trials,
          SCENE_COUNT)
{
    Match match = start_trials(NULL, BUILTIN_ROUNDS, 1);
    ufo_round_begin(trials_of(&match), 2 * _i + 1);
    VolleyOrder order = ufo_round_order(trials_of(&match), (Lag){0});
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

TEST(a_swarm_is_fourteen_or_more_and_a_daisy_chain_falls_to_one_shot)
{
    Match match = fly(1, FORMATION_SWARM, 1);
    ck_assert_int_ge(discs_up(&match), 14);
    match_free(&match);
    match = fly(9, FORMATION_CHAIN, 1);
    trials_of(&match)->tally.trials = trials_of(&match)->shells = 1;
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
