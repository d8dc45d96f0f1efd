#include "board.h"

#include <string.h>

#include "flood.h"

#define BLOCK 2           /* random walls are whole blocks, so a tour of the floor still exists */
#define WALL_BLOCKS_MAX 3 /* the length of one */
#define CELLS_A_WALL 30   /* for each try at placing one */

static void fill(Board *board, int x, int y, int width, int height, char tile)
{
    for (int row = y; row < y + height; row++)
        memset(&board->tiles[cell_at(x, row)], tile, (size_t)width);
}

void board_plain(Board *board, int width, int height)
{
    board->width = width;
    board->height = height;
    fill(board, 0, 0, width, height, TILE_WALL);
    fill(board, 1, 1, width - 2, height - 2, TILE_FLOOR);
    board_index(board);
}

bool board_index(Board *board)
{
    int found[PORTAL_PAIRS] = {0};
    bool sound = true;
    board->exit = NO_CELL;
    for (int y = 0; y < board->height; y++)
        for (int cell = cell_at(0, y); cell < cell_at(board->width, y); cell++) {
            char tile = board->tiles[cell];
            if (tile == TILE_EXIT)
                board->exit = cell;
            else if (tile_is_portal(tile))
                board->portals[tile - TILE_PORTAL][found[tile - TILE_PORTAL]++ % 2] = cell;
            else
                sound &= board_is_open(board, cell) || tile == TILE_WALL || tile == TILE_EDGE;
        }
    for (int pair = 0; pair < PORTAL_PAIRS; pair++)
        sound &= found[pair] == 0 || found[pair] == 2;
    return sound;
}

void board_wrap(Board *board)
{
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++) {
            bool rim = x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1;
            if (rim && board->tiles[cell_at(x, y)] == TILE_WALL)
                board->tiles[cell_at(x, y)] = TILE_EDGE;
        }
}

static bool all_floor(const Board *board, int x, int y, int width, int height)
{
    if (x + width > board->width || y + height > board->height)
        return false;
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            if (board->tiles[cell_at(column, row)] != TILE_FLOOR)
                return false;
    return true;
}

/* No wall touches another, so none can shut off any floor. */
void board_scatter(Board *board, Rng *rng, int clear_x)
{
    int placed = 0, tries = board->width * board->height / CELLS_A_WALL;
    for (int i = 0; i < tries || !placed; i++) {
        int x = 1 + BLOCK * rng_int(rng, 1, board->width / BLOCK - 3);
        int y = 1 + BLOCK * rng_int(rng, 1, board->height / BLOCK - 3);
        int length = BLOCK * rng_int(rng, 1, WALL_BLOCKS_MAX);
        bool level = rng_chance(rng, 0.5);
        int width = level ? length : BLOCK, height = level ? BLOCK : length;
        if ((clear_x < x || clear_x >= x + width) &&
            all_floor(board, x - 1, y - 1, width + 2, height + 2)) {
            fill(board, x, y, width, height, TILE_WALL);
            placed++;
        }
    }
}

/* Follows a blind alley from its end back to where it opens out. */
static void prune_alley(Board *board, int cell)
{
    while (cell != NO_CELL && board->tiles[cell] == TILE_FLOOR) {
        int ways_out = 0, onward = NO_CELL;
        for (Way way = 0; way < WAY_COUNT; way++) {
            int next = board_next(board, cell, way);
            if (board->tiles[next] == TILE_FLOOR || board->tiles[next] == TILE_TRACK) {
                ways_out++;
                onward = next;
            }
        }
        if (ways_out > 1)
            return;
        board->tiles[cell] = TILE_BARREN;
        cell = onward;
    }
}

void board_prune(Board *board, int start)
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

int board_beside(const Board *board, int cell, Way way)
{
    int x = cell_x(cell), y = cell_y(cell);
    switch (way) {
    case WAY_UP: return cell_at(x, (y ? y : board->height) - 1);
    case WAY_DOWN: return cell_at(x, y + 1 < board->height ? y + 1 : 0);
    case WAY_LEFT: return cell_at((x ? x : board->width) - 1, y);
    default: return cell_at(x + 1 < board->width ? x + 1 : 0, y);
    }
}

/* Every hop can be undone, so at worst the hops come round to the open cell that they left. */
int board_next(const Board *board, int cell, Way way)
{
    for (;;) {
        cell = board_beside(board, cell, way);
        char tile = board->tiles[cell];
        if (tile_is_portal(tile)) {
            const int *pair = board->portals[tile - TILE_PORTAL];
            cell = pair[cell == pair[0]];
        } else if (tile != TILE_EDGE) {
            return cell;
        }
    }
}
