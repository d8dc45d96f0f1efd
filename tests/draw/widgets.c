#include <string.h>

#include "support/test.h"
#include "ttyarcade/widgets.h"

static void draw_number(const void *context, int item, Canvas *row)
{
    (void)context;
    canvas_print(row, 0, 0, PLAIN, "%d", item);
}

TEST_EACH(a_list_keeps_the_chosen_item_in_sight, 10)
{
    Cell cells[4 * 4];
    Canvas canvas = canvas_over(cells, 4, 4);
    list_draw(&canvas, _i, 10, PLAIN, draw_number, NULL);
    int marks = 0;
    for (int y = 0; y < canvas.height; y++) {
        ck_assert_int_eq(canvas_at(&canvas, 2, y).glyph - '0', list_item_at(_i, 10, 4, y));
        marks += canvas_at(&canvas, 0, y).glyph == '>' && list_item_at(_i, 10, 4, y) == _i;
    }
    ck_assert_int_eq(marks, 1);
}

TEST(a_list_goes_round)
{
    Input up = input_key(K_UP), tab = input_key(K_TAB), other = input_key('x');
    ck_assert(list_move(0, 3, &up) == 2 && list_move(2, 3, &tab) == 0 &&
              list_move(1, 3, &other) == 1);
}

TEST(a_prompt_erases_a_whole_character)
{
    char text[8] = "a\xc3\xab";
    Input erase = input_key(K_ERASE);
    ck_assert(prompt_edit(text, sizeof text, &erase) && !strcmp(text, "a"));
}
