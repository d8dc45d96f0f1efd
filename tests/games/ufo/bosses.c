/* The five bosses. */
#include "games/ufo/rules/boss.h"

#include <stdio.h>

#include "helpers.h"

static Match meet_boss(int boss, int strength)
{
    char rules[80];
    snprintf(rules, sizeof rules, "[round 1]\nboss = %s\nmothership = %d", ufo_boss_names[boss],
             strength);
    Match match = start_trials(rules, 1, 1);
    trials_of(&match)->tally.trials = TRIALS_A_ROUND - 1;
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "HERE COMES THE"));
    await(&match, ROLE_PORT);
    return match;
}

static void shoot_escorts(Match *match)
{
    static const DiscRole escorts[] = {ROLE_RAIDER, ROLE_BOLT, ROLE_ABDUCTOR};
    for (int i = 0; i < COUNT(escorts); i++)
        if (find_disc(match, escorts[i]))
            shoot(match, escorts[i]);
}

TEST_EACH(a_boss_is_hurt_only_through_its_ports_and_goes_through_three_phases, BOSS_COUNT)
{
    Match match = meet_boss(_i, 15);
    const Disc *ship = find_disc(&match, ROLE_MOTHERSHIP);
    shoot(&match, ROLE_MOTHERSHIP);
    ck_assert_int_eq(ship->armour, 14);
    for (int hits = 0; hits < 15; hits++) {
        await(&match, ROLE_PORT);
        ck_assert_int_eq(ufo_boss_phase(ship, 15), hits / 5);
        shoot(&match, ROLE_PORT);
        shoot_escorts(&match);
    }
    match_run(&match, WRECK_TICKS + TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST_EACH(a_port_counts_down_and_strikes_only_then, BOSS_COUNT)
{
    Match match = meet_boss(_i, 15);
    const Disc *port = find_disc(&match, ROLE_PORT);
    gallery_of(&match)->clicked = true;
    match_run(&match, port->life - port->age - 2 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "(-2-)"));
    match_run(&match, 2 * TICK_RATE - 1);
    ck_assert(strstr(play_screen(&match), "(!!!)"));
    ck_assert(!find_disc(&match, ROLE_BOLT) && !find_disc(&match, ROLE_RAIDER));
    match_run(&match, 2);
    ck_assert(find_disc(&match, _i == BOSS_KRAKEN ? ROLE_RAIDER : ROLE_BOLT));
    match_free(&match);
}

TEST_EACH(left_alone_a_boss_wears_the_shield_down_or_lands, 2)
{
    Match match = meet_boss(BOSS_MOTHERSHIP, 6);
    for (; !trials_of(&match)->tally.over; match_run(&match, 1))
        if (_i)
            trials_of(&match)->shield = SHIELD_MAX;
    match_run(&match, TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert(strstr(match.status.reason, _i ? "mothership" : "shield"));
    match_free(&match);
}

TEST(every_second_round_ends_in_a_boss_of_its_own)
{
    Rulebook book;
    ufo_rulebook_builtin(&book);
    int met = 0;
    for (int round = 1; round <= BUILTIN_ROUNDS; round++) {
        const Ruler *ruler = ufo_rulebook_ruler(&book, round, BUILTIN_ROUNDS);
        ck_assert_int_eq(ruler->spans[RULE_MOTHERSHIP].low > 0, round % 2 == 0);
        met |= (round % 2 == 0) << ruler->boss;
    }
    ck_assert_int_eq(met, (1 << BOSS_COUNT) - 1);
}
