#include <string.h>

#include "games/snake/rules/hedgehog.h"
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
    ck_assert_int_ge(world->eaten, maze_at(_i)->quota);
    if (snake_boss_after(_i)) {
        ck_assert(!kit_game(&match)->progress.marks[_i]);
        match_run(&match, INTERLUDE_TICKS);
        ck_assert(world->boss.kind == snake_boss_after(_i) && world->boss.health);
        run_to_the_end_of_the_world(&match);
        ck_assert(world->ending == ENDING_EXIT && !world->boss.health);
    }
    ck_assert_int_eq(kit_game(&match)->progress.marks[_i], snake_stars(kit_game(&match)));
    ck_assert_int_eq(match.status.outcome, _i + 1 == MAZE_COUNT ? OUTCOME_WON : OUTCOME_PLAYING);
    match_run(&match, CELEBRATION_TICKS);
    ck_assert_int_eq(match.status.level, min_int(_i + 2, MAZE_COUNT));
    match_free(&match);
}

/* The first maze's exit is straight ahead. */
TEST(a_shut_exit_is_a_wall_and_crashes_in_the_first_maze_are_free)
{
    Match match = at_maze(1);
    for (int crashes = 0; crashes <= LIVES; crashes++) {
        play_key(&match, K_ACT);
        run_to_the_end_of_the_world(&match);
        ck_assert_int_eq(kit_snake(&match, 0)->head + 1, kit_world(&match)->board.exit);
        ck_assert(strstr(play_screen(&match), "No life lost"));
        match_run(&match, INTERLUDE_TICKS);
        ck_assert(!match.status.outcome && kit_game(&match)->lives == LIVES);
    }
    match_free(&match);
}

TEST(the_speed_star_counts_down_from_the_par)
{
    Match match = at_maze(1);
    play_key(&match, K_ACT);
    kit_steps(&match, 1);
    ck_assert(strstr(play_screen(&match), "Speed star: 55 s"));
    match_free(&match);
}

TEST(three_crashes_end_the_game_after_the_first_maze)
{
    Match match = at_maze(2);
    for (int lives = LIVES; lives > 0; lives--) {
        ck_assert(!match.status.outcome && !match.status.wait && kit_game(&match)->lives == lives);
        play_key(&match, K_ACT);
        run_to_the_end_of_the_world(&match);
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
    kit_snake(&match, 0)->growth = 0;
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

TEST(the_summary_counts_stars_and_names_the_next)
{
    Summary summary = {0};
    snake_game.modes[MODE_CAMPAIGN].summarise(&(Progress){.marks = {1, 3, 0, 2}}, &summary);
    ck_assert(summary.done == 6 && summary.total == 54);
    ck_assert_str_eq(summary.next, "Maze 3, Crossroads");
}

/* Bit 0 of the case takes a coin, and bit 1 makes par. */
TEST_EACH(a_coin_and_haste_each_earn_a_star_and_all_three_earn_a_life, 4)
{
    Match match = at_maze(1);
    match_share_progress(&match, &(Progress){.marks = {2}});
    SnakeWorld *world = kit_world(&match);
    play_key(&match, K_ACT);
    int steps = 39 - 6, par = maze_at(0)->par * TICK_RATE / world->terms.period;
    int age = par + !(_i & 2);
    world->age = age - steps;
    for (int i = 0; i < maze_at(0)->quota; i++)
        kit_feed(&match);
    world->guard_caught = true;
    hedgehog_remove(world, world->hedgehogs[0]);
    world->holds[world->bonus] = HOLDS_NOTHING;
    world->bonus = _i & 1 ? world->board.exit - 1 : cell_at(1, 1);
    world->holds[world->bonus] = HOLDS_BONUS;
    timeline_settle(&kit_game(&match)->timeline);
    run_to_the_end_of_the_world(&match);
    ck_assert_int_eq(snake_stars(kit_game(&match)), 1 + _i % 2 + _i / 2);
    ck_assert_int_eq(kit_game(&match)->progress.marks[0], _i == 3 ? 3 : 2);
    ck_assert_int_eq(kit_game(&match)->lives, LIVES + (_i == 3));
    ck_assert_int_eq(snake_best_age(kit_game(&match)), age);
    for (int skips = 0; skips < 2; skips++) {
        play_key(&match, K_ACT);
        ck_assert_int_eq(match.status.level, 1 + skips);
        match_run(&match, INTERLUDE_TICKS);
    }
    match_free(&match);
}

TEST(a_mouse_runs_ahead_of_the_snake_and_is_overtaken)
{
    Match match = at_maze(4);
    int start = kit_snake(&match, 0)->head + 6;
    kit_fruit(&match, start);
    play_key(&match, K_ACT);
    kit_steps(&match, 6);
    ck_assert(!kit_world(&match)->eaten && kit_world(&match)->fruits[0].cell > start);
    kit_steps(&match, 4);
    ck_assert_int_eq(kit_world(&match)->eaten, 1);
    match_free(&match);
}

TEST(a_dark_maze_hides_its_far_walls_only_once_the_snake_sets_off)
{
    Match match = at_maze(8);
    kit_fruit(&match, cell_at(1, 1));
    Canvas canvas = play_draw(&match);
    ck_assert_int_ne(canvas_at(&canvas, 57, 7).glyph, ' ');
    play_key(&match, K_ACT);
    canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, 57, 7).glyph, ' ');
    match_free(&match);
}

