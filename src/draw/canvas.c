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
    Canvas canvas = {cells, width, height, width, &keymap_default, false};
    for (int i = 0; i < width * height; i++)
        cells[i] = (Cell){' ', PLAIN};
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

Cell *canvas_cell(Canvas *canvas, int x, int y)
{
    return inside(canvas, x, y) ? &canvas->cells[y * canvas->stride + x] : NULL;
}

/* A blank has no ink to colour, so all blanks on one paper but reversed ones compare equal. */
static Cell cell_of(Style style, int glyph)
{
    if (glyph == ' ' && !(style & REVERSE))
        style &= PAPER_MASK;
    return (Cell){glyph >= ' ' && glyph <= '~' ? glyph : '?', style};
}

static Style on_paper(Style style, Style under)
{
    return style & PAPER_MASK ? style : style | (under & PAPER_MASK);
}

void canvas_put(Canvas *canvas, int x, int y, Style style, int glyph)
{
    Cell *cell = canvas_cell(canvas, x, y);
    if (cell)
        *cell = cell_of(on_paper(style, cell->style), glyph);
}

void canvas_fill(Canvas *canvas, int x, int y, int width, int height, Style style, char glyph)
{
    Cell cell = cell_of(style, glyph);
    int right = min_int(x + width, canvas->width), bottom = min_int(y + height, canvas->height);
    for (int row = max_int(y, 0); row < bottom; row++) {
        Cell *cells = canvas->cells + row * canvas->stride;
        for (int column = max_int(x, 0); column < right; column++)
            cells[column] = (Cell){cell.glyph, on_paper(cell.style, cells[column].style)};
    }
}

void canvas_wash(Canvas *canvas, int x, int y, int width, int height, Colour paper)
{
    int right = min_int(x + width, canvas->width), bottom = min_int(y + height, canvas->height);
    for (int row = max_int(y, 0); row < bottom; row++) {
        Cell *cells = canvas->cells + row * canvas->stride;
        for (int column = max_int(x, 0); column < right; column++)
            cells[column].style = (cells[column].style & ~(Style)PAPER_MASK) | PAPER(paper);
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

void canvas_painted(Canvas *canvas, int x, int y, const char *rows, const char *letters,
                    const PaintBox box, Style plain)
{
    for (int column = x; *rows; rows++, column++, letters += *letters != '\0') {
        Style style = box[(int)*letters];
        if (*rows == '\n') {
            column = x - 1;
            y++;
        } else if (style || *rows != ' ') {
            canvas_put(canvas, column, y, style ? style : plain, *rows);
        }
    }
}

void canvas_sprite(Canvas *canvas, int x, int y, Style style, const char *rows)
{
    static const PaintBox empty = {0};
    canvas_painted(canvas, x, y, rows, "", empty, style);
}

char glyph_mirrored(char glyph)
{
    static const char pairs[] = "/\\<>()[]{}`'";
    const char *found = strchr(pairs, glyph);
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

int sprite_width(const char *rows)
{
    int width = 0;
    for (; *rows; rows += *rows == '\n') {
        int length = (int)strcspn(rows, "\n");
        width = max_int(width, length);
        rows += length;
    }
    return width;
}

void canvas_paste(Canvas *canvas, int x, int y, const Canvas *from)
{
    int left = max_int(-x, 0), right = min_int(from->width, canvas->width - x);
    int bottom = min_int(from->height, canvas->height - y);
    for (int row = max_int(-y, 0); row < bottom && left < right; row++)
        memcpy(canvas_cell(canvas, x + left, y + row), from->cells + row * from->stride + left,
               (size_t)(right - left) * sizeof(Cell));
}

static int put_text(Canvas *canvas, int x, int y, Style style, const char *text, size_t length)
{
    Style asked = ~(Style)0, legible = 0;
    for (size_t i = 0; i < length; i++, x++) {
        Cell *cell = canvas_cell(canvas, x, y);
        if (!cell)
            continue;
        if (on_paper(style, cell->style) != asked)
            legible = style_legible(asked = on_paper(style, cell->style));
        *cell = cell_of(legible, text[i]);
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return put_text(canvas, x, y, style, text, strlen(text));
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
