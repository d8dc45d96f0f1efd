#include "ttyarcade/base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "ttyarcade/text.h"

bool fail(Error *error, const char *format, ...)
{
    char raw[sizeof error->text]; /* an argument may be this error's own text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    text_scrub(raw);
    text_copy(error->text, sizeof error->text, raw);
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
