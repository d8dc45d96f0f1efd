/* `roll 2d6 + 3` is one expression and `roll 2d6 1d4` is two: a new one starts where a word that
 * ends a value meets a word that starts one, outside any brackets. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "roller.h"

#define DIGITS "0123456789"

static bool is_one_of(char letter, const char *letters)
{
    return letter && strchr(letters, tolower((unsigned char)letter));
}

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, DIGITS)];
}

/* As d6 does, and the drops dh and dl do not. */
static bool starts_with_die(const char *word)
{
    return is_one_of(word[0], "d") &&
           (!word[1] || is_one_of(word[1], DIGITS "%f" EXPRESSION_SPACES));
}

static bool starts_value(const char *word)
{
    return is_one_of(*word, DIGITS "(@") || starts_with_die(word) ||
           !strncasecmp(word, "max(", strlen("max(")) || !strncasecmp(word, "min(", strlen("min("));
}

/* The last character in so much of the text that is not a space, or 0. */
static char last_mark(const char *text, size_t length)
{
    while (length && strchr(EXPRESSION_SPACES, text[length - 1]))
        length--;
    return length ? text[length - 1] : '\0';
}

/* Where the end of a text stands. */
typedef struct {
    int depth;
    bool in_label, in_name, in_comment;
} TextEnd;

static TextEnd end_of(const char *text)
{
    TextEnd end = {0};
    for (; *text && !end.in_comment; text++) {
        end.in_label = *text == '[' || (end.in_label && *text != ']');
        if (end.in_label)
            continue;
        end.depth += (*text == '(') - (*text == ')');
        end.in_name = *text == '@' || (end.in_name && !strchr("+*/<>=,[" EXPRESSION_SPACES, *text));
        end.in_comment = *text == '#';
    }
    return end;
}

/* In other rollers 4d6 d1 drops a die. A d4 or another real die is plainly a second roll. */
static bool might_drop(const char *text, const char *word, const char *next, Error *doubt)
{
    const char *sides = word[1] ? word + 1 : next;
    long count = isdigit((unsigned char)*sides) ? strtol(sides, NULL, 10) : 0;
    Expression expression;
    ExpressionError ignored;
    if (!expression_parse(&expression, text, &ignored) ||
        expression.ops[expression.op_count - 1].kind != OP_POOL)
        return false;
    const Pool *pool = &expression.pools[expression.pool_count - 1];
    SolidKind kind;
    if (count < 1 || count >= pool->count || pool_modifier(pool, MODIFIER_CUT) ||
        solid_with_sides((int)count, &kind) || count == POOL_PERCENTILE)
        return false;
    return !fail(doubt, "write dl%ld to drop the lowest, or 1d%ld for a second roll", count, count);
}

typedef enum { GOES_ON, ENDS, IN_DOUBT } Join;

/* words[0] is the last in the text, words[1] the one to judge, and there are `count` from it on. */
static Join judge(const Buffer *text, char *const *words, int count, Error *doubt)
{
    const char *before = words[0], *word = words[1] + strspn(words[1], EXPRESSION_SPACES);
    TextEnd end = end_of(text->data);
    /* A comment in quotes ends with them, and a # by itself takes all the words after it. */
    if (end.in_comment)
        return strchr(before, '#') && strcmp(before, "#") != 0 ? ENDS : GOES_ON;
    char last = last_mark(text->data, text->size);
    bool fudge = is_one_of(last, "f") && is_one_of(last_mark(text->data, text->size - 1), "d");
    bool value_ends = is_one_of(last, DIGITS ")]%!hl") || fudge || (end.in_name && last != '-');
    if (!value_ends || end.depth > 0 || end.in_label || !starts_value(word))
        return GOES_ON;
    if (is_one_of(last, "hl") && !end.in_name) /* 4d6 kh 3, but 2d20kh 1d8 */
        return is_one_of(*word, DIGITS) && !strpbrk(word, "dD") ? GOES_ON : ENDS;
    if (!starts_with_die(word))
        return ENDS;
    if (might_drop(text->data, word, count > 1 ? words[2] : "", doubt))
        return IN_DOUBT;
    if (!is_number(before))
        return ENDS;
    /* 2 d6 is 2d6, but d20 + 5 d8 might be d20+5d8, or d20+5 and then d8. */
    char before_number = last_mark(text->data, text->size - strlen(before));
    if (!before_number || is_one_of(before_number, "x"))
        return GOES_ON;
    fail(doubt, "is this a new expression? Put each one in quotes");
    return is_one_of(before_number, "+-*/<>=") ? IN_DOUBT : ENDS;
}

int roll_join_words(char *const *words, int count, Buffer *text, ExpressionError *doubt)
{
    doubt->column = -1;
    buffer_print(text, "%s", words[0]);
    int taken = 1;
    /* Past the limit it will be refused, whatever follows. */
    for (; taken < count && text->size <= EXPRESSION_MAX_LENGTH; taken++) {
        Error cause;
        Join join = judge(text, words + taken - 1, count - taken, &cause);
        if (join == ENDS)
            break;
        if (join == IN_DOUBT && doubt->column < 0)
            *doubt = (ExpressionError){(int)text->size + 1, cause};
        buffer_print(text, " %s", words[taken]);
    }
    return taken;
}
