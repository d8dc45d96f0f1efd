/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game ufo_game;

TEST(trials_is_pinned)
{
    ck_assert_uint_eq(play_hash(&ufo_game, "trials", NULL), 9965994647494080379U);
}

TEST(classic_is_pinned)
{
    ck_assert_uint_eq(play_hash(&ufo_game, "classic", NULL), 4348067330993891002U);
}
