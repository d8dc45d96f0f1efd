/* The release's saves carry over, value by value. */
#include <stdlib.h>

#include "kit.h"

static void expect_snake(const Snake *snake, int tail, int length, Direction heading)
{
    ck_assert(snake->tail == tail && snake->length == length && snake->heading == heading);
}

static void expect_play_to_go_on(Match *match)
{
    match->bot = match->mode->rules->bots;
    int score = match->status.score;
    match_run(match, 600);
    ck_assert_int_gt(match->status.score, score);
    match_free(match);
}

TEST(classic_carries_over)
{
    Match match = play_fixture(&snake_game, "classic", 1);
    const SnakeWorld *world = kit_world(&match);
    expect_snake(&world->snakes[0], 2320, 16, DIR_RIGHT);
    ck_assert(world->score == 1150 && world->multiplier == 5 && world->eaten == 12);
    ck_assert(world->fruits[0].cell == 791 && world->fruits[0].fresh == 11);
    ck_assert(world->terms.period == STEP && world->timer == 4);
    expect_play_to_go_on(&match);
}

TEST(campaign_carries_over)
{
    Match match = play_fixture(&snake_game, "campaign", 1);
    const SnakeGame *game = kit_game(&match);
    expect_snake(kit_snake(&match, 0), 531, 7, DIR_LEFT);
    ck_assert(game->maze == 1 && game->lives == 3 && game->progress.marks[0]);
    ck_assert_int_eq(kit_world(&match)->age, AGE_MAX);
    ck_assert(match.status.score == 510 && kit_world(&match)->eaten == 1 &&
              !match.status.first_level);
    expect_play_to_go_on(&match);
}

TEST(duel_carries_over)
{
    Match match = play_fixture(&snake_game, "duel", 1);
    const SnakeGame *game = kit_game(&match);
    expect_snake(kit_snake(&match, 0), 1167, 50, DIR_LEFT);
    expect_snake(kit_snake(&match, 1), 1666, 61, DIR_DOWN);
    ck_assert(game->rival == RIVAL_FANG && !game->shared && game->speed == 5);
    ck_assert(match.status.score == 70 && kit_world(&match)->multiplier == 4);
    expect_play_to_go_on(&match);
}

TEST(a_crash_among_moving_walls_carries_over)
{
    Match match = play_variant(&snake_game, "campaign", "-crashed", 1);
    const SnakeGame *game = kit_game(&match);
    ck_assert(game->phase == PHASE_INTERLUDE && game->interlude == 37 && game->lives == 2);
    ck_assert(kit_world(&match)->bar_count == 4 && kit_snake(&match, 0)->crash == CRASH_WALL);
    match_run(&match, INTERLUDE_TICKS);
    ck_assert(game->phase == PHASE_WAITING && match.status.level == 14);
    match_free(&match);
}

TEST(a_duel_at_one_keyboard_carries_over)
{
    Match match = play_variant(&snake_game, "duel", "-two", 1);
    const SnakeGame *game = kit_game(&match);
    ck_assert(snake_shares_keyboard(game) && game->wins[0] == 0 && game->wins[1] == 1);
    ck_assert(match.status.unranked);
    match_free(&match);
}

TEST(a_scrolled_level_carries_over)
{
    Match match = play_variant(&snake_game, "classic", "-scrolled", 1);
    int head = kit_snake(&match, 0)->head;
    ck_assert(kit_world(&match)->board.width == 120 &&
              kit_game(&match)->timeline.past.snakes[0].tail == 3921);
    ck_assert_int_eq(match_chrome(&match).focus_x, cell_x(head) - 40);
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    match_free(&match);
}
