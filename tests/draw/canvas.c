#include <string.h>

#include "support/test.h"
#include "ttyarcade/canvas.h"

static const char *row(const Canvas *canvas, int y)
{
    static char text[64];
    for (int x = 0; x < canvas->width; x++)
        text[x] = (char)canvas_at(canvas, x, y).glyph;
    text[canvas->width] = '\0';
    return text;
}

TEST(a_view_clips_and_only_ascii_gets_in)
{
    Cell cells[10 * 3];
    Canvas canvas = canvas_over(cells, 10, 3), view = canvas_view(&canvas, 2, 1, 5, 9);
    canvas_text(&view, -1, 0, PLAIN, "ab\033\xe9xyz");
    canvas_line(&view, -1000000, 1, 1000000, 1, PLAIN, 0);
    ck_assert_str_eq(row(&canvas, 0), "          ");
    ck_assert_str_eq(row(&canvas, 1), "  b??xy   ");
    ck_assert_str_eq(row(&canvas, 2), "  -----   ");
}

TEST(hints_wrap_and_name_keys_as_they_are_bound)
{
    Keymap keys = keymap_default;
    strcpy(keys.bound[K_ACT], "f");
    Cell cells[14 * 2];
    Canvas canvas = canvas_over(cells, 14, 2);
    canvas.keymap = &keys;
    ck_assert_int_eq(canvas_wrap(&canvas, 0, 0, PLAIN, "{act} fires, {f} is {move}"), 2);
    ck_assert_str_eq(row(&canvas, 0), "f fires, F is ");
    ck_assert_str_eq(row(&canvas, 1), "Arrows        ");
}

static Input typed(const Keymap *keys, char character)
{
    Input input = {.kind = INPUT_KEY, .typed = (unsigned char)character};
    keymap_apply(keys, &input);
    return input;
}

TEST(a_binding_moves_a_games_own_letter_to_its_capital)
{
    Keymap keys = keymap_default;
    strcpy(keys.bound[K_UP], "u");
    ck_assert(typed(&keys, 'u').key == K_UP && typed(&keys, 'U').key == 'u');
    ck_assert(typed(&keys, 'H').key == K_LEFT && typed(&keys, 'H').shift);
    ck_assert(typed(&keys, 'Q').key == K_QUIT && typed(NULL, 'q').key == 'q');
}

TEST(a_painted_sprite_takes_each_style_from_the_letter_under_it)
{
    static const PaintBox box = {['r'] = RED | PAPER(GREY(9))};
    Cell cells[3 * 2];
    Canvas canvas = canvas_over(cells, 3, 2);
    canvas_fill(&canvas, 0, 0, 3, 2, PLAIN, '.');
    canvas_painted(&canvas, 0, 0, "a b\n c", "rr", box, GREEN);
    ck_assert_str_eq(row(&canvas, 0), "a b");
    ck_assert_str_eq(row(&canvas, 1), ".c.");
    ck_assert_int_eq(style_paper(cells[1].style), GREY(9));
    ck_assert_int_eq(cells[0].style & INK_MASK, RED);
    ck_assert_int_eq(cells[2].style & INK_MASK, GREEN);
}
