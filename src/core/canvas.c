#include "ttyarcade/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ttyarcade/maths.h"

#define TEXT_MAX 512

static bool inside(const Canvas *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

Canvas canvas_over(Cell *cells, int width, int height)
{
    Canvas canvas = {cells, width, height, width, &keymap_default};
    canvas_fill(&canvas, 0, 0, width, height, PLAIN, ' ');
    return canvas;
}

Canvas canvas_view(const Canvas *canvas, int x, int y, int width, int height)
{
    Canvas view = *canvas;
    view.width = view.height = 0;
    if (inside(canvas, x, y)) {
        view.cells += y * canvas->stride + x;
        view.width = clamp_int(width, 0, canvas->width - x);
        view.height = clamp_int(height, 0, canvas->height - y);
    }
    return view;
}

Cell canvas_at(const Canvas *canvas, int x, int y)
{
    return inside(canvas, x, y) ? canvas->cells[y * canvas->stride + x] : (Cell){' ', PLAIN};
}

/* A blank has no ink to colour, so all blanks but reversed ones compare equal. */
static Cell cell_of(Style style, char glyph)
{
    if (glyph == ' ' && !(style & REVERSE))
        style = PLAIN;
    return (Cell){glyph >= ' ' && glyph <= '~' ? glyph : (char)'?', style};
}

void canvas_put(Canvas *canvas, int x, int y, Style style, char glyph)
{
    if (inside(canvas, x, y))
        canvas->cells[y * canvas->stride + x] = cell_of(style, glyph);
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, Style style, char glyph)
{
    Cell cell = cell_of(style, glyph);
    int right = min_int(x + width, canvas->width), bottom = min_int(y + height, canvas->height);
    for (int row = max_int(y, 0); row < bottom; row++) {
        Cell *cells = canvas->cells + row * canvas->stride;
        for (int column = max_int(x, 0); column < right; column++)
            cells[column] = cell;
    }
}

void canvas_box(Canvas *canvas, int x, int y, int width, int height, Style style)
{
    canvas_fill(canvas, x, y, width, height, style, '+');
    canvas_fill(canvas, x + 1, y, width - 2, height, style, '-');
    canvas_fill(canvas, x, y + 1, width, height - 2, style, '|');
    canvas_fill(canvas, x + 1, y + 1, width - 2, height - 2, PLAIN, ' ');
}

static char slope_glyph(int across, int down)
{
    if (abs(across) > 4 * abs(down))
        return '-';
    if (abs(down) > abs(across) * 3 / 2)
        return '|';
    return (across > 0) == (down > 0) ? '\\' : '/';
}

void canvas_line(Canvas *canvas, int x0, int y0, int x1, int y1, Style style, char glyph)
{
    int across = x1 - x0, down = y1 - y0;
    bool level = abs(across) >= abs(down);
    if (!glyph)
        glyph = slope_glyph(across, down);

    /* Walk only the part of the longer axis that is on the canvas. */
    int from = level ? x0 : y0, to = level ? x1 : y1;
    int last = min_int(max_int(from, to), (level ? canvas->width : canvas->height) - 1);
    for (int at = max_int(min_int(from, to), 0); at <= last; at++) {
        double share = from == to ? 0 : (double)(at - from) / (to - from);
        canvas_put(canvas, nearest_int(lerp(x0, x1, share)), nearest_int(lerp(y0, y1, share)),
                   style, glyph);
    }
}

void canvas_sprite(Canvas *canvas, int x, int y, Style style, const char *rows)
{
    for (int column = x; *rows; rows++, column++) {
        if (*rows == '\n') {
            column = x - 1;
            y++;
        } else if (*rows != ' ') {
            canvas_put(canvas, column, y, style, *rows);
        }
    }
}

void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from)
{
    for (int row = 0; row < from->height; row++)
        for (int column = 0; column < from->width; column++) {
            Cell cell = canvas_at(from, column, row);
            canvas_put(canvas, x + column, y + row, cell.style, cell.glyph);
        }
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    while (*text)
        canvas_put(canvas, x++, y, style, *text++);
    return x;
}

int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[TEXT_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_hint(Canvas *canvas, int x, int y, Style style, const char *hint)
{
    while (*hint) {
        const char *close = *hint == '{' ? strchr(hint, '}') : NULL;
        if (!close) {
            canvas_put(canvas, x++, y, style, *hint++);
            continue;
        }
        char key[16], name[16];
        snprintf(key, sizeof key, "%.*s", (int)(close - hint + 1), hint);
        keymap_expand(canvas->keymap, key, name, sizeof name);
        x = canvas_text(canvas, x, y, (Style)((style & ~DIM) | BOLD), name);
        hint = close + 1;
    }
    return x;
}

int canvas_hint_width(const Canvas *canvas, const char *hint)
{
    char text[TEXT_MAX];
    keymap_expand(canvas->keymap, hint, text, sizeof text);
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
