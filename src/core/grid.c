#include "ttyarcade/grid.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "ttyarcade/maths.h"

#define TAB_STOP 8
#define NO_BREAK_SPACE 0xa0
#define BLANK_ROW_MIN 3 /* spaces */

/* The tile that a character stands for, or 0. */
static char tile_of(const GridFormat *format, int character)
{
    if (character >= 'a' && character <= 'z')
        character += 'A' - 'a';
    if (character > ' ' && character <= '~' && strchr(format->tiles, character))
        return (char)character;
    return format->freehand ? format->floor : '\0';
}

/* Spaces at the end of a row do not widen the grid. */
static bool read_row(Grid *grid, Lines *lines, const GridFormat *format, const char *text)
{
    if (grid->height == format->rows)
        return lines_fail(lines, "the grid is taller than the limit of %d rows", format->rows);
    int width = 0;
    for (int x = 0; *text;) {
        int character = text_character(&text);
        if (character == ' ' || character == NO_BREAK_SPACE) {
            x++;
        } else if (character == '\t' && format->freehand) {
            x += TAB_STOP - x % TAB_STOP;
        } else if (!tile_of(format, character)) {
            return lines_fail(lines, "square %d is none of the tiles %s", x + 1, format->tiles);
        } else if (x >= format->columns) {
            return lines_fail(lines, "the grid is wider than the limit of %d squares",
                              format->columns);
        } else {
            grid->tiles[grid->height][x] = tile_of(format, character);
            width = ++x;
        }
    }
    if (!format->freehand && grid->height && width != grid->width)
        return lines_fail(lines,
                          "this row is %d squares wide and the first is %d; open ground is %c",
                          width, grid->width, format->floor);
    grid->width = max_int(grid->width, width);
    grid->row_lines[grid->height++] = lines->number;
    return true;
}

bool grid_read(Grid *grid, Lines *lines, const GridFormat *format)
{
    assert(format->columns <= GRID_COLUMNS_MAX && format->rows <= GRID_ROWS_MAX);
    grid->width = grid->height = 0;
    memset(grid->tiles, format->floor, sizeof grid->tiles);
    while (lines_next(lines)) {
        char copy[sizeof lines->line];
        text_copy(copy, sizeof copy, lines->line);
        const char *trimmed = text_trim(copy);
        if (!strcasecmp(trimmed, "end"))
            return true;
        /* Freehand, a blank line is a row of floor only if it was plainly typed as one. */
        bool is_row = format->freehand ? *trimmed || (int)strlen(lines->line) >=
                                                         max_int(grid->width, BLANK_ROW_MIN)
                                       : *trimmed && *trimmed != ';';
        if (is_row && !read_row(grid, lines, format, format->freehand ? lines->line : trimmed))
            return false;
    }
    return !lines->failed && lines_fail(lines, "the grid needs a line 'end' after it");
}

GridPlace grid_find(const Grid *grid, char tile, int nth)
{
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (grid->tiles[y][x] == tile && nth-- == 0)
                return (GridPlace){x, y, grid->row_lines[y]};
    return (GridPlace){0};
}
