#include "bars.h"

#define BAR_STEPS 5 /* of a snake, to one of theirs */

static bool fits(const SnakeWorld *world, const MovingBar *bar, int spared)
{
    for (int i = 0; i < bar->size; i++) {
        int cell = bar_cell(bar, i);
        if (cell >= BOARD_CELLS || world->board.tiles[cell] != TILE_TRACK || world->holds[cell] ||
            cell == spared)
            return false;
    }
    return true;
}

static void mark(SnakeWorld *world, const MovingBar *bar, uint8_t holds)
{
    for (int i = 0; i < bar->size; i++)
        world->holds[bar_cell(bar, i)] = holds;
}

bool bar_place(SnakeWorld *world, const MovingBar *bar)
{
    if (!fits(world, bar, NO_CELL))
        return false;
    mark(world, bar, HOLDS_BAR);
    return true;
}

void bars_step(SnakeWorld *world)
{
    if (world->steps % BAR_STEPS)
        return;
    /* Nobody could dodge a wall that slid in right under their nose. */
    int nose = board_next(&world->board, world->snakes[0].head, world->snakes[0].heading);
    for (MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++) {
        MovingBar moved = {board_beside(&world->board, bar->cell, bar->direction), bar->size,
                           bar->direction};
        if (fits(world, &moved, nose)) {
            mark(world, bar, HOLDS_NOTHING);
            mark(world, &moved, HOLDS_BAR);
            *bar = moved;
        } else {
            bar->direction = direction_reverse(bar->direction);
        }
    }
}
