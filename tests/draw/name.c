#include <locale.h>
#include <string.h>

#include "support/test.h"
#include "ttyarcade/widgets.h"

enum { WIDTH = 16 };

static const char *in_ascii(char out[WIDTH + 1], const char *name)
{
    Cell cells[WIDTH];
    Canvas canvas = canvas_over(cells, WIDTH, 1);
    int end = canvas_name(&canvas, 0, 0, WIDTH, PLAIN, name);
    for (int x = 0; x < end; x++)
        out[x] = (char)cells[x].glyph;
    out[end] = '\0';
    return out;
}

TEST(names_are_told_apart_on_a_terminal_that_has_only_ascii)
{
    char one[WIDTH + 1], other[WIDTH + 1];
    ck_assert_str_eq(in_ascii(one, "Иван Пётр"), "Ivan Pyotr");
    ck_assert_str_eq(in_ascii(one, "Ζωή Zoë\033"), "Zoi Zoe?");
    ck_assert_str_ne(in_ascii(one, "太郎"), in_ascii(other, "次郎"));
    ck_assert_uint_eq(strlen(one), strlen("#0000"));
    ck_assert_str_eq(in_ascii(one, "ЩЩЩЩЩ"), "ShchShchShchShch");
}

TEST(names_are_as_typed_under_utf8)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    Cell cells[WIDTH];
    Canvas canvas = canvas_over(cells, WIDTH, 1);
    canvas.unicode = true;
    ck_assert_int_eq(canvas_name(&canvas, 0, 0, 4, PLAIN, "И太郎"), 3);
    ck_assert(cells[0].glyph == 0x418 && cells[1].glyph == 0x592a && cells[2].glyph == GLYPH_TAIL);

    Keymap keys = keymap_default;
    strcpy(keys.bound[K_QUIT], "й");
    canvas.keymap = &keys;
    ck_assert(canvas_hint(&canvas, 0, 0, PLAIN, "{quit} quit") == 6 && cells[0].glyph == 0x439);
    ck_assert_int_eq(canvas_hint_width(&canvas, "{quit} quit"), 6);
}

TEST(a_prompt_takes_a_character_whole_or_not_at_all)
{
    char text[6] = "";
    Input wide = {.kind = INPUT_KEY, .typed = 0xe5, .wide = 0x592a};
    prompt_edit(text, sizeof text, &wide);
    prompt_edit(text, sizeof text, &wide);
    ck_assert_str_eq(text, "太");
}
