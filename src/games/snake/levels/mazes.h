/* The built-in boards, as pictures. */
#ifndef SNAKE_MAZES_H
#define SNAKE_MAZES_H

#include <stdbool.h>

#define CHAPTER_MAZES 6
#define MAZE_COUNT (3 * CHAPTER_MAZES)
#define COURT_COUNT 5
#define PIT_COUNT 4
#define MAZE_ROWS_MAX 22

typedef enum {
    LAND_GARDEN,
    LAND_YARD,
    LAND_CAVERN,
    LAND_GLACIER,
    LAND_WORKS,
    LAND_CASTLE,
    LANDSCAPES
} Landscape;

/* Besides tiles, a picture has `@` for the first snake, heading right, `&` for the second, heading
 * left, and runs of `<`, `>`, `^` or `v` for bars and the way that they set off. */
typedef struct {
    const char *name, *tip;
    Landscape landscape;
    int speed, quota;
    int par;          /* seconds in which to get out, for a star */
    int spare_fruits; /* if any, it has one fruit more than these, and no bunches */
    int creep;        /* as in SnakeTerms */
    bool mice;        /* in place of fruit */
    bool dark;        /* once the snake has set off, its walls show only from close by */
    bool guarded;     /* as in SnakeTerms */
    bool trees;       /* its inner walls are drawn as trees */
    const char *picture[MAZE_ROWS_MAX];
} Maze;

extern const Maze mazes_of_walls[CHAPTER_MAZES], mazes_of_portals[CHAPTER_MAZES],
    mazes_of_bars[CHAPTER_MAZES], duel_courts[COURT_COUNT], arena_pits[PIT_COUNT];

#endif
