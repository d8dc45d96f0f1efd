#include "flood.h"

#include <string.h>

static size_t used_bytes(const Flood *flood)
{
    return (size_t)cell_at(0, flood->board->height) * sizeof *flood->time;
}

void flood_begin(Flood *flood, const SnakeBoard *board)
{
    flood->board = board;
    flood->enough = BOARD_CELLS;
    memset(flood->opens, 0, used_bytes(flood));
}

void flood_clear(Flood *flood)
{
    memset(flood->time, FLOOD_NEVER & 0xff, used_bytes(flood));
    flood->count = 0;
}

void flood_add(Flood *flood, int cell, int time, int side)
{
    if (flood->time[cell] != FLOOD_NEVER)
        return;
    flood->time[cell] = (uint16_t)time;
    flood->side[cell] = (uint8_t)side;
    flood->order[flood->count++] = (uint16_t)cell;
}

static void enter(Flood *flood, int from, int cell)
{
    int time = flood->time[from] + 1;
    if (flood->time[cell] == FLOOD_NEVER && flood->opens[cell] <= time &&
        board_is_open(flood->board, cell))
        flood_add(flood, cell, time, flood->side[from]);
}

/* Most steps are from floor to floor, and need none of board_next's care over edges and portals. */
void flood_spread(Flood *flood)
{
    static const int strides[DIRECTIONS] = {-BOARD_WIDTH_MAX, BOARD_WIDTH_MAX, -1, 1};
    const SnakeBoard *board = flood->board;
    for (int i = 0; i < flood->count && flood->count < flood->enough; i++) {
        int cell = flood->order[i], x = cell_x(cell), y = cell_y(cell);
        bool inner = x > 0 && y > 0 && x < board->width - 1 && y < board->height - 1;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int next = cell + strides[direction];
            if (!inner || board->tiles[next] != TILE_FLOOR)
                enter(flood, cell, board_next(board, cell, direction));
            else if (flood->time[next] == FLOOD_NEVER)
                enter(flood, cell, next);
        }
    }
}

void flood_from(Flood *flood, int cell, int time)
{
    flood_clear(flood);
    flood_add(flood, cell, time, 0);
    flood_spread(flood);
}
