/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game dice_game;

TEST(table_is_pinned)
{
    ck_assert_uint_eq(play_hash(&dice_game, "table", "dice.tray"), 14922002218521878021U);
}

TEST(yacht_is_pinned)
{
    ck_assert_uint_eq(play_hash(&dice_game, "yacht", "dice.tray"), 9326338139139025482U);
}

TEST(voyage_is_pinned)
{
    ck_assert_uint_eq(play_hash(&dice_game, "voyage", "dice.tray"), 87358325779669688U);
}
