/* A turn that was in time on the player's screen never kills. */
#include <stdlib.h>
#include <string.h>

#include "kit.h"

#define WALL_TICK (14 * STEP) /* when a snake that never turns hits the top */
#define SCRIPT_TICKS 900

static const int delays[] = {1, 4, 18, 30, LAG_MAX - 1};

static void run(Match *match, Lag link, int ticks)
{
    while (ticks-- > 0)
        match_tick(match, link);
}

static void press(Match *match, Lag link, int key)
{
    play_input(match, &(Input){INPUT_KEY, key, .lag = link.ticks, .slack = link.slack});
}

/* Even cases have a link that is measured, and odd ones a link that is hidden. */
static Lag link_of(int number)
{
    return number % 2 ? (Lag){0, delays[number / 2]} : (Lag){delays[number / 2], 0};
}

TEST_EACH(a_turn_at_the_last_moment_saves_the_snake, 2 * COUNT(delays))
{
    Lag link = link_of(_i);
    Match match = kit_classic();
    run(&match, link, WALL_TICK - 1 + delays[_i / 2]);
    press(&match, link, K_LEFT);
    run(&match, link, STEP);
    const Snake *snake = kit_snake(&match, 0);
    ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
    ck_assert(!snake->crash && cell_y(snake->head) == 1 && cell_x(snake->head) < 20);
    match_free(&match);
}

TEST_EACH(a_crash_is_final_once_it_has_been_seen, 2 * COUNT(delays))
{
    Match match = kit_classic();
    run(&match, link_of(_i), WALL_TICK + delays[_i / 2]);
    ck_assert(match.status.outcome == OUTCOME_PLAYING && match.status.wait == 1);
    run(&match, link_of(_i), 1);
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    match_free(&match);
}

TEST_EACH(a_quick_double_turn_at_the_wall_is_a_tight_u_turn, 2 * COUNT(delays))
{
    Lag link = link_of(_i);
    Match match = kit_classic();
    run(&match, link, WALL_TICK - 1 + delays[_i / 2]);
    press(&match, link, K_LEFT);
    run(&match, link, 3);
    press(&match, link, K_DOWN);
    run(&match, link, STEP);
    ck_assert_int_eq(cell_x(kit_snake(&match, 0)->head), 19);
    ck_assert_int_eq(kit_snake(&match, 0)->heading, DIR_DOWN);
    match_free(&match);
}

/* Notes the bot's keys, a tick each, and stops short of the world's end. Returns the ticks. */
static int record(Match *match, int *keys, int limit)
{
    play_key(match, K_ACT);
    for (int tick = 0; tick < limit; tick++) {
        Move move = {0};
        bool turns = match->mode->rules->bots->play(match->state, 0, match->mind, &move);
        keys[tick] = turns ? K_UP + move.args[0] : 0;
        play_key(match, keys[tick]);
        match_run(match, 1);
        if (kit_world(match)->ending)
            return tick - LAG_MAX;
    }
    return limit - LAG_MAX;
}

/* Plays those keys again, each one late. */
static Match replay(const char *mode, const int *keys, int ticks, int lag, int until)
{
    Match match = play_start(&snake_game, mode, 5);
    play_key(&match, K_ACT);
    for (int tick = 0; tick < until; tick++) {
        if (tick >= lag && tick - lag < ticks)
            press(&match, (Lag){lag, 0}, keys[tick - lag]);
        run(&match, (Lag){lag, 0}, 1);
    }
    return match;
}

TEST_EACH(a_game_over_a_slow_link_is_the_same_game, 3 * COUNT(delays))
{
    int keys[SCRIPT_TICKS], lag = delays[_i / 3];
    const char *mode = snake_game.modes[_i % 3].name;
    Match bot = play_start(&snake_game, mode, 5);
    int ticks = record(&bot, keys, SCRIPT_TICKS);
    Match local = replay(mode, keys, ticks, 0, ticks + lag);
    Match far = replay(mode, keys, ticks, lag, ticks + lag);
    ck_assert_int_gt(kit_world(&local)->eaten, 0);
    ck_assert_int_eq(kit_world(&far)->eaten, kit_world(&local)->eaten);
    ck_assert_int_eq(kit_snake(&far, 0)->head, kit_snake(&local, 0)->head);
    ck_assert_mem_eq(kit_world(&far)->holds, kit_world(&local)->holds, BOARD_CELLS);
    match_free(&bot);
    match_free(&local);
    match_free(&far);
}

TEST(a_harmless_turn_on_a_local_link_is_never_moved)
{
    for (int lag = 0; lag < STEP; lag++) {
        Lag link = {lag, 4};
        Match match = kit_classic();
        run(&match, link, 3 * STEP + lag);
        press(&match, link, K_LEFT);
        ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(20, 11));
        run(&match, link, STEP - lag);
        ck_assert_int_eq(kit_snake(&match, 0)->head, cell_at(19, 11));
        match_free(&match);
    }
}

static const char doorway[] = "start\n"
                              "################\n"
                              "#              #\n"
                              "#              #\n"
                              "######## #######\n"
                              "#   @          #\n"
                              "#              #\n"
                              "################\n"
                              "end\n";

TEST_EACH(a_double_turn_through_a_doorway_gets_through_at_300_ms, 2)
{
    Lag link = link_of(4 + _i);
    Match match = kit_level(doorway);
    play_key(&match, K_ACT);
    run(&match, link, 4 * STEP + 2 + 18);
    press(&match, link, K_UP);
    run(&match, link, 2 * STEP);
    press(&match, link, K_LEFT);
    const Snake *snake = kit_snake(&match, 0);
    ck_assert(!snake->crash && snake->heading == DIR_LEFT);
    ck_assert_int_eq(snake->head, cell_at(5, 2));
    match_free(&match);
}

TEST(a_late_turn_into_a_wall_leaves_time_to_see_it)
{
    Lag link = {18, 0};
    Match match = kit_level(doorway);
    play_key(&match, K_ACT);
    run(&match, link, STEP + 18);
    press(&match, link, K_DOWN);
    ck_assert_int_eq(kit_world(&match)->ending, ENDING_CRASH);
    run(&match, link, 18 + STEP - 1);
    press(&match, link, K_RIGHT);
    ck_assert(!match.status.outcome && !kit_world(&match)->ending);
    match_free(&match);
}

TEST(a_held_crash_can_be_saved_loaded_and_still_undone)
{
    Lag link = {18, 0};
    Match match = kit_classic();
    run(&match, link, WALL_TICK + 10);
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    press(&copy, link, K_RIGHT);
    ck_assert(!kit_world(&copy)->ending && strstr(play_screen(&copy), ">@>"));
    free(text);
    match_free(&match);
    match_free(&copy);
}
