/* Whole games: choices matter, and a person can keep up. */
#include <string.h>

#include "games/turret/defend.h"
#include "support/play.h"
#include "support/test.h"

#define HOUR (3600 * TICK_RATE)

extern const Game turret_game;

static Status played_by(const char *name, int seed)
{
    Match match = play_start(&turret_game, "defend", (uint64_t)seed + 1);
    for (match.bot = defend_bots; strcmp(match.bot->name, name) != 0;)
        match.bot++;
    match_run(&match, HOUR);
    match_free(&match);
    return match.status;
}

TEST_EACH(the_ordinary_bot_wins_where_nearest_and_flat_lose, 2)
{
    ck_assert_int_eq(played_by("ordinary", _i).outcome, OUTCOME_WON);
    ck_assert_int_eq(played_by("nearest", _i).outcome, OUTCOME_LOST);
    ck_assert_int_le(played_by("flat", _i).level, WAVE_COUNT / 2);
}

TEST(taking_the_nearest_seldom_holds_the_second_site)
{
    int held = 0;
    for (int seed = 0; seed < 6; seed++)
        held += played_by("nearest", seed).level > 2 * WAVE_COUNT;
    ck_assert_int_le(held, 2);
}

TEST_EACH(a_newcomer_gets_far_a_better_order_further_and_a_veteran_wins, 2)
{
    Status newcomer = played_by("human", _i);
    ck_assert(newcomer.outcome == OUTCOME_LOST && newcomer.level >= WAVE_COUNT - 2);
    ck_assert_int_gt(played_by("careful", _i).level, newcomer.level + 2);
    ck_assert_int_eq(played_by("veteran", _i).outcome, OUTCOME_WON);
}
