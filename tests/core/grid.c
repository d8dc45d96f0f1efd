#include "ttyarcade/grid.h"

#include <string.h>

#include "support/test.h"

static const GridFormat exact = {10, 3, ".#H", '.', .freehand = false};
static const GridFormat freehand = {10, 3, "#@", ' ', .freehand = true};

static Grid grid;

/* The error, or "". */
static const char *read_as(const GridFormat *format, const char *text)
{
    static Error error;
    Lines lines = lines_of(text, strlen(text), &error);
    return grid_read(&grid, &lines, format) ? "" : error.text;
}

TEST(an_exact_grid_is_trimmed_and_may_have_comments)
{
    ck_assert_str_eq(read_as(&exact, "  #h#\r\n\n; note\n\t# H \n END "), "");
    ck_assert(grid.width == 3 && grid.height == 2);
    ck_assert_mem_eq(grid.tiles[1], "#.H", 3);
    GridPlace second = grid_find(&grid, 'H', 1);
    ck_assert(second.x == 2 && second.y == 1 && second.line == 4);
    ck_assert_int_eq(grid_find(&grid, 'H', 2).line, 0);
}

TEST(a_freehand_grid_is_taken_as_it_looks)
{
    ck_assert_str_eq(read_as(&freehand, " x\xc2\xb7@\t#    \n\n          \n#\nend"), "");
    ck_assert(grid.width == 9 && grid.height == 3);
    ck_assert_mem_eq(grid.tiles[0], "   @    #", 9);
    ck_assert_mem_eq(grid.tiles[2], "#        ", 9);
}

TEST(a_bad_grid_is_refused_with_its_line)
{
    ck_assert_str_eq(read_as(&exact, "#x"), "line 1: square 2 is none of the tiles .#H");
    ck_assert_str_eq(read_as(&exact, "##\n#"),
                     "line 2: this row is 1 squares wide and the first is 2; open ground is .");
    ck_assert_str_eq(read_as(&exact, "#\n"), "line 1: the grid needs a line 'end' after it");
    ck_assert_str_eq(read_as(&freehand, "\t\t#"),
                     "line 1: the grid is wider than the limit of 10 squares");
    ck_assert_str_eq(read_as(&freehand, "#\n#\n#\n#"),
                     "line 4: the grid is taller than the limit of 3 rows");
}
