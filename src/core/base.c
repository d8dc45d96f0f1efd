#include "ttyarcade/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/text.h"

bool fail(Error *error, const char *format, ...)
{
    char raw[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    char *out = error->text;
    for (const char *next = raw; *next;) {
        const char *start = next;
        int character = text_character(&next);
        if (character < ' ' || (character >= 0x7f && character < 0xa0))
            *out++ = '?';
        else
            while (start < next)
                *out++ = *start++;
    }
    *out = '\0';
    return false;
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        abort();
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        abort();
    return memory;
}
