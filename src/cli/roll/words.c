/* `roll 2d6 + 3` is one expression and `roll 2d6 1d4` is two: a new one starts where a word that
 * ends a value meets a word that starts one, outside any brackets. */
#include <ctype.h>
#include <string.h>

#include "roller.h"

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, tolower((unsigned char)letter));
}

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, "0123456789")];
}

/* As d6 does, and the drops dh and dl do not. */
static bool starts_with_die(const char *word)
{
    return is_one_of(word[0], "d") && !is_one_of(word[1], "hl");
}

/* The last character in so much of the text that is not a space, or 0. */
static char last_mark(const char *text, size_t length)
{
    while (length && strchr(EXPRESSION_SPACES, text[length - 1]))
        length--;
    return length ? text[length - 1] : '\0';
}

static bool brackets_are_open(const char *text)
{
    int depth = 0;
    for (; *text; text++)
        depth += (*text == '(') - (*text == ')');
    return depth > 0;
}

typedef enum { GOES_ON, ENDS, IN_DOUBT } Join;

/* `before` is the last word in the text. */
static Join judge(const Buffer *text, const char *before, const char *word)
{
    word += strspn(word, EXPRESSION_SPACES);
    char last = last_mark(text->data, text->size);
    bool value_ends = is_one_of(last, "0123456789)%f!hl") && !brackets_are_open(text->data);
    bool value_starts = is_one_of(*word, "0123456789(") || starts_with_die(word);
    if (!value_ends || !value_starts)
        return GOES_ON;
    if (is_one_of(last, "hl")) /* 4d6 kh 3, but 2d20kh 1d8 */
        return is_one_of(*word, "0123456789") && !strpbrk(word, "dD") ? GOES_ON : ENDS;
    if (!is_number(before) || !starts_with_die(word))
        return ENDS;
    /* 2 d6 is 2d6, but d20 + 5 d8 might be d20+5d8, or d20+5 and then d8. */
    char before_number = last_mark(text->data, text->size - strlen(before));
    if (!before_number || is_one_of(before_number, "x"))
        return GOES_ON;
    return is_one_of(before_number, "+-*/") ? IN_DOUBT : ENDS;
}

int roll_join_words(char *const *words, int count, Buffer *text, int *doubt)
{
    *doubt = -1;
    buffer_print(text, "%s", words[0]);
    int taken = 1;
    /* Past the limit it will be refused, whatever follows. */
    for (; taken < count && text->size <= EXPRESSION_MAX_LENGTH; taken++) {
        Join join = judge(text, words[taken - 1], words[taken]);
        if (join == ENDS)
            break;
        if (join == IN_DOUBT && *doubt < 0)
            *doubt = (int)text->size + 1;
        buffer_print(text, " %s", words[taken]);
    }
    return taken;
}
