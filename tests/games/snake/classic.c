/* The rules of the classic game, and its options. */
#include <string.h>

#include "kit.h"

#define START cell_at(20, 14)

static void turn_each_step(Match *match, const int *keys, int count)
{
    for (int i = 0; i < count; i++) {
        play_key(match, keys[i]);
        kit_steps(match, 1);
    }
}

static Match with_option(int option, int value)
{
    Setup setup = setup_usual(&snake_game, MODE_CLASSIC, 1);
    setup.options[option] = value;
    return kit_start(&setup);
}

TEST(a_head_and_three_segments_go_up_a_cell_every_tenth_of_a_second)
{
    Match match = kit_classic();
    const Snake *snake = kit_snake(&match, 0);
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    ck_assert(snake->length == 4);
    match_run(&match, TICK_RATE / 10 - 1);
    ck_assert_int_eq(snake->head, START);
    match_run(&match, 1);
    ck_assert_int_eq(snake->head, cell_at(20, 13));
    ck_assert_int_eq(snake->tail, cell_at(20, 16));
    match_free(&match);
}

TEST(a_turn_shows_at_once_and_the_body_follows_the_head)
{
    Match match = kit_classic();
    play_key(&match, K_RIGHT);
    ck_assert(strstr(play_screen(&match), "@>"));
    kit_steps(&match, 2);
    ck_assert(strstr(play_screen(&match), "/><>@>"));
    ck_assert_int_eq(kit_snake(&match, 0)->tail, cell_at(20, 15));
    match_free(&match);
}

TEST(the_reverse_key_is_ignored)
{
    Match match = kit_classic();
    turn_each_step(&match, (const int[]){K_DOWN, K_LEFT, K_RIGHT}, 3);
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(18, 13));
    match_free(&match);
}

TEST(two_keys_at_once_are_two_turns_on_two_steps)
{
    Match match = kit_classic();
    turn_each_step(&match, (const int[]){K_RIGHT}, 1);
    play_key(&match, K_UP);
    play_key(&match, K_LEFT);
    kit_steps(&match, 1);
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(21, 13));
    kit_steps(&match, 1);
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(20, 13));
    ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
    match_free(&match);
}

TEST(three_turns_are_queued_and_repeats_are_not)
{
    Match match = kit_classic();
    const int keys[] = {K_UP, K_LEFT, K_LEFT, K_UP, K_UP, K_LEFT, K_DOWN};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    kit_steps(&match, 4);
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(17, 13));
    match_free(&match);
}

TEST(a_held_key_leaves_the_speed_alone)
{
    Match match = kit_classic();
    for (int i = 0; i < 30; i++) {
        play_key(&match, K_LEFT);
        match_run(&match, 2);
    }
    ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(10, 14));
    match_free(&match);
}

TEST(the_cell_that_the_tail_is_leaving_is_free_but_the_body_is_not)
{
    const int circle[] = {K_LEFT, K_DOWN, K_RIGHT, K_UP};
    Match match = kit_classic();
    turn_each_step(&match, circle, 4);
    ck_assert_int_eq(kit_snake(&match, 0)->head, START);
    kit_feed(&match);
    ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
    turn_each_step(&match, circle, 3);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_str_eq(match.status.reason, "You bit yourself.");
    match_free(&match);
}

TEST(the_wall_ends_the_game_on_the_tick_that_it_is_hit)
{
    Match match = kit_classic();
    match_run(&match, 1000);
    ck_assert_int_eq(match.ticks, 14 * STEP);
    ck_assert_str_eq(match.status.reason, "You hit the wall.");
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    match_free(&match);
}

TEST(eating_adds_a_segment_and_a_fruit)
{
    Match match = kit_classic();
    kit_feed(&match);
    ck_assert_int_eq(kit_snake(&match, 0)->length, 5);
    ck_assert_int_eq(kit_world(&match)->fruit_count, 1);
    ck_assert_int_eq(match.status.score, 10);
    match_free(&match);
}

TEST(fruit_lands_on_every_free_cell_and_no_other)
{
    Match match = with_option(CLASSIC_SIZE, SIZE_TINY);
    SnakeWorld *world = kit_world(&match);
    static int landed[BOARD_CELLS];
    for (int i = 0; i < 76 * 50; i++) {
        landed[world->fruits[0].cell]++;
        world->holds[world->fruits[--world->fruit_count].cell] = HOLDS_NOTHING;
        food_sow(world);
    }
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        if (board_is_open(&world->board, cell) && segment_owner(world, cell) < 0)
            EXPECT(landed[cell] > 25 && landed[cell] < 80);
        else
            EXPECT(!landed[cell]);
    match_free(&match);
}

TEST(eating_the_last_free_cell_wins_at_once)
{
    Match match = with_option(CLASSIC_SIZE, SIZE_TINY);
    match.bot = match.mode->rules->bots;
    while (kit_snake(&match, 0)->length < 10 * 8 && !match.status.outcome)
        match_run(&match, 1);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_str_eq(match.status.reason, "You filled the whole board!");
    match_free(&match);
}

TEST(ten_cells_across_look_as_far_as_ten_down)
{
    Match match = kit_classic();
    Chrome before = match_chrome(&match);
    kit_steps(&match, 10);
    play_key(&match, K_LEFT);
    kit_steps(&match, 10);
    Chrome after = match_chrome(&match);
    ck_assert_int_eq(before.focus_y - after.focus_y, 10);
    ck_assert_int_eq(before.focus_x - after.focus_x, 20);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, after.focus_x + 1, after.focus_y).glyph, '@');
    match_free(&match);
}

