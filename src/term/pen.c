#include "pen.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define REWRITE_MAX 3 /* cells that cost less to write again than to step over */
#define ATTRIBUTES (BOLD | DIM | REVERSE)

void pen_forget(Pen *pen)
{
    pen->y = -1;
    pen->styled = false;
    memset(pen->memo, 0xff, sizeof pen->memo);
}

static Style shown_as(Pen *pen, Style style)
{
    uint32_t slot = style * 2654435761U >> 26;
    if (pen->memo[slot].asked != style) {
        pen->memo[slot].asked = style;
        pen->memo[slot].given = style_for(style, pen->depth) & ~(Style)(pen->has_dim ? 0 : DIM);
    }
    return pen->memo[slot].given;
}

/* The parts of a style that can be seen in a cell with this glyph. */
static Style visible(int glyph, Style style)
{
    return glyph == ' ' && !(style & REVERSE) ? PAPER_MASK | REVERSE : ~(Style)0;
}

bool pen_alike(Pen *pen, Cell a, Cell b)
{
    if (a.glyph != b.glyph || a.style == b.style)
        return a.glyph == b.glyph;
    Style style = shown_as(pen, a.style);
    return !((style ^ shown_as(pen, b.style)) & visible(a.glyph, style));
}

static bool suits(Pen *pen, Cell cell)
{
    Style style = shown_as(pen, cell.style);
    return pen->styled && !((style ^ pen->style) & visible(cell.glyph, style));
}

/* printf would be most of the cost of a frame. */
static char *put_number(char *end, const char *before, int number, char after)
{
    end = stpcpy(end, before);
    for (int place = 1000; place; place /= 10)
        if (number >= place || place == 1)
            *end++ = (char)('0' + number / place % 10);
    *end++ = after;
    return end;
}

static char *put_step(char *end, int distance, char forward, char back)
{
    char way = (char)(distance > 0 ? forward : back);
    if (abs(distance) == 1)
        return stpcpy(end, (char[]){'\033', '[', way, '\0'});
    return distance ? put_number(end, "\033[", abs(distance), way) : end;
}

/* From where the cursor is. The terminal is raw, so a newline goes straight down. */
static char *put_relative(char *end, int across, int down, int x)
{
    if (down > 0 && down <= 3)
        end = stpcpy(end, &"\n\n\n"[3 - down]);
    else
        end = put_step(end, down, 'B', 'A');
    if (across && !x)
        return stpcpy(end, "\r");
    if (across < 0 && across >= -3)
        return stpcpy(end, &"\b\b\b"[3 + across]);
    return put_step(end, across, 'C', 'D');
}

static bool rewrite(Pen *pen, const Cell *cells, int count, Buffer *out)
{
    for (int i = 0; i < count; i++)
        if (cells[i].glyph < ' ' || cells[i].glyph > '~' || !suits(pen, cells[i]))
            return false;
    for (int i = 0; i < count; i++)
        pen_write(pen, cells + i, 1, out);
    return true;
}

void pen_reach(Pen *pen, int x, int y, const Cell *cell, int before, Buffer *out)
{
    int gap = x - pen->x;
    if (y == pen->y && gap >= 0 && gap <= REWRITE_MAX && gap <= before &&
        rewrite(pen, cell - gap, gap, out))
        return;
    if (pen->move) {
        pen->move(out, x, y);
    } else {
        char whole[24], step[24];
        size_t size =
            (size_t)(put_number(put_number(whole, "\033[", y + 1, ';'), "", x + 1, 'H') - whole);
        size_t less = pen->y < 0 ? size : (size_t)(put_relative(step, gap, y - pen->y, x) - step);
        buffer_add(out, less < size ? step : whole, less < size ? less : size);
    }
    pen->x = x;
    pen->y = y;
}

static char *put_attributes(char *end, Style attributes)
{
    end = stpcpy(end, attributes & BOLD ? "1;" : "");
    end = stpcpy(end, attributes & DIM ? "2;" : "");
    return stpcpy(end, attributes & REVERSE ? "7;" : "");
}

static char *put_256(char *end, const Pen *pen, Style style)
{
    Style changed = pen->styled ? style ^ pen->style : INK_MASK | PAPER_MASK | (style & BOLD);
    if (!pen->styled)
        end = stpcpy(end, "0;");
    if (changed & BOLD)
        end = stpcpy(end, style & BOLD ? "1;" : "22;");
    if (changed & INK_MASK)
        end = put_number(end, "38;5;", (int)(style & INK_MASK), ';');
    if (changed & PAPER_MASK)
        end = put_number(end, "48;5;", style_paper(style), ';');
    return end;
}

/* Eight colours go on black: yellow and cyan cannot be read on a background that may be white. */
static char *put_8(char *end, const Pen *pen, Style style)
{
    /* Old terminals can turn an attribute off only by resetting them all. */
    bool reset = !pen->styled || pen->style & ~style & ATTRIBUTES;
    if (reset)
        end = stpcpy(end, pen->depth == DEPTH_8 ? "0;40;" : "0;");
    end = put_attributes(end, reset ? style : style & ~pen->style);
    if (pen->depth == DEPTH_8 && (reset || (style ^ pen->style) & INK_MASK))
        end = put_number(end, "3", style & INK_MASK ? (int)(style & INK_MASK) : 7, ';');
    return end;
}

void pen_style(Pen *pen, Cell cell, Buffer *out)
{
    if (suits(pen, cell))
        return;
    Style style = shown_as(pen, cell.style), seen = visible(cell.glyph, style);
    if (pen->styled)
        style = (style & seen) | (pen->style & ~seen);
    if (pen->restyle) {
        pen->restyle(out, style);
    } else {
        char text[48] = "\033[";
        char *end = (pen->depth == DEPTH_256 ? put_256 : put_8)(text + 2, pen, style);
        end[-1] = 'm';
        buffer_add(out, text, (size_t)(end - text));
    }
    pen->style = style;
    pen->styled = true;
}

static void add_character(Buffer *out, int character)
{
    char bytes[MB_LEN_MAX];
    int size = wctomb(bytes, (wchar_t)character);
    buffer_add(out, bytes, size > 0 ? (size_t)size : 0);
}

int pen_write(Pen *pen, const Cell *cells, int count, Buffer *out)
{
    int glyph = cells->glyph, columns = glyph > '~' ? wcwidth((wchar_t)(glyph & GLYPH_MASK)) : 1;
    /* Half of a wide character is left when something is drawn over the other half. */
    if (glyph == GLYPH_TAIL || (columns == 2 && (count < 2 || cells[1].glyph != GLYPH_TAIL))) {
        glyph = ' ';
        columns = 1;
    }
    pen->x += columns;
    if (glyph <= '~') {
        buffer_add(out, &(char){(char)glyph}, 1);
        return 1;
    }
    add_character(out, glyph & GLYPH_MASK);
    if (glyph >> GLYPH_ACCENT_SHIFT)
        add_character(out, glyph >> GLYPH_ACCENT_SHIFT);
    pen->y = -1; /* the terminal may think it another width */
    return columns == 2 ? 2 : 1;
}
