#include <stdlib.h>
#include <string.h>

#include "games/snake/rules/pilot.h"
#include "games/snake/rules/siege.h"
#include "kit.h"

static Match for_two(void)
{
    Setup setup = setup_usual(&snake_game, MODE_DUEL, 1);
    setup.options[DUEL_PLAYERS] = 2;
    Match match = kit_start(&setup);
    kit_fruit(&match, cell_at(32, 1));
    return match;
}

static void press(Match *match, int who, int key)
{
    play_input(match, &(Input){INPUT_KEY, key, .typed = who ? 0 : 'w'});
}

TEST(letters_steer_the_first_player_and_arrows_the_second)
{
    Match match = for_two();
    press(&match, 1, K_UP);
    ck_assert_int_eq(match.status.wait, 0);
    play_key(&match, K_ACT);
    press(&match, 0, K_UP);
    press(&match, 1, K_DOWN);
    ck_assert(strstr(play_screen(&match), "o@") && strstr(play_screen(&match), "oo"));
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    ck_assert(match.status.unranked);
    match_free(&match);
}

TEST(three_rounds_win_and_a_draw_counts_for_neither)
{
    Match match = for_two();
    const int losers[] = {0, -1, 1, 1, 1};
    for (int round = 0; round < COUNT(losers); round++) {
        ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
        play_key(&match, K_ACT);
        for (int who = 0; who < DUELLISTS; who++)
            if (losers[round] != !who)
                press(&match, who, who ? K_DOWN : K_UP);
        match_run(&match, 1000);
    }
    ck_assert_str_eq(match.status.reason, "Player 2 hit the wall. Player 1 won 3-1.");
    match_free(&match);
}

/* With an odd gap the heads meet in one cell, and with an even one they would swap. */
TEST_EACH(head_to_head_the_longer_snake_wins, 4)
{
    static SnakeWorld world = {.terms = {.period = 1}};
    board_plain(&world.board, 20, 5);
    snake_hatch(&world, cell_at(5, 2), DIR_RIGHT);
    snake_hatch(&world, cell_at(10 + _i % 2, 2), DIR_LEFT);
    world.snakes[0].growth = _i / 2;
    for (int i = 0; i < 3; i++)
        world_tick(&world);
    ck_assert_int_eq(world.snakes[0].crash, _i / 2 ? CRASH_NONE : CRASH_HEAD_ON);
    ck_assert_int_eq(world.snakes[1].crash, CRASH_HEAD_ON);
}

TEST_EACH(each_court_is_the_same_for_both_snakes, COURT_COUNT)
{
    static SnakeWorld world;
    maze_build(&duel_courts[_i], &world);
    const SnakeBoard *board = &world.board;
    int last = cell_at(board->width - 1, board->height - 1);
    ck_assert_int_eq(world.snakes[0].head, last - world.snakes[1].head);
    for (int cell = 0; cell <= last; cell++)
        EXPECT(board->tiles[cell] == board->tiles[last - cell]);
}

