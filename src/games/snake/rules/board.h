/* The ground that snakes move on. Only a duel's changes in play. */
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include <stdlib.h>

#include "ttyarcade/rng.h"

/* A cell is one number, the same on a board of any size. */
#define BOARD_WIDTH_MAX 128
#define BOARD_HEIGHT_MAX 64
#define BOARD_CELLS (BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX)
#define NO_CELL (-1)
#define PORTAL_PAIRS 4

/* In the order of the keys. */
typedef enum { DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIRECTIONS } Direction;

/* Each is the character that stands for it in mazes and saves. */
enum {
    TILE_FLOOR = ' ',
    TILE_BARREN = ',', /* floor where fruit would be out of reach, or a trap */
    TILE_TRACK = '.',  /* floor that moving walls slide on */
    TILE_WALL = '#',
    TILE_EDGE = ':', /* the rim of a board that wraps round */
    TILE_EXIT = 'E',
    TILE_PORTAL = '1' /* and the digits after it, a pair of each */
};

typedef struct {
    int width, height;
    char tiles[BOARD_CELLS];
    int exit, portals[PORTAL_PAIRS][2]; /* found by board_index */
} SnakeBoard;

static inline int cell_at(int x, int y)
{
    return y * BOARD_WIDTH_MAX + x;
}

static inline int cell_x(int cell)
{
    return cell % BOARD_WIDTH_MAX;
}

static inline int cell_y(int cell)
{
    return cell / BOARD_WIDTH_MAX;
}

/* In steps, as if there were no walls, edges or portals. */
static inline int cell_distance(int from, int to)
{
    return abs(cell_x(from) - cell_x(to)) + abs(cell_y(from) - cell_y(to));
}

static inline Direction direction_reverse(Direction direction)
{
    return (Direction)(direction ^ 1);
}

static inline int direction_dx(Direction direction)
{
    return (direction == DIR_RIGHT) - (direction == DIR_LEFT);
}

static inline int direction_dy(Direction direction)
{
    return (direction == DIR_DOWN) - (direction == DIR_UP);
}

static inline bool tile_is_portal(char tile)
{
    return tile >= TILE_PORTAL && tile < TILE_PORTAL + PORTAL_PAIRS;
}

static inline bool board_has_portals(const SnakeBoard *board, int pair)
{
    return board->tiles[board->portals[pair][0]] == TILE_PORTAL + pair;
}

static inline bool board_is_open(const SnakeBoard *board, int cell)
{
    char tile = board->tiles[cell];
    return tile == TILE_FLOOR || tile == TILE_BARREN || tile == TILE_TRACK || tile == TILE_EXIT;
}

bool board_is_rim(const SnakeBoard *board, int cell);
/* Finds the exit and the portals. False if a tile is unknown or a portal is not one of a pair. */
bool board_index(SnakeBoard *board);

/* From a worth for each direction. Going straight on settles a tie. */
Direction direction_of_most_worth(const int *worth, Direction heading);

/* The cell alongside, coming back in at the far side of the board. */
int board_beside(const SnakeBoard *board, int cell, Direction direction);
/* Where a step leads: the same, but straight through edges and portals. */
int board_next(const SnakeBoard *board, int cell, Direction direction);

#endif
