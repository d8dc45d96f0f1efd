/* The drawings that the screens share, and the pages beside the menu. */
#include <string.h>

#include "screens/parts/numerals.h"
#include "screens/parts/podium.h"
#include "screens/parts/poster.h"
#include "support/test.h"
#include "support/tmux.h"

#define WIDTH 48

static const char *row_of(const Canvas *canvas, int y)
{
    static char row[WIDTH + 1];
    for (int x = 0; x < canvas->width; x++)
        row[x] = (char)canvas_at(canvas, x, y).glyph;
    row[canvas->width] = '\0';
    return row;
}

static const struct {
    int width, number;
    const char *top;
} numbers[] = {
    {14, 47, "##  ##  ######"}, {7, 47, "# # ###"}, {6, 47, "  47  "}, {14, -47, "     -47      "}};

TEST_EACH(numerals_are_as_large_as_fits, COUNT(numbers))
{
    Cell cells[WIDTH * NUMERAL_ROWS];
    Canvas canvas = canvas_over(cells, numbers[_i].width, NUMERAL_ROWS);
    numerals_draw(&canvas, RGB(5, 4, 0), numbers[_i].number);
    ck_assert_str_eq(row_of(&canvas, 0), numbers[_i].top);
}

TEST(the_winner_stands_highest_and_in_the_middle)
{
    Cell cells[WIDTH * PODIUM_ROWS];
    Canvas canvas = canvas_over(cells, WIDTH, PODIUM_ROWS);
    const Medallist three[] = {{.name = "ada", .place = 1, .score = "90"},
                               {.name = "bob", .place = 2, .score = "50"},
                               {.name = "cyd", .place = 2, .score = "50"}};
    podium_draw(&canvas, three, COUNT(three));
    ck_assert_mem_eq(row_of(&canvas, 1) + 22, "ada", 3);
    ck_assert_mem_eq(row_of(&canvas, 2) + 6, "bob", 3);
    ck_assert_mem_eq(row_of(&canvas, 3) + 38, "cyd", 3);
    ck_assert(strstr(row_of(&canvas, 6), "#1  90"));
}

TEST(a_winner_may_stand_alone)
{
    Cell cells[WIDTH * PODIUM_ROWS];
    Canvas canvas = canvas_over(cells, WIDTH, PODIUM_ROWS);
    podium_draw(&canvas, &(Medallist){.name = "ada", .place = 1, .score = "90"}, 1);
    ck_assert_mem_eq(row_of(&canvas, 1) + 22, "ada", 3);
}

TEST_EACH(every_poster_is_painted_and_its_lines_stand_out, 2)
{
    int width = _i ? LARGE_POSTER_WIDTH : POSTER_WIDTH;
    int height = _i ? LARGE_POSTER_HEIGHT : POSTER_HEIGHT;
    static const char *const pictured[] = {"snake", "ufo", "waypoint", "turret", "dice"};
    for (int i = 0; i < COUNT(pictured); i++) {
        Cell cells[LARGE_POSTER_WIDTH * LARGE_POSTER_HEIGHT];
        Canvas canvas = canvas_over(cells, width, height);
        poster_draw(&canvas, game_named(pictured[i]));
        for (const Cell *cell = cells; cell < cells + width * height; cell++) {
            Colour paper = style_paper(cell->style);
            ck_assert_int_ne(paper, NIGHT);
            ck_assert_msg(cell->glyph == ' ' ||
                              colour_contrast(style_ink(cell->style), paper) >= 2.5,
                          "%s: %c", pictured[i], cell->glyph);
        }
    }
}

TEST(the_menu_takes_clicks)
{
    tmux_start("ttyarcade");
    tmux_expect("classic [campaign]");
    tmux_click_on("duel");
    tmux_expect("[duel]");
    tmux_click_on("Today");
    tmux_click_on("0 of 5 done");
    tmux_expect("Streak: 0");
    tmux_click_on("<=o==o=>");
    tmux_expect("Hit UFO medals");
    tmux_click_on("<=o==o=>");
    tmux_expect("Hit UFO  Today");
}

TEST(the_lobby_takes_clicks)
{
    tmux_start("ttyarcade");
    tmux_click_on("Play together");
    tmux_click_on("Play together");
    tmux_click_on("Waypoint courier");
    tmux_expect("> Waypoint courier");
}

TEST(the_other_pages_take_clicks)
{
    tmux_start("ttyarcade");
    tmux_expect("Space play");
    tmux_keys("Up Space");
    tmux_expect("Esc back");
    tmux_click_on("sound");
    tmux_expect("> sound     off");
    tmux_click_on("sound");
    tmux_expect("> sound     on");
    tmux_keys("q Up Space");
    tmux_expect("No scores yet");
    tmux_click_on("Turret");
    tmux_expect("[Turret]");
    tmux_keys("q Up Space");
    tmux_expect("longest 0");
    tmux_click_on("trials");
    tmux_expect("> trials");
}

TEST(today_explains_itself)
{
    tmux_start("ttyarcade");
    tmux_expect("Space play");
    tmux_keys("t Space ?");
    tmux_expect("Help: the arcade");
    tmux_keys("Escape");
    ck_assert(strstr(tmux_expect_gone("Help: the arcade"), "Streak: 0"));
}

TEST(today_offers_a_newcomer_a_warm_up_that_spends_no_attempt)
{
    tmux_start("ttyarcade");
    tmux_expect("Space play");
    tmux_keys("t Space 4");
    tmux_expect("New to Turret?");
    tmux_keys("g");
    tmux_expect("Wave 1/10");
    tmux_keys("Space q");
    ck_assert(!strstr(tmux_expect("0 of 5 done"), "begun"));
}

TEST(each_page_shows_itself_beside_the_menu)
{
    tmux_start("ttyarcade");
    tmux_expect("Settings");
    tmux_keys("Up");
    tmux_expect("Keys");
    tmux_keys("Up");
    tmux_expect("High scores");
    tmux_keys("Up");
    tmux_expect("0/12 honours");
    tmux_keys("t");
    tmux_expect("0 of 5 done");
    tmux_keys("Enter");
    tmux_expect("Streak: 0");
}
