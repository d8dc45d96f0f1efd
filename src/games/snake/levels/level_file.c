/* Levels in nSnake's format: `name = value` lines, then a grid between `start` and `end`. */
#include "level_file.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define SIDE_MIN 3

static const GridFormat format = {GRID_COLUMNS_MAX, GRID_ROWS_MAX, "#@", ' ', .freehand = true};

static bool read_header(Lines *lines, LevelFile *level)
{
    while (lines_next(lines)) {
        char *key, *value;
        if (!lines_pair(lines, &key, &value))
            continue;
        if (!value && !strcmp(key, "start"))
            return true;
        if (value && !strcmp(key, "name"))
            text_ascii(level->name, sizeof level->name, value);
    }
    lines->number = max_int(lines->number, 1);
    return !lines->failed && lines_fail(lines, "no line says 'start', so there is no grid");
}

bool level_file_read(LevelFile *level, const char *text, size_t size, Error *error)
{
    Lines lines = lines_of(text, size, error);
    Grid *grid = &level->grid;
    *level = (LevelFile){0};
    if (!read_header(&lines, level) || !grid_read(grid, &lines, &format))
        return false;
    GridPlace head = grid_find(grid, '@', 0), second = grid_find(grid, '@', 1);
    if (!head.line)
        return lines_fail(&lines, "the grid has no '@' for the snake to start at");
    if (second.line)
        return fail(error, "line %d: a second '@'; the first is on line %d", second.line,
                    head.line);
    if (grid->width < SIDE_MIN || grid->height < SIDE_MIN)
        return lines_fail(&lines, "the grid is smaller than %d by %d", SIDE_MIN, SIDE_MIN);

    level->head = head;
    grid->tiles[head.y][head.x] = format.floor;
    return true;
}
