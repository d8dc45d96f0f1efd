/* Levels in nSnake's format: `name = value` lines, then a grid between `start` and `end`. */
#include <string.h>
#include <strings.h>

#include "level.h"
#include "ttyarcade/text.h"

#define TAB_STOP 8
#define SIDE_MIN 3

/* Only the snake's head may be drawn as '@'. */
static void read_name(LevelFile *level, const char *text)
{
    text_ascii(level->name, sizeof level->name, text);
    for (char *at = level->name; (at = strchr(at, '@'));)
        *at = 'a';
}

static bool read_header(Lines *lines, LevelFile *level)
{
    while (lines_next(lines)) {
        char *key, *value;
        if (!lines_pair(lines, &key, &value))
            continue;
        if (!value && !strcmp(key, "start"))
            return true;
        if (value && !strcmp(key, "name"))
            read_name(level, value);
    }
    lines->number = max_int(lines->number, 1);
    return !lines->failed && lines_fail(lines, "no line says 'start', so there is no grid");
}

static bool read_mark(Lines *lines, LevelFile *level, Board *board, int x, int mark)
{
    if (x >= BOARD_WIDTH_MAX)
        return lines_fail(lines, "the grid is wider than the limit of %d", BOARD_WIDTH_MAX);
    int cell = cell_at(x, board->height - 1);
    board->width = max_int(board->width, x + 1);
    if (mark == '#')
        board->tiles[cell] = TILE_WALL;
    if (mark != '@')
        return true;
    if (level->start_line)
        return lines_fail(lines, "a second '@'; the first is on line %d", level->start_line);
    level->start = cell;
    level->start_line = lines->number;
    return true;
}

/* Spaces at the end of a row do not widen the board. */
static bool read_row(Lines *lines, LevelFile *level, Board *board)
{
    static const int no_break_space = 0xa0;
    if (board->height++ == BOARD_HEIGHT_MAX)
        return lines_fail(lines, "the grid is taller than the limit of %d", BOARD_HEIGHT_MAX);
    int x = 0;
    for (const char *rest = lines->line; *rest;) {
        int mark = text_character(&rest);
        if (mark != ' ' && mark != '\t' && mark != no_break_space &&
            !read_mark(lines, level, board, x, mark))
            return false;
        x += mark == '\t' ? TAB_STOP - x % TAB_STOP : 1;
    }
    return true;
}

static bool read_grid(Lines *lines, LevelFile *level, Board *board)
{
    while (lines_next(lines)) {
        char copy[sizeof lines->line];
        text_copy(copy, sizeof copy, lines->line);
        const char *word = text_trim(copy);
        if (!strcasecmp(word, "end"))
            return true;
        /* A blank line is only a row of floor if it was plainly typed as one. */
        bool blank = !*word && (int)strlen(lines->line) < max_int(board->width, SIDE_MIN);
        if (!blank && !read_row(lines, level, board))
            return false;
    }
    return !lines->failed && lines_fail(lines, "the grid has no 'end' line after it");
}

bool level_file_read(LevelFile *level, Board *board, const char *text, size_t size, Error *error)
{
    Lines lines = lines_of(text, size, error);
    *level = (LevelFile){0};
    if (!read_header(&lines, level) || !read_grid(&lines, level, board))
        return false;
    if (!level->start_line)
        return lines_fail(&lines, "the grid has no '@' for the snake to start at");
    if (board->width < SIDE_MIN || board->height < SIDE_MIN)
        return lines_fail(&lines, "the grid is smaller than %d by %d", SIDE_MIN, SIDE_MIN);
    for (int y = 0; y < board->height; y++)
        for (int cell = cell_at(0, y); cell < cell_at(board->width, y); cell++)
            board->tiles[cell] = board->tiles[cell] ? TILE_WALL : TILE_FLOOR;
    return board_index(board);
}