TEST(the_rival_beats_a_snake_that_only_keeps_off_the_walls)
{
    Setup setup = setup_usual(&snake_game, MODE_DUEL, 1);
    setup.options[DUEL_RIVAL] = 1;
    Match match = kit_start(&setup);
    for (int i = 0; i < 100000 && !match.status.outcome; i++) {
        const SnakeWorld *world = kit_world(&match);
        play_key(&match, K_ACT);
        if (world->timer == 1 && pilot_step(world, 0, world->snakes[0].heading) == NO_CELL)
            for (Direction direction = 0; direction < DIRECTIONS; direction++)
                if (pilot_step(world, 0, direction) != NO_CELL)
                    play_key(&match, K_UP + (int)direction);
        match_run(&match, 1);
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert(strstr(match.status.reason, "Fang won 3-") && strstr(play_screen(&match), "Fang"));
    match_free(&match);
}

TEST(the_bot_beats_the_rival)
{
    Match match = play_start(&snake_game, "duel", 1);
    match.bot = match.mode->rules->bots;
    match_run(&match, 100000);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_int_eq(kit_game(&match)->wins[0], ROUNDS_TO_WIN);
    match_free(&match);
}

TEST(two_seats_of_a_room_each_steer_and_see_their_own_snake)
{
    Setup setup = setup_usual(&snake_game, MODE_DUEL, 1);
    setup.seats = 2;
    Match match = kit_start(&setup);
    strcpy(match.view.names[0], "ada");
    strcpy(match.view.names[1], "grace");
    match.view.seat = 1;
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "Get ready") && strstr(play_screen(&match), "ada"));
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        while (kit_game(&match)->phase != PHASE_RUNNING)
            match_run(&match, 1);
        match_move(&match, &(Move){SNAKE_TURN, {DIR_UP, 1}, .seat = 0}); /* not the other's */
        ck_assert(strstr(play_screen(&match), "oA") && strstr(play_screen(&match), "<@"));
        while (kit_game(&match)->phase == PHASE_RUNNING)
            match_run(&match, 1);
        ck_assert(match.status.outcome || strstr(play_screen(&match), "ada hit the wall."));
    }
    ck_assert_str_eq(match.status.reason, "Your friend hit the wall. You won 3-0.");
    ck_assert_int_eq(match_status(&match, 0).outcome, OUTCOME_LOST);
    match_free(&match);
}

/* Lays a snake from its tail along a route of u, d, l and r. */
static void lay(SnakeWorld *world, int who, int tail, const char *route)
{
    static const char letters[] = "udlr";
    Snake *snake = &world->snakes[who];
    *snake = (Snake){.head = tail, .tail = tail, .length = 1 + (int)strlen(route)};
    for (; *route; route++) {
        snake->heading = (Direction)(strchr(letters, *route) - letters);
        world->holds[snake->head] = segment_of(who, snake->heading);
        snake->head = board_next(&world->board, snake->head, snake->heading);
    }
    world->holds[snake->head] = segment_of(who, snake->heading);
}

TEST_EACH(dozy_runs_into_a_swerve_but_sees_a_straight_line_coming, 2)
{
    static SnakeWorld worlds[2];
    SnakeWorld *world = &worlds[_i];
    world->snake_count = DUELLISTS;
    board_plain(&world->board, 30, 20);
    lay(world, 0, _i ? cell_at(7, 9) : cell_at(11, 3), _i ? "rrrrdd" : "dddddddd");
    lay(world, 1, cell_at(7, 10), "rrr");
    Rng rng = rng_seeded(1);
    int times = 0;
    for (int i = 0; i < 20; i++)
        times += pilot_duel(world, 1, RIVAL_DOZY, &rng) == DIR_RIGHT;
    ck_assert(_i ? times > 10 : times == 0);
}

TEST_EACH(only_dozy_sleeps_into_a_wall_and_only_late_in_a_round, 3)
{
    static SnakeWorld worlds[3];
    SnakeWorld *world = &worlds[_i];
    world->snake_count = DUELLISTS;
    world->terms.period = TICK_RATE;
    world->age = _i ? 25 : 15;
    board_plain(&world->board, 30, 20);
    lay(world, 0, cell_at(3, 17), "rrr");
    lay(world, 1, cell_at(25, 10), "rrr");
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 20; i++)
        ck_assert_int_eq(pilot_duel(world, 1, _i == 2 ? RIVAL_GULP : RIVAL_DOZY, &rng) == DIR_RIGHT,
                         _i == 1);
}

TEST_EACH(a_drowsy_rival_snores, 2)
{
    Match match = play_start(&snake_game, "duel", 1);
    play_key(&match, K_ACT);
    kit_world(&match)->age = _i ? AGE_MAX : 0;
    ck_assert_int_eq(strstr(play_screen(&match), "zZ") != NULL, _i);
    match_free(&match);
}

