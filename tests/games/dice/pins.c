/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game dice_game;

TEST(table_is_pinned)
{
    ck_assert_uint_eq(play_hash(&dice_game, "table", "dice.tray"), 3712789369978560910U);
}

TEST(yacht_is_pinned)
{
    ck_assert_uint_eq(play_hash(&dice_game, "yacht", "dice.tray"), 9552008387293764121U);
}
