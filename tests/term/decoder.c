#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "term/decoder.h"

static void spell(const Token *token, Buffer *out)
{
    static const char *const tokens[] = {NULL, "answer", "suspend", "redraw"};
    static const char *const mouse[] = {NULL, NULL, "click", "drag", "release"};
    const Input *input = &token->input;
    char character[5];
    text_encode(character, input_character(input));
    if (token->kind != TOKEN_INPUT)
        buffer_print(out, "%s", tokens[token->kind]);
    else if (input->kind != INPUT_KEY)
        buffer_print(out, "%s(%d,%d)", mouse[input->kind], input->x, input->y);
    else if (input->typed)
        buffer_print(out, input->pasted ? "'%s'" : "%s", character);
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
    {"\033\033", "escape escape "},
    {"\033[a\033[d\033[3$x", "up+ left+ x "},
    {"\033Op\033Oy\033Ok\033On\033OM", "0 9 + . enter "},
    {"в太\xf0\x9f\x8e\xb2\xe9x\x80\x80\x80\x80\x80\xc2\x9b", "в 太 \xf0\x9f\x8e\xb2 x "},
    {"\033[200~pé\r\032\033[A\033[0nq\033\033[201~q\r", "'p' 'é' ' ' answer 'q' q enter "},
};

TEST_EACH(every_split_decodes_alike, COUNT(cases))
{
    for (size_t split = 0; cases[_i][0][split]; split++) {
        char *text = decode(cases[_i][0], split, 20 * MILLISECOND);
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

static const struct {
    const char *bytes;
    size_t split;
    int gap_ms;
    const char *keys;
} pauses[] = {
    {"\033Olga", 1, 800, "escape O l g a "},
    {"\033O", 1, 800, "escape O "},
    {"\033[x]", 1, 800, "escape [ x ] "},
    {"\033[0n", 1, 800, "escape answer "},
    {"\033p\033в\033\r\033\177x", 0, 0, "x "},
    {"\033p", 1, 60, "escape p "},
    {"\033[q", 2, 3000, "q "},
    {"\033[200~ab", 7, 3000, "'a' 'b' "},
    {"\033[200~ab", 7, 60000, "'a' b "},
};

TEST_EACH(time_tells_typing_from_alt_and_from_sequences, COUNT(pauses))
{
    char *text = decode(pauses[_i].bytes, pauses[_i].split, pauses[_i].gap_ms * MILLISECOND);
    ck_assert_str_eq(text, pauses[_i].keys);
    free(text);
}

TEST(a_pasted_character_is_text_and_never_a_key)
{
    Input input = {.kind = INPUT_KEY, .typed = 'p', .pasted = true};
    keymap_apply(&keymap_default, &input);
    ck_assert(input.key == 0 && input.typed == 'p');
}