TEST(quick_fruit_builds_the_multiplier_and_late_fruit_loses_it)
{
    Match match = kit_classic();
    for (int i = 0; i < 4; i++)
        kit_feed(&match);
    ck_assert_int_eq(match.status.score, 10 + 20 + 30 + 40);
    kit_fruit(&match, cell_at(20, 5));
    kit_steps(&match, 4);
    ck_assert(strstr(play_screen(&match), "{}"));
    kit_steps(&match, 1);
    ck_assert_int_eq(match.status.score, 110);
    ck_assert_int_eq(kit_world(&match)->multiplier, 1);
    match_free(&match);
}

TEST(fruit_8_steps_away_is_fresh_for_a_quarter_more_and_four)
{
    Match match = kit_classic();
    SnakeWorld *world = kit_world(&match);
    kit_fruit(&match, kit_snake(&match, 0)->head + 8);
    food_sow(world);
    timeline_settle(&kit_game(&match)->timeline);
    /* Three steps up, eight across and three down. */
    const int directions[] = {K_UP, K_RIGHT, K_DOWN}, steps[] = {3, 8, 2};
    for (int leg = 0; leg < COUNT(directions); leg++) {
        play_key(&match, directions[leg]);
        kit_steps(&match, steps[leg]);
    }
    ck_assert_int_eq(world->fruits[0].fresh, 1);
    kit_steps(&match, 1);
    ck_assert_int_eq(world->multiplier, 2);
    match_free(&match);
}

TEST_EACH(every_fifth_fruit_brings_a_bonus_that_pays_or_runs_out, 2)
{
    Match match = kit_classic();
    SnakeWorld *world = kit_world(&match);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(kit_count(&match, '$'), 0);
        kit_feed(&match);
    }
    ck_assert(strstr(play_screen(&match), "$9"));
    world->holds[world->bonus] = HOLDS_NOTHING;
    world->bonus = cell_at(_i ? 20 : 1, 8);
    world->holds[world->bonus] = HOLDS_BONUS;
    kit_fruit(&match, cell_at(38, 20));
    const int directions[] = {K_UP, K_LEFT, K_DOWN, K_RIGHT};
    for (int step = 0; step < 45; step++)
        turn_each_step(&match, &directions[step / 4 % 4], 1);
    ck_assert_int_eq(kit_count(&match, '$'), 0);
    ck_assert_int_eq(match.status.score, 150 + (_i ? 9 * 10 * 5 : 0));
    ck_assert_int_eq(kit_snake(&match, 0)->length, 9);
    match_free(&match);
}

TEST(each_speed_is_faster_than_the_last)
{
    int slower = TICK_RATE;
    for (int speed = 1; speed <= SPEED_MAX; speed++) {
        Match match = with_option(CLASSIC_SPEED, speed);
        play_key(&match, K_ACT);
        ck_assert_int_lt(match.status.wait, slower);
        slower = match.status.wait;
        match_free(&match);
    }
}

TEST(options_give_more_fruit_a_larger_board_and_edges_that_wrap)
{
    Match many = with_option(CLASSIC_FRUITS, 12), large = with_option(CLASSIC_SIZE, SIZE_LARGE);
    Match wrap = with_option(CLASSIC_WRAP, 1);
    ck_assert_int_eq(kit_world(&many)->fruit_count, 12);
    ck_assert(match_chrome(&large).least_width == 120 && match_chrome(&large).least_height == 34);
    play_key(&wrap, K_ACT);
    kit_steps(&wrap, 14);
    ck_assert_int_eq(kit_snake(&wrap, 0)->head, cell_at(20, 20));
    match_free(&many);
    match_free(&large);
    match_free(&wrap);
}

TEST_EACH(the_bot_fills_boards_with_random_walls, 4)
{
    Setup setup = setup_usual(&snake_game, MODE_CLASSIC, (uint64_t)_i);
    setup.options[CLASSIC_SIZE] = _i ? SIZE_TINY : SIZE_SMALL;
    setup.options[CLASSIC_WALLS] = 1;
    setup.options[CLASSIC_WRAP] = _i % 2;
    setup.options[CLASSIC_FRUITS] = 1 + 3 * _i;
    Match match = kit_start(&setup);
    match.bot = match.mode->rules->bots;
    match_run(&match, 1000000);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_int_lt(kit_snake(&match, 0)->length, _i ? 10 * 8 : 22 * 14);
    match_free(&match);
}

TEST(the_bot_fills_the_usual_board)
{
    Match match = play_start(&snake_game, "classic", 1);
    match.bot = match.mode->rules->bots;
    match_run(&match, 1000000);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_int_eq(kit_snake(&match, 0)->length, 38 * 20);
    match_free(&match);
}

TEST_EACH(the_longest_snake_is_kept_only_with_one_fruit_on_the_usual_board, 2)
{
    Match match = kit_classic();
    kit_game(&match)->fruits += _i;
    for (int i = 0; i < 7; i++)
        kit_feed(&match);
    kit_fruit(&match, cell_at(1, 1));
    match_run(&match, 1000);
    ck_assert_int_eq(match_progress(&match)->feats[6].score, _i ? 0 : START_LENGTH + 7);
    match_free(&match);
}

TEST(the_bottom_wall_chases_the_record_and_then_the_next_skin)
{
    static const char *const captions[] = {"your best, 5", "Your longest yet!", "Corn snake at 10"};
    Match match = kit_classic();
    match_progress(&match)->feats[6].score = START_LENGTH + 1;
    for (int i = 0; i < COUNT(captions); i++) {
        kit_feed(&match);
        EXPECT(strstr(play_screen(&match), captions[i]));
    }
    Summary summary = {0};
    match_progress(&match)->feats[0].score = 35;
    match.mode->summarise(match_progress(&match), &summary);
    ck_assert(summary.done == 3 && !strcmp(summary.next, "Cobra, at length 55"));
    match_free(&match);
}
