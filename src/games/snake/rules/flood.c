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

void flood_spread(Flood *flood)
{
    for (int i = 0; i < flood->count && flood->count < flood->enough; i++) {
        int cell = flood->order[i], time = flood->time[cell] + 1;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            int next = board_next(flood->board, cell, direction);
            if (flood->opens[next] <= time && board_is_open(flood->board, next))
                flood_add(flood, next, time, flood->side[cell]);
        }
    }
}

void flood_from(Flood *flood, int cell, int time)
{
    flood_clear(flood);
    flood_add(flood, cell, time, 0);
    flood_spread(flood);
}
