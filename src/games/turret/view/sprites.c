#include "sprites.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define FAINT 3.0 /* as a contrast */
#define UPRIGHTS "|/\\()[]{}<>"

Sprite sprite_of(const char *rows)
{
    Sprite sprite = {.rows = rows};
    for (const char *row = rows;; row++) {
        int length = (int)strcspn(row, "\n");
        sprite.width = max_int(sprite.width, length);
        sprite.height++;
        row += length;
        if (!*row)
            return sprite;
    }
}

static int column_of(const Sprite *sprite, int x, int i, bool mirrored)
{
    return x - sprite->width / 2 + (mirrored ? sprite->width - 1 - i : i);
}

/* Pale lines would be lost on snow or a bright sky. */
static Style lines_at(const Canvas *canvas, int x, int y, Style lines)
{
    Colour paper = style_paper(canvas_at(canvas, x, y).style);
    return lines & BOLD && colour_contrast(paper, RGB(5, 5, 5)) < FAINT ? RGB(0, 0, 0) | BOLD
                                                                        : lines;
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, Style lines, bool mirrored)
{
    const char *row = sprite->rows;
    for (int line = y - sprite->height + 1; line <= y; line++) {
        int length = (int)strcspn(row, "\n"), first = (int)strcspn(row, UPRIGHTS "\n");
        int last = length - 1;
        while (last >= first && !strchr(UPRIGHTS, row[last]))
            last--;
        for (int i = (int)strspn(row, " "); i < length; i++) {
            bool within = sprite->body && i >= first && i <= last;
            int column = column_of(sprite, x, i, mirrored);
            Style style = within ? sprite->body : lines_at(canvas, column, line, lines);
            if (within && sprite->shade && 4 * (mirrored ? i - first : last - i) < last - first)
                style = (style & ~(Style)PAPER_MASK) | PAPER(sprite->shade);
            canvas_put(canvas, column, line, style, mirrored ? glyph_mirrored(row[i]) : row[i]);
        }
        row += length + 1;
    }
}

void sprite_draw_solid(Canvas *canvas, const Sprite *sprite, int x, int y, Style style,
                       bool mirrored)
{
    const char *row = sprite->rows;
    for (int line = y - sprite->height + 1; line <= y; line++, row++)
        for (int i = 0; *row && *row != '\n'; i++, row++)
            if (*row != ' ')
                canvas_put(canvas, column_of(sprite, x, i, mirrored), line, style,
                           *row == ';' ? ' '
                           : mirrored  ? glyph_mirrored(*row)
                                       : *row);
}

void sprite_make_room(Canvas *canvas, const Sprite *sprite, int x, int y, bool mirrored)
{
    const char *row = sprite->rows;
    for (int line = y - sprite->height + 1; line <= y; line++) {
        int length = (int)strcspn(row, "\n"), first = (int)strspn(row, " ");
        for (int i = first - 1; i <= length; i++) {
            Cell *cell = canvas_cell(canvas, column_of(sprite, x, i, mirrored), line);
            if (cell)
                cell->glyph = ' ';
        }
        row += length + 1;
    }
}

void sprite_clear(Canvas *canvas, int left, int top, int width, int height)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell && cell->glyph != REACH_MARK)
                cell->glyph = ' ';
        }
}

bool sprite_has_room(const Canvas *canvas, int left, int y, int width)
{
    for (int x = left; x < left + width; x++) {
        Cell cell = canvas_at(canvas, x, y);
        if (cell.style & BOLD && cell.glyph != ' ')
            return false;
    }
    return true;
}
