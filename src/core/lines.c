#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "ttyarcade/text.h"

#define BOM "\xef\xbb\xbf"

Lines lines_of(const char *text, size_t size, Error *error)
{
    return (Lines){.next = text, .end = size ? text + size : text, .error = error};
}

bool lines_fail(Lines *lines, const char *format, ...)
{
    char cause[sizeof lines->error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    lines->failed = true;
    return fail(lines->error, "line %d: %s", lines->number, cause);
}

bool lines_next(Lines *lines)
{
    if (lines->next == lines->end)
        return false;
    const char *start = lines->next, *stop = start;
    while (stop < lines->end && *stop != '\n' && *stop != '\r')
        stop++;
    lines->next = stop;
    if (lines->next < lines->end && *lines->next == '\r')
        lines->next++;
    if (lines->next < lines->end && *lines->next == '\n')
        lines->next++;
    lines->number++;

    /* On any line, since joining two files leaves a BOM in the middle. */
    while (stop - start >= 3 && !memcmp(start, BOM, 3))
        start += 3;
    size_t length = (size_t)(stop - start);
    if (memchr(start, '\0', length))
        return lines_fail(lines, "this is UTF-16 or not text; save it as UTF-8");
    if (length > LINE_LIMIT)
        return lines_fail(lines, "longer than the limit of %d bytes", LINE_LIMIT);
    memcpy(lines->line, start, length);
    lines->line[length] = '\0';
    return true;
}

bool lines_split(Lines *lines, char **key, char **value)
{
    char *line = text_trim(lines->line);
    if (!*line || *line == '#' || *line == ';')
        return false;
    *value = strchr(line, '=');
    if (*value) {
        **value = '\0';
        *value = text_trim(*value + 1);
    }
    *key = text_trim(line);
    for (char *letter = *key; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return true;
}

static bool at_mark(const char *text)
{
    return *text == '#' || *text == ';';
}

/* The blank before the first comment, or the end. */
static char *comment_in(const Lines *lines, char *text)
{
    for (char *at = text; *at; at++) {
        const char *mark = at + strspn(at, " \t");
        bool number_sign = !lines->no_titles && *mark == '#' && isdigit((unsigned char)mark[1]) &&
                           at > text && !isdigit((unsigned char)at[-1]);
        if (mark > at && at_mark(mark) && !number_sign)
            return at;
    }
    return strchr(text, '\0');
}

static void cut_comment(Lines *lines, char *blank)
{
    lines->comment = blank + (*blank != '\0');
    *blank = '\0';
}

/* 1 for a single quote and 2 for a double one, whichever way it curls; else 0. */
static int quote_kind(int character)
{
    if (character == '\'' || (character >= 0x2018 && character <= 0x201b))
        return 1;
    bool curly = character >= 0x201c && character <= 0x201f;
    return character == '"' || curly || character == 0xab || character == 0xbb ? 2 : 0;
}

/* A quote closes the value only if the line's end or a comment comes next. */
static char *bare_value(Lines *lines, char *value)
{
    const char *next = value;
    int kind = *value ? quote_kind(text_character(&next)) : 0;
    char *inside = value + (next - value);
    while (kind && *next) {
        char *quote = value + (next - value);
        if (quote_kind(text_character(&next)) != kind)
            continue;
        const char *after = next + strspn(next, " \t");
        if (!*after || at_mark(after)) {
            lines->comment = next + (after > next);
            *quote = '\0';
            return inside;
        }
    }
    cut_comment(lines, comment_in(lines, value));
    return value;
}

/* Makes room for the letter by moving the rest of the line along, if the line has room. */
static void respell_color(char *line)
{
    char *word = line + strspn(line, " \t");
    if (strncasecmp(word, "color", 5) != 0 || strlen(line) == LINE_LIMIT)
        return;
    memmove(word + 5, word + 4, strlen(word + 4) + 1);
    word[4] = 'u';
}

bool lines_pair(Lines *lines, char **key, char **value)
{
    respell_color(lines->line);
    lines->comment = "";
    if (!lines_split(lines, key, value))
        return false;
    char *blank = comment_in(lines, *key);
    if (*blank) {
        cut_comment(lines, blank);
        *value = NULL; /* the '=' was in the comment */
    } else if (*value) {
        *value = bare_value(lines, *value);
    }
    return true;
}
