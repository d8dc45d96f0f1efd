#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "term/decoder.h"

static void spell(const Token *token, Buffer *out)
{
    static const char *const tokens[] = {NULL, "answer", "suspend", "redraw"};
    static const char *const mouse[] = {NULL, NULL, "click", "drag", "release"};
    const Input *input = &token->input;
    if (token->kind != TOKEN_INPUT)
        buffer_print(out, "%s", tokens[token->kind]);
    else if (input->kind != INPUT_KEY)
        buffer_print(out, "%s(%d,%d)", mouse[input->kind], input->x, input->y);
    else if (input->typed)
        buffer_print(out, "%c", input->typed);
    else
        buffer_print(out, "%s", key_names[input->key]);
    buffer_print(out, "%s ", input->shift ? "+" : "");
}

/* Feeds the bytes, with a gap in time before the one at `split`. */
static char *decode(const char *bytes, size_t split, Micros gap)
{
    Decoder decoder = {0};
    Buffer out = {0};
    buffer_add(&out, "", 0);
    Token tokens[2];
    Micros now = 0;
    for (size_t i = 0; bytes[i]; i++) {
        now += i == split ? gap : 0;
        if (decoder_expire(&decoder, now, tokens))
            spell(tokens, &out);
        int count = decoder_feed(&decoder, (unsigned char)bytes[i], now, tokens);
        for (int j = 0; j < count; j++)
            spell(&tokens[j], &out);
    }
    if (decoder_expire(&decoder, now + SECOND, tokens))
        spell(tokens, &out);
    return out.data;
}

static const char *const cases[][2] = {
    {"\033[A\033OB\033[C\033OD\033[1;2A", "up down right left up+ "},
    {"a\r\t\b\177\033[3~\033[Z", "a enter tab erase erase erase tab+ "},
    {"\033[<0;300;5M\033[<32;301;5M\033[<0;301;5m", "click(299,4) drag(300,4) release(300,4) "},
    {"\033[<2;1;1M\033[<64;1;1M\033[<0;0;0M", "click(0,0)+ "},
    {"\033[M q!\033[M#\xff!x", "click(80,0) release(222,0) x "},
    {"w\033[0nd\032\014", "w answer d suspend redraw "},
    {"\033[15~\033OP\033[[A\033[?1;2c\033[99999999999;1;2;3;4xq", "q "},
    {"\033q\033\033", "escape q escape escape "},
};

TEST_EACH(every_split_decodes_alike, COUNT(cases))
{
    for (size_t split = 0; cases[_i][0][split]; split++) {
        char *text = decode(cases[_i][0], split, 50 * MILLISECOND);
        ck_assert_str_eq(text, cases[_i][1]);
        free(text);
    }
}

TEST(a_sequence_split_for_long_leaks_no_letters)
{
    char *arrow = decode("\033OA", 1, SECOND), *click = decode("\033[<0;9;9M", 4, 60 * SECOND);
    ck_assert_str_eq(arrow, "escape up ");
    ck_assert_str_eq(click, "click(8,8) ");
    free(arrow);
    free(click);
}
