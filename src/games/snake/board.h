/* The ground that snakes move on, which never changes in play. */
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include "ttyarcade/rng.h"

/* A cell is one number, the same on a board of any size. */
#define BOARD_WIDTH_MAX 128
#define BOARD_HEIGHT_MAX 64
#define BOARD_CELLS (BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX)
#define NO_CELL (-1)
#define PORTAL_PAIRS 4

/* In the order of the keys. */
typedef enum { WAY_UP, WAY_DOWN, WAY_LEFT, WAY_RIGHT, WAY_COUNT } Way;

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
} Board;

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

static inline Way way_reverse(Way way)
{
    return (Way)(way ^ 1);
}

static inline bool tile_is_portal(char tile)
{
    return tile >= TILE_PORTAL && tile < TILE_PORTAL + PORTAL_PAIRS;
}

static inline bool board_is_open(const Board *board, int cell)
{
    char tile = board->tiles[cell];
    return tile == TILE_FLOOR || tile == TILE_BARREN || tile == TILE_TRACK || tile == TILE_EXIT;
}

/* Floor with a wall round it. The size includes the wall. */
void board_plain(Board *board, int width, int height);
/* Finds the exit and the portals. False if a tile is unknown or a portal is not one of a pair. */
bool board_index(Board *board);
/* Lets snakes pass through the outer wall. */
void board_wrap(Board *board);
/* Adds random walls to a plain board, clear of one column. It can still be filled. */
void board_scatter(Board *board, Rng *rng, int clear_x);
/* Makes barren whatever floor is out of reach from `start`, or is a dead end. */
void board_prune(Board *board, int start);

/* The cell alongside, coming back in at the far side of the board. */
int board_beside(const Board *board, int cell, Way way);
/* Where a step leads: the same, but straight through edges and portals. */
int board_next(const Board *board, int cell, Way way);

#endif
