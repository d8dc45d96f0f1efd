#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ttyarcade/text.h"

static void reserve(Buffer *buffer, size_t more)
{
    if (buffer->data && buffer->size + more < buffer->capacity)
        return;
    buffer->capacity = 2 * (buffer->size + more) + 64;
    buffer->data = reallocate(buffer->data, buffer->capacity);
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size)
{
    reserve(buffer, size);
    memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    size_t length = 0;
    do {
        reserve(buffer, length);
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(buffer->data + buffer->size, buffer->capacity - buffer->size,
                                   format, arguments);
        va_end(arguments);
    } while (buffer->size + length >= buffer->capacity);
    buffer->size += length;
}

void buffer_json(Buffer *buffer, const char *text)
{
    buffer_add(buffer, "\"", 1);
    while (*text) {
        int decoded = text_character(&text);
        unsigned character = decoded < 0 ? 0xfffd : (unsigned)decoded;
        if (character == '"' || character == '\\')
            buffer_add(buffer, "\\", 1);
        if (character >= ' ' && character <= '~')
            buffer_add(buffer, text - 1, 1);
        else if (character < 0x10000)
            buffer_print(buffer, "\\u%04x", character);
        else
            buffer_print(buffer, "\\u%04x\\u%04x", 0xd800 + ((character - 0x10000) >> 10),
                         0xdc00 + (character & 0x3ff));
    }
    buffer_add(buffer, "\"", 1);
}

void buffer_list(Buffer *buffer, const char *item)
{
    buffer_print(buffer, "%s%s", buffer->size ? ", " : "", item);
}
