#include "terrain.h"

#include <string.h>

#include "flood.h"

#define BLOCK 2           /* random walls are whole blocks, so a tour of the floor still exists */
#define WALL_BLOCKS_MAX 3 /* the length of one */
#define CELLS_A_WALL 30   /* for each try at placing one */

static void fill(SnakeBoard *board, int x, int y, int width, int height, char tile)
{
    for (int row = y; row < y + height; row++)
        memset(&board->tiles[cell_at(x, row)], tile, (size_t)width);
}

void board_plain(SnakeBoard *board, int width, int height)
{
    board->width = width;
    board->height = height;
    fill(board, 0, 0, width, height, TILE_WALL);
    fill(board, 1, 1, width - 2, height - 2, TILE_FLOOR);
    board_index(board);
}

void board_wrap(SnakeBoard *board)
{
    for (int y = 0; y < board->height; y++)
        for (int cell = cell_at(0, y); cell < cell_at(board->width, y); cell++)
            if (board_is_rim(board, cell) && board->tiles[cell] == TILE_WALL)
                board->tiles[cell] = TILE_EDGE;
}

bool board_has_floor(const SnakeBoard *board, CellPatch patch, int margin)
{
    int left = cell_x(patch.cell) - margin, right = cell_x(patch.cell) + patch.width + margin;
    int top = cell_y(patch.cell) - margin, bottom = cell_y(patch.cell) + patch.height + margin;
    if (left < 0 || top < 0 || right > board->width || bottom > board->height)
        return false;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            if (board->tiles[cell_at(x, y)] != TILE_FLOOR)
                return false;
    return true;
}

/* No wall touches another, so none can shut off any floor. */
void board_scatter(SnakeBoard *board, Rng *rng, int clear_x)
{
    int placed = 0, tries = board->width * board->height / CELLS_A_WALL;
    for (int i = 0; i < tries || !placed; i++) {
        int x = 1 + BLOCK * rng_int(rng, 1, board->width / BLOCK - 3);
        int y = 1 + BLOCK * rng_int(rng, 1, board->height / BLOCK - 3);
        int length = BLOCK * rng_int(rng, 1, WALL_BLOCKS_MAX);
        bool level = rng_chance(rng, 0.5);
        int width = level ? length : BLOCK, height = level ? BLOCK : length;
        if ((clear_x < x || clear_x >= x + width) &&
            board_has_floor(board, (CellPatch){cell_at(x, y), width, height}, 1)) {
            fill(board, x, y, width, height, TILE_WALL);
            placed++;
        }
    }
}

/* Follows a blind alley from its end back to where it opens out. */
static void prune_alley(SnakeBoard *board, int cell)
{
    while (cell != NO_CELL && board->tiles[cell] == TILE_FLOOR) {
        int exits = 0, onward = NO_CELL;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int next = board_next(board, cell, direction);
            if (board->tiles[next] == TILE_FLOOR || board->tiles[next] == TILE_TRACK) {
                exits++;
                onward = next;
            }
        }
        if (exits > 1)
            return;
        board->tiles[cell] = TILE_BARREN;
        cell = onward;
    }
}

void board_prune(SnakeBoard *board, int start)
{
    Flood flood;
    flood_begin(&flood, board);
    flood_from(&flood, start, 0);
    for (int cell = 0; cell < cell_at(0, board->height); cell++) {
        if (board->tiles[cell] == TILE_FLOOR && flood.time[cell] == FLOOD_NEVER)
            board->tiles[cell] = TILE_BARREN;
        prune_alley(board, cell);
    }
}
