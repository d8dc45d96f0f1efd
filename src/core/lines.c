#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

bool lines_pair(Lines *lines, char **key, char **value)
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