TEST_EACH(each_maze_has_room_for_its_tip_and_for_the_sign_at_its_exit, MAZE_COUNT)
{
    Match match = at_maze(_i + 1);
    kit_fruit(&match, kit_snake(&match, 0)->head + 1);
    ck_assert(strstr(play_screen(&match), maze_at(_i)->tip));
    kit_world(&match)->eaten = kit_world(&match)->terms.quota;
    kit_world(&match)->guard_caught = true;
    ck_assert(strstr(play_screen(&match), "EXIT"));
    match_free(&match);
}

TEST(a_crash_keeps_the_fruit_and_the_key_but_costs_time)
{
    Match match = at_maze(2);
    SnakeWorld *world = kit_world(&match);
    play_key(&match, K_UP);
    run_to_the_end_of_the_world(&match);
    world->eaten = world->terms.quota;
    world->guard_caught = true;
    match_run(&match, 1);
    int left = snake_par_left(kit_game(&match)), bells = match.status.bells;
    match_run(&match, INTERLUDE_TICKS);
    ck_assert(kit_game(&match)->lives == LIVES - 1 && world_exit_is_open(world));
    ck_assert_int_eq(snake_par_left(kit_game(&match)), left - CRASH_SECONDS * TICK_RATE);
    ck_assert_int_eq(match.status.bells, bells);
    match_free(&match);
}

TEST_EACH(a_crash_at_the_hedgehog_leaves_the_maze_winnable, 2)
{
    Match match = at_maze(_i + 1);
    SnakeWorld *world = kit_world(&match);
    match.bot = match.mode->rules->bots;
    while (world->eaten < world->terms.quota)
        match_run(&match, 1);
    match.bot = NULL;
    while (kit_game(&match)->phase != PHASE_INTERLUDE)
        match_run(&match, 1);
    ck_assert(!world->guard_caught);
    match_run(&match, INTERLUDE_TICKS);
    ck_assert(strstr(play_screen(&match), "coil round the hedgehog") && world->hedgehog_count);
    ck_assert(strstr(match_chrome(&match).line, "Length"));
    match.bot = match.mode->rules->bots;
    match_run(&match, 40 * TICK_RATE);
    ck_assert_int_gt(match.status.level, _i + 1);
    match_free(&match);
}

TEST_EACH(a_game_opens_at_the_maze_reached_unless_one_is_asked_for, 2)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = _i;
    Match match;
    Error error;
    ck_assert(
        match_start_from(&match, &snake_game, &setup, &(Progress){.marks = {1, 3, 2}}, &error));
    ck_assert(match.status.level == (_i ? 1 : 4) && match.status.first_level == (_i ? 0 : 4));
    ck_assert((strstr(match_chrome(&match).keys, "full run") == NULL) == _i);
    play_key(&match, K_TAB);
    ck_assert(match.status.level == 1 + _i && match.status.first_level == 1 + _i);
    match_free(&match);
}

TEST(a_finished_campaign_opens_at_its_start)
{
    Progress progress = {0};
    memset(progress.marks, 1, MAZE_COUNT);
    ck_assert_int_eq(snake_level_reached(&progress, MAZE_COUNT), 0);
}

/* With its nose against the top wall. */
static Match at_the_wall(int level)
{
    Setup setup = setup_usual(&snake_game, MODE_CAMPAIGN, 1);
    setup.level = level;
    Match match = kit_start(&setup);
    kit_fruit(&match, cell_at(1, 20));
    while (cell_y(kit_snake(&match, 0)->head) > 1)
        kit_follow(&match, "u");
    return match;
}

TEST_EACH(in_the_first_mazes_a_late_turn_still_saves_the_snake, 2)
{
    Match match = at_the_wall(2);
    int age = kit_world(&match)->age;
    kit_steps(&match, PATIENCE_MAX);
    ck_assert(strstr(play_screen(&match), "Turn!"));
    ck_assert_int_eq(kit_world(&match)->age, age + PATIENCE_MAX);
    kit_follow(&match, _i ? "r" : "u");
    ck_assert_int_eq(kit_snake(&match, 0)->crash, _i ? CRASH_NONE : CRASH_WALL);
    match_free(&match);
}

TEST_EACH(a_turn_into_the_wall_is_forgotten_only_in_the_early_mazes, 2)
{
    Match match = at_the_wall(_i ? 7 : 1);
    kit_follow(&match, "ru");
    kit_steps(&match, 1);
    ck_assert_int_eq(kit_snake(&match, 0)->crash, _i ? CRASH_WALL : CRASH_NONE);
    match_free(&match);
}
