#include <string.h>

#include "kit.h"

static Match at_maze(int number)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = number;
    return kit_start(&setup);
}

static void run_to_the_end_of_the_world(Match *match)
{
    for (int i = 0; i < 100000 && kit_game(match)->phase <= PHASE_RUNNING; i++)
        match_run(match, 1);
}

TEST_EACH(each_maze_is_sound_and_can_be_finished, MAZE_COUNT)
{
    Match match = at_maze(_i + 1);
    SnakeWorld *world = kit_world(&match);
    for (int y = 0; y < world->board.height; y++)
        EXPECT((int)strlen(maze_at(_i)->picture[y]) == world->board.width);
    ck_assert(board_index(&world->board));
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    ck_assert_int_eq(kit_snake(&match, 0)->length, START_LENGTH);
    match.bot = match.mode->rules->bots;
    run_to_the_end_of_the_world(&match);
    ck_assert_int_eq(world->ending, ENDING_EXIT);
    ck_assert_int_eq(world->eaten, maze_at(_i)->quota);
    ck_assert_int_eq(kit_game(&match)->progress.marks[_i], 1);
    ck_assert_int_eq(match.status.outcome, _i + 1 == MAZE_COUNT ? OUTCOME_WON : OUTCOME_PLAYING);
    match_run(&match, INTERLUDE_TICKS);
    ck_assert_int_eq(match.status.level, min_int(_i + 2, MAZE_COUNT));
    match_free(&match);
}

/* The first maze's exit is straight ahead. */
TEST(a_shut_exit_is_a_wall_and_three_crashes_end_the_game)
{
    Match match = at_maze(1);
    for (int lives = LIVES; lives > 0; lives--) {
        ck_assert(!match.status.outcome && !match.status.wait && kit_game(&match)->lives == lives);
        play_key(&match, K_ACT);
        run_to_the_end_of_the_world(&match);
        ck_assert_int_eq(kit_snake(&match, 0)->head + 1, kit_world(&match)->board.exit);
        match_run(&match, INTERLUDE_TICKS);
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_str_eq(match.status.reason, "You hit the wall. No lives are left.");
    match_free(&match);
}

TEST(the_picker_offers_only_mazes_that_have_been_reached)
{
    Match match = at_maze(0);
    play_key(&match, K_TAB);
    ck_assert_int_eq(match.status.level, 1);
    ck_assert(!strstr(match_chrome(&match).keys, "choose"));
    match_share_progress(&match, &(Progress){.marks = {1, 1}});
    match_run(&match, 1);
    ck_assert(strstr(match_chrome(&match).keys, "choose"));
    const int keys[] = {K_TAB, K_TAB, K_TAB, K_ERASE, K_ACT, K_TAB}, levels[] = {2, 3, 1, 3, 3, 3};
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        ck_assert_int_eq(match.status.level, levels[i]);
    }
    match_free(&match);
}

TEST(a_portal_leads_out_of_its_twin_and_the_tail_follows)
{
    Match match = at_maze(7);
    kit_fruit(&match, cell_at(1, 1));
    play_key(&match, K_RIGHT);
    kit_steps(&match, 4);
    play_key(&match, K_UP);
    kit_steps(&match, 5);
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(30, 14));
    kit_steps(&match, 3);
    ck_assert_int_eq(kit_snake(&match, 0)->tail, cell_at(30, 14));
    match_free(&match);
}

/* A world with one bar, which moves after every fifth step of the route. */
static const SnakeWorld *after_route(const char *route)
{
    static const Maze lane = {
        .picture = {"########", "#      #", "#>.....#", "#      #", "#   @  #", "########"}};
    static const char letters[] = "udlr";
    static SnakeWorld world = {.terms = {.period = 1}, .fruit_count = 1};
    maze_build(&lane, &world);
    for (; *route; route++) {
        snake_turn(&world.snakes[0], (Direction)(strchr(letters, *route) - letters));
        world_tick(&world);
    }
    return &world;
}

TEST(a_moving_wall_kills_a_snake_that_runs_into_it)
{
    ck_assert_int_eq(after_route("ulllu")->snakes[0].crash, CRASH_BAR);
}

TEST(a_moving_wall_turns_back_from_a_body)
{
    const SnakeWorld *world = after_route("ulluur");
    ck_assert_int_eq(world->ending, ENDING_NONE);
    ck_assert(world->bars[0].cell == cell_at(1, 2) && world->bars[0].direction == DIR_LEFT);
}

TEST(a_maze_that_is_picked_is_reported_as_the_start)
{
    Match match = at_maze(0);
    match_share_progress(&match, &(Progress){.marks = {1, 1}});
    ck_assert_int_eq(match.status.first_level, 0);
    play_key(&match, K_TAB);
    match.bot = match.mode->rules->bots;
    while (match.status.level == 2)
        match_run(&match, 1);
    ck_assert_int_eq(match.status.first_level, 2);
    match_free(&match);
}

TEST(the_summary_counts_mazes_and_names_the_next)
{
    Summary summary = {0};
    snake_game.modes[MODE_CAMPAIGN].summarise(&(Progress){.marks = {1, 1, 0, 1}}, &summary);
    ck_assert(summary.done == 3 && summary.total == MAZE_COUNT);
    ck_assert_str_eq(summary.next, "Maze 3, Crossroads");
}
