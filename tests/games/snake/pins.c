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
    ck_assert_uint_eq(play_hash(&snake_game, "campaign", NULL), 4920070356803093142U);
}

TEST(duel_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "duel", NULL), 286279299799999109U);
}

TEST(arena_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "arena", "snake.now."), 11974178355723885049U);
}
