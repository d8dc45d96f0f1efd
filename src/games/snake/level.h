/* Where boards come from: the built-in mazes and arenas, and players' files. */
#ifndef SNAKE_LEVEL_H
#define SNAKE_LEVEL_H

#include "world.h"

#define CHAPTER_MAZES 6
#define MAZE_COUNT (3 * CHAPTER_MAZES)
#define ARENA_COUNT 5
#define MAZE_ROWS_MAX 22

/* Besides tiles, a picture has `@` for the first snake, heading right, `&` for the second, heading
 * left, and runs of `<`, `>`, `^` or `v` for bars and the way that they set off. */
typedef struct {
    const char *name, *tip;
    int speed, quota;
    const char *picture[MAZE_ROWS_MAX];
} Maze;

extern const Maze mazes_of_walls[CHAPTER_MAZES], mazes_of_portals[CHAPTER_MAZES],
    mazes_of_bars[CHAPTER_MAZES], maze_arenas[ARENA_COUNT];

/* The campaign's mazes, from 0. */
const Maze *maze_at(int number);
/* Lays out the board, bars and snakes in a blank world. */
void maze_build(const Maze *maze, World *world);

typedef struct {
    char name[32];
    int start, start_line; /* the snake's cell, and its line in the file */
} LevelFile;

/* Reads a level in nSnake's format onto a blank board. */
bool level_file_read(LevelFile *level, Board *board, const char *text, size_t size, Error *error);

#endif
