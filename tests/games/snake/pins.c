/* One seed gives one game on every machine. A pin changes only with the rules or the bot. */
#include "support/play.h"
#include "support/test.h"

extern const Game snake_game;

TEST(classic_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "classic", NULL), 12788403865241001540U);
}

TEST(campaign_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "campaign", NULL), 18323590537160735775U);
}

TEST(duel_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "duel", NULL), 5534188253251202210U);
}

TEST(arena_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "arena", "snake.now."), 9178886455249359691U);
}