TEST(the_ladder_leaves_the_way_ahead_in_sight)
{
    Match match = play_start(&snake_game, "duel", 1);
    const char *screen = play_screen(&match), *rival = strstr(screen, "<D");
    ck_assert(rival && strstr(screen, "The ladder") > strchr(rival, '\n'));
    ck_assert(strchr(screen, '@') < rival);
    match_free(&match);
}

TEST(gulp_leaves_a_fruit_that_is_in_a_pocket_of_its_own_body)
{
    static SnakeWorld world = {.snake_count = DUELLISTS};
    board_plain(&world.board, 30, 20);
    lay(&world, 0, cell_at(3, 17), "rrr");
    lay(&world, 1, cell_at(2, 3), "rrrrrrrrrrrrddddlllluuu");
    food_put_fruit(&world, cell_at(12, 5), BOARD_CELLS);
    ck_assert_int_eq(pilot_duel(&world, 1, RIVAL_GULP, &world.rng), DIR_LEFT);
}

static void stall(Match *match, int steps)
{
    kit_world(match)->stalemate = steps;
    timeline_settle(&kit_game(match)->timeline);
}

TEST(the_walls_warn_and_then_close_over_fruit_and_a_save_keeps_them)
{
    Match match = for_two();
    const SnakeWorld *world = kit_world(&match);
    play_key(&match, K_ACT);
    ck_assert(!strstr(play_screen(&match), "! ! !"));
    stall(&match, SIEGE_FIRST_STEP - 2);
    kit_steps(&match, 1);
    ck_assert(strstr(play_screen(&match), "! ! !") && strstr(play_screen(&match), "closing in"));
    ck_assert(board_is_open(&world->board, cell_at(32, 1)));
    kit_steps(&match, 1);
    ck_assert(world->board.tiles[cell_at(32, 1)] == TILE_WALL && !world->holds[cell_at(32, 1)]);
    ck_assert(board_is_open(&world->board, cell_at(2, 2)) && world->fruit_count == 2);
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    ck_assert_int_eq(kit_world(&copy)->stalemate, SIEGE_FIRST_STEP);
    free(text);
    match_free(&copy);
    match_free(&match);
}

TEST(a_wall_closes_behind_a_snake_and_never_on_it)
{
    Match match = for_two();
    const char *tiles = kit_world(&match)->board.tiles;
    int tail = kit_snake(&match, 0)->tail;
    play_key(&match, K_ACT);
    stall(&match, SIEGE_FIRST_STEP + 2 * SIEGE_RING_STEPS);
    kit_steps(&match, 1);
    ck_assert(tiles[tail] == TILE_WALL && tiles[tail + 1] == TILE_FLOOR);
    kit_steps(&match, 1);
    ck_assert(tiles[tail + 1] == TILE_WALL && !kit_world(&match)->ending);
    match_free(&match);
}

TEST_EACH(a_rival_gets_off_ground_that_is_about_to_be_wall, RUNGS)
{
    static SnakeWorld worlds[RUNGS];
    SnakeWorld *world = &worlds[_i];
    world->snake_count = DUELLISTS;
    world->stalemate = SIEGE_FIRST_STEP - 5;
    board_plain(&world->board, 30, 20);
    lay(world, 0, cell_at(20, 10), "lll");
    lay(world, 1, cell_at(5, 1), "rrr");
    ck_assert_int_eq(pilot_duel(world, 1, (DuelRival)(_i + 1), &world->rng), DIR_DOWN);
}

TEST(a_watcher_of_a_duel_reads_names)
{
    Match match = play_start(&snake_game, "duel", 1);
    strcpy(match.view.names[0], "ada");
    play_key(&match, K_UP);
    while (kit_game(&match)->phase == PHASE_RUNNING)
        match_run(&match, 1);
    match.view.watching = true;
    ck_assert(strstr(play_screen(&match), "ada hit the wall."));
    match_run(&match, INTERLUDE_TICKS);
    ck_assert(!strstr(play_screen(&match), "YOU") && !strstr(play_screen(&match), "You"));
    match_free(&match);
}
