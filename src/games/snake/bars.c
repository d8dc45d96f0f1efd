/* Moving walls. They turn back from whatever is in their way, so they block but never crush. */
#include "world.h"

#define BAR_STEPS 5 /* of a snake, to one of theirs */

int bar_cell(const Bar *bar, int index)
{
    bool upright = bar->way == WAY_LEFT || bar->way == WAY_RIGHT;
    return bar->cell + (upright ? cell_at(0, index) : index);
}

static bool fits(const World *world, const Bar *bar, int spared)
{
    for (int i = 0; i < bar->size; i++) {
        int cell = bar_cell(bar, i);
        if (cell >= BOARD_CELLS || world->board.tiles[cell] != TILE_TRACK || world->holds[cell] ||
            cell == spared)
            return false;
    }
    return true;
}

static void mark(World *world, const Bar *bar, uint8_t holds)
{
    for (int i = 0; i < bar->size; i++)
        world->holds[bar_cell(bar, i)] = holds;
}

bool bar_place(World *world, const Bar *bar)
{
    if (!fits(world, bar, NO_CELL))
        return false;
    mark(world, bar, HOLDS_BAR);
    return true;
}

void bars_step(World *world)
{
    if (world->steps % BAR_STEPS)
        return;
    /* Nobody could dodge a wall that slid in right under their nose. */
    int nose = board_next(&world->board, world->snakes[0].head, world->snakes[0].heading);
    for (Bar *bar = world->bars; bar < world->bars + world->bar_count; bar++) {
        Bar moved = {board_beside(&world->board, bar->cell, bar->way), bar->size, bar->way};
        if (fits(world, &moved, nose)) {
            mark(world, bar, HOLDS_NOTHING);
            mark(world, &moved, HOLDS_BAR);
            *bar = moved;
        } else {
            bar->way = way_reverse(bar->way);
        }
    }
}
