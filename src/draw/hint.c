/* Text that names keys as the player has bound them, which may be to any character. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ttyarcade/canvas.h"
#include "ttyarcade/maths.h"

#define TEXT_MAX 512

int canvas_hint(Canvas *canvas, int x, int y, Style style, const char *hint)
{
    while (*hint) {
        const char *close = *hint == '{' ? strchr(hint, '}') : NULL;
        if (!close) {
            size_t length = 1 + strcspn(hint + 1, "{");
            x = canvas_print(canvas, x, y, style, "%.*s", (int)length, hint);
            hint += length;
            continue;
        }
        char key[16], name[16];
        snprintf(key, sizeof key, "%.*s", (int)(close - hint + 1), hint);
        keymap_expand(canvas->keymap, key, name, sizeof name);
        x = canvas_name(canvas, x, y, (int)sizeof name, (style & ~(Style)DIM) | BOLD, name);
        hint = close + 1;
    }
    return x;
}

int canvas_hint_width(const Canvas *canvas, const char *hint)
{
    char text[TEXT_MAX];
    keymap_expand(canvas->keymap, hint, text, sizeof text);
    for (const char *byte = text; *byte; byte++)
        if (*byte & 0x80)
            return canvas_name_width(canvas, text);
    return (int)strlen(text);
}

void canvas_centre(Canvas *canvas, int y, Style style, const char *format, ...)
{
    char hint[TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hint, sizeof hint, format, arguments);
    va_end(arguments);
    canvas_hint(canvas, (canvas->width - canvas_hint_width(canvas, hint)) / 2, y, style, hint);
}

int canvas_wrap(Canvas *canvas, int x, int y, Style style, const char *hint)
{
    int room = clamp_int(canvas->width - x, 1, TEXT_MAX - 1);
    for (int column = x; *hint; hint += strspn(hint, " ")) {
        char word[TEXT_MAX];
        int length = min_int((int)strcspn(hint, " "), room);
        snprintf(word, sizeof word, "%.*s", length, hint);
        if (column > x && column + canvas_hint_width(canvas, word) > canvas->width) {
            column = x;
            y++;
        }
        column = canvas_hint(canvas, column, y, style, word) + 1;
        hint += length;
    }
    return y + 1;
}
