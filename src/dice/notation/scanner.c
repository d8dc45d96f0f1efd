#include "scanner.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttyarcade/text.h"

static void pass(Scanner *scanner, size_t length)
{
    scanner->at += (int)length;
    scanner->at += (int)strspn(scanner->text + scanner->at, EXPRESSION_SPACES);
}

Scanner scanner_of(const char *text, ExpressionError *error)
{
    Scanner scanner = {.text = text, .error = error};
    pass(&scanner, 0);
    return scanner;
}

bool scanner_at_end(const Scanner *scanner)
{
    return !scanner->text[scanner->at] || scanner_sees(scanner, "#");
}

int scanner_letters(const Scanner *scanner)
{
    return (int)strspn(scanner->text + scanner->at,
                       "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

bool scanner_at_prose(const Scanner *scanner)
{
    /* The first five need no number, so another modifier may run on from them. */
    static const char *const tokens[] = {"kh", "kl", "dh", "dl", "df", "ro", "rr", "min", "max"};
    int letters = scanner_letters(scanner);
    for (int i = 0; i < COUNT(tokens); i++)
        if (scanner_sees(scanner, tokens[i]) && (i < 5 || letters == (int)strlen(tokens[i])))
            return false;
    return letters > 1;
}

bool scanner_at_number(const Scanner *scanner)
{
    return isdigit((unsigned char)scanner->text[scanner->at]);
}

bool scanner_sees(const Scanner *scanner, const char *token)
{
    return !strncasecmp(scanner->text + scanner->at, token, strlen(token));
}

bool scanner_take(Scanner *scanner, const char *token)
{
    bool seen = scanner_sees(scanner, token);
    if (seen)
        pass(scanner, strlen(token));
    return seen;
}

int scanner_number(Scanner *scanner)
{
    const char *start = scanner->text + scanner->at;
    char *end;
    long long number = strtoll(start, &end, 10);
    pass(scanner, (size_t)(end - start));
    return number < INT_MAX ? (int)number : INT_MAX;
}

bool scanner_text(Scanner *scanner, char end, char out[EXPRESSION_MAX_LENGTH])
{
    const char *start = scanner->text + scanner->at;
    size_t length = strcspn(start, (char[]){end, 0}), kept = length;
    while (kept && strchr(EXPRESSION_SPACES, start[kept - 1]))
        kept--;
    text_copy(out, kept + 1, start);
    for (char *tab = out; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (const char *next = out; *next;) {
        int column = scanner->at + (int)(next - out), character = text_character(&next);
        if (text_is_control(character))
            return scanner_fail(scanner, column, "this character cannot be printed");
    }
    pass(scanner, length);
    return true;
}

bool scanner_fail(const Scanner *scanner, int column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scanner->error->cause.text, sizeof scanner->error->cause.text, format, arguments);
    va_end(arguments);
    scanner->error->column = column;
    return false;
}

bool scanner_expected(const Scanner *scanner, const char *what)
{
    char found = scanner->text[scanner->at];
    if (scanner_at_end(scanner))
        return scanner_fail(scanner, scanner->at, "expected %s at the end", what);
    if (found < ' ' || found > '~')
        return scanner_fail(scanner, scanner->at, "this character is not printable ASCII");
    return scanner_fail(scanner, scanner->at, "expected %s, not '%c'", what, found);
}
