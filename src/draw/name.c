/* What players type, on the canvas: the one place where a cell may hold more than ASCII. */
#include <wchar.h>

#include "ttyarcade/canvas.h"
#include "ttyarcade/text.h"

#define TEXT_MAX 512

static int put_ascii(Canvas *canvas, int x, int y, int end, Style style, const char *text)
{
    char ascii[TEXT_MAX];
    text_ascii(ascii, end - x < TEXT_MAX ? (size_t)(end - x) + 1 : TEXT_MAX, text);
    return canvas_text(canvas, x, y, style, ascii);
}

int canvas_name(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    int start = x, end = x + (width > 0 ? width : 0);
    if (!canvas->unicode)
        return put_ascii(canvas, x, y, end, style, text);
    while (*text) {
        int character = text_character(&text);
        int columns = character < 0 ? -1 : wcwidth((wchar_t)character);
        if (columns == 0) {
            Cell *base = x > start ? canvas_cell(canvas, x - 1, y) : NULL;
            if (base && base->glyph != GLYPH_TAIL && character < GLYPH_ACCENT_LIMIT)
                base->glyph = (base->glyph & GLYPH_MASK) | character << GLYPH_ACCENT_SHIFT;
            continue;
        }
        if (x + (columns == 2) >= end)
            break;
        canvas_text(canvas, x, y, style, columns == 2 ? "??" : "?");
        if (columns > 0 && canvas_cell(canvas, x, y) && canvas_cell(canvas, x + columns - 1, y)) {
            canvas_cell(canvas, x + columns - 1, y)->glyph = GLYPH_TAIL;
            canvas_cell(canvas, x, y)->glyph = character;
        }
        x += 1 + (columns == 2);
    }
    return x;
}

int canvas_name_width(const Canvas *canvas, const char *text)
{
    Canvas nowhere = canvas_view(canvas, 0, 0, 0, 0);
    return canvas_name(&nowhere, 0, 0, TEXT_MAX, PLAIN, text);
}
