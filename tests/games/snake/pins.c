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
    ck_assert_uint_eq(play_hash(&snake_game, "campaign", NULL), 11108878156310726730U);
}

TEST(duel_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "duel", NULL), 14431547569955288260U);
}

TEST(arena_is_pinned)
{
    ck_assert_uint_eq(play_hash(&snake_game, "arena", "snake.now."), 11974178355723885049U);
}
