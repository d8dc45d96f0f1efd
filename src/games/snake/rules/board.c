#include "board.h"

bool board_index(SnakeBoard *board)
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

Direction direction_of_most_worth(const int *worth, Direction heading)
{
    Direction best = heading;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (worth[direction] > worth[best])
            best = direction;
    return best;
}

int board_beside(const SnakeBoard *board, int cell, Direction direction)
{
    int x = cell_x(cell), y = cell_y(cell);
    switch (direction) {
    case DIR_UP: return cell_at(x, (y ? y : board->height) - 1);
    case DIR_DOWN: return cell_at(x, y + 1 < board->height ? y + 1 : 0);
    case DIR_LEFT: return cell_at((x ? x : board->width) - 1, y);
    default: return cell_at(x + 1 < board->width ? x + 1 : 0, y);
    }
}

/* Every hop can be undone, so at worst the hops come round to the open cell that they left. */
int board_next(const SnakeBoard *board, int cell, Direction direction)
{
    for (;;) {
        cell = board_beside(board, cell, direction);
        char tile = board->tiles[cell];
        if (tile_is_portal(tile)) {
            const int *pair = board->portals[tile - TILE_PORTAL];
            cell = pair[cell == pair[0]];
        } else if (tile != TILE_EDGE) {
            return cell;
        }
    }
}

bool board_is_rim(const SnakeBoard *board, int cell)
{
    int x = cell_x(cell), y = cell_y(cell);
    return x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1;
}
