/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game ufo_game;

TEST(trials_is_pinned)
{
    ck_assert_uint_eq(play_hash(&ufo_game, "trials", NULL), 4659554219388081637U);
}

TEST(classic_is_pinned)
{
    ck_assert_uint_eq(play_hash(&ufo_game, "classic", NULL), 11710858700033960478U);
}
