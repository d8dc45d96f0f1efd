#include <stdlib.h>
#include <string.h>

#include "kit.h"

static const char yard[] = "; A comment with an @\n"
                           "name = Yard\n"
                           "start\n"
                           "##########\n"
                           "#   @    #\n"
                           "#       ##\n"
                           "##########\n"
                           "end\n";

/* An empty room of any size, to be freed. */
static char *room(int width, int height)
{
    Buffer text = {0};
    buffer_print(&text, "start\n");
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            bool wall = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            buffer_print(&text, "%s%s",
                         wall               ? "#"
                         : x == 1 && y == 1 ? "@"
                                            : " ",
                         x == width - 1 ? "\n" : "");
        }
    buffer_print(&text, "end\n");
    return text.data;
}

static void expect_refused(const char *text, const char *message)
{
    Setup setup = setup_usual(&snake_game, MODE_CLASSIC, 1);
    setup.file = text;
    setup.file_size = strlen(text);
    Match match;
    Error error;
    ck_assert(!match_start(&match, &snake_game, &setup, &error));
    ck_assert_str_eq(error.text, message);
    match_free(&match);
}

TEST(a_level_starts_at_its_mark_heading_right)
{
    Match match = kit_level(yard);
    ck_assert(kit_snake(&match, 0)->heading == DIR_RIGHT &&
              kit_snake(&match, 0)->head == cell_at(4, 1) && strstr(play_screen(&match), "Yard"));
    match_free(&match);
}

TEST(a_level_as_people_save_it_is_the_same_level)
{
    Match clean = kit_level(yard);
    Match odd =
        kit_level("\xef\xbb\xbf\r\n NAME\t=Y\xc3\xa1rd \r\n\r\nStart \r\n##########  \r\n\r\n"
                  "#.x\xc2\xb7@    #\r\n#\t##\r\n##########\r\n END");
    char *expected = play_save(&clean), *got = play_save(&odd);
    ck_assert_str_eq(got, expected);
    free(expected);
    free(got);
    match_free(&clean);
    match_free(&odd);
}

TEST(a_name_cannot_put_a_second_head_on_the_screen)
{
    Match match = kit_level("name=me@home\nstart\n#####\n#@  #\n#   #\n#####\nend\n");
    ck_assert_int_eq(kit_count(&match, '@'), 1);
    match_free(&match);
}

TEST(a_bad_level_is_refused_with_its_line_and_the_cause)
{
    expect_refused("", "line 1: no line says 'start', so there is no grid");
    expect_refused("start\n###\n#@#\n", "line 3: the grid needs a line 'end' after it");
    expect_refused("start\n###\nend\n", "line 3: the grid has no '@' for the snake to start at");
    expect_refused("start\n#@#\n#@#\nend\n", "line 3: a second '@'; the first is on line 2");
    expect_refused("start\n@\nend\n", "line 3: the grid is smaller than 3 by 3");
    expect_refused("start\n#####\n#@  #\n#####\nend\n",
                   "line 3: the snake has no room to go round in");
    char *wide = room(BOARD_WIDTH_MAX + 1, 5), *tall = room(5, BOARD_HEIGHT_MAX + 1);
    expect_refused(wide, "line 2: the grid is wider than the limit of 128 squares");
    expect_refused(tall, "line 66: the grid is taller than the limit of 64 rows");
    free(wide);
    free(tall);
}

TEST(fruit_keeps_out_of_sealed_rooms_and_dead_ends)
{
    Setup setup = setup_usual(&snake_game, MODE_CLASSIC, 1);
    setup.file = "start\n###########\n#@     #  #\n#   ####  #\n###########\nend\n";
    setup.file_size = strlen(setup.file);
    setup.options[CLASSIC_FRUITS] = FRUIT_MAX;
    Match match = kit_start(&setup);
    ck_assert_int_eq(kit_world(&match)->fruit_count, 5);
    match_free(&match);
}

TEST_EACH(wide_levels_are_drawn_narrow_and_huge_ones_scroll, 2)
{
    char *text = _i ? room(BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX) : room(78, 21);
    Match match = kit_level(text);
    match.bot = match.mode->rules->bots;
    for (int i = 0; i < 150; i++) {
        kit_steps(&match, 2);
        EXPECT(match_chrome(&match).least_width == FIELD_WIDTH);
        EXPECT(kit_count(&match, '@') == 1 && kit_count(&match, '(') == 0);
    }
    ck_assert_int_gt(match.status.score, 0);
    free(text);
    match_free(&match);
}

TEST(the_bot_comes_to_an_end_on_a_level_that_it_cannot_fill)
{
    Match match = kit_level("start\n"
                            "####################\n"
                            "#                  #\n"
                            "#    @      ###    #\n"
                            "            ###\n"
                            "#                  #\n"
                            "####################\n"
                            "end\n");
    match.bot = match.mode->rules->bots;
    match_run(&match, 3600 * TICK_RATE);
    ck_assert_int_ne(match.status.outcome, OUTCOME_PLAYING);
    ck_assert_int_gt(kit_snake(&match, 0)->length, 40);
    match_free(&match);
}
