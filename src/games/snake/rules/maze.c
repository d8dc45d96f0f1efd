#include "maze.h"

#include <assert.h>
#include <string.h>

#include "bars.h"
#include "terrain.h"

static const char bar_marks[] = "^v<>"; /* by Direction */

int snake_period(int speed)
{
    static const int periods[SPEED_MAX] = {20, 15, 12, 10, 8, 7, 6, 5, 4, 3};
    return periods[speed - 1];
}

const Maze *maze_at(int number)
{
    static const Maze *const chapters[] = {mazes_of_walls, mazes_of_portals, mazes_of_bars};
    assert(number >= 0 && number < MAZE_COUNT);
    return &chapters[number / CHAPTER_MAZES][number % CHAPTER_MAZES];
}

static char mark_at(const Maze *maze, int cell)
{
    return maze->picture[cell_y(cell)][cell_x(cell)];
}

static void add_bar(const Maze *maze, SnakeWorld *world, int cell)
{
    char mark = mark_at(maze, cell);
    MovingBar *bar = &world->bars[world->bar_count++];
    *bar = (MovingBar){.cell = cell, .direction = (Direction)(strchr(bar_marks, mark) - bar_marks)};
    while (mark_at(maze, bar_cell(bar, bar->size)) == mark)
        world->board.tiles[bar_cell(bar, bar->size++)] = TILE_TRACK;
    bar_place(world, bar);
}

void maze_build(const Maze *maze, SnakeWorld *world)
{
    SnakeBoard *board = &world->board;
    int first = NO_CELL, second = NO_CELL;
    board->width = (int)strlen(maze->picture[0]);
    for (int y = 0; y < MAZE_ROWS_MAX && maze->picture[y]; board->height = ++y)
        for (int cell = cell_at(0, y); cell < cell_at(board->width, y); cell++) {
            char mark = mark_at(maze, cell);
            first = mark == '@' ? cell : first;
            second = mark == '&' ? cell : second;
            if (!strchr(bar_marks, mark))
                board->tiles[cell] = cell == first || cell == second ? (char)TILE_FLOOR : mark;
            else if (!world->holds[cell])
                add_bar(maze, world, cell);
        }
    board_index(board);
    if (first == NO_CELL)
        return;
    board_prune(board, first);
    snake_hatch(world, first, DIR_RIGHT);
    if (second != NO_CELL)
        snake_hatch(world, second, DIR_LEFT);
}
