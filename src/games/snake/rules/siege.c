#include "siege.h"

#include "food.h"

/* How many will have closed in so many steps. */
static int rings_after(const SnakeWorld *world, int steps)
{
    int late = world->stalemate + steps - SIEGE_FIRST_STEP;
    return world->snake_count == DUELLISTS && late >= 0 ? 1 + late / SIEGE_RING_STEPS : 0;
}

static bool is_within(const SnakeBoard *board, int cell, int rings)
{
    int x = cell_x(cell), y = cell_y(cell);
    int depth = min_int(min_int(x, board->width - 1 - x), min_int(y, board->height - 1 - y));
    return rings && depth <= rings && board_is_open(board, cell);
}

bool siege_is_near(const SnakeWorld *world)
{
    return rings_after(world, SIEGE_WARNING_STEPS) > rings_after(world, 0);
}

bool siege_threatens(const SnakeWorld *world, int cell)
{
    return is_within(&world->board, cell, rings_after(world, SIEGE_WARNING_STEPS));
}

void siege_foresee(const SnakeWorld *world, Flood *flood)
{
    int rings = rings_after(world, SIEGE_WARNING_STEPS);
    for (int cell = 0; rings && cell < cell_at(0, world->board.height); cell++)
        if (is_within(&world->board, cell, rings))
            flood->opens[cell] = FLOOD_NEVER;
}

void siege_step(SnakeWorld *world)
{
    int rings = rings_after(world, 0), fruits = world->fruit_count;
    for (int cell = 0; rings && cell < cell_at(0, world->board.height); cell++) {
        if (!is_within(&world->board, cell, rings))
            continue;
        if (world->holds[cell] == HOLDS_FRUIT)
            food_remove_fruit(world, food_fruit_at(world, cell));
        else if (world->holds[cell] == HOLDS_BONUS)
            food_remove_bonus(world);
        if (!world->holds[cell])
            world->board.tiles[cell] = TILE_WALL;
    }
    if (world->fruit_count < fruits)
        food_sow(world);
}
