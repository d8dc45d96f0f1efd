/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

TEST(defend_is_pinned)
{
    ck_assert_uint_eq(play_hash(&turret_game, "defend", NULL), 2992898403736452062U);
}

TEST(range_is_pinned)
{
    ck_assert_uint_eq(play_hash(&turret_game, "range", "turret.yaw"), 8416740831531955517U);
}

TEST(rescue_is_pinned)
{
    ck_assert_uint_eq(play_hash(&turret_game, "rescue", "turret.gun.0.yaw"), 2892474531785122901U);
}

TEST(fort_is_pinned)
{
    ck_assert_uint_eq(play_hash(&turret_game, "fort", "turret.yaw"), 15810170013018622277U);
}
