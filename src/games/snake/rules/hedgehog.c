#include "hedgehog.h"

#include "coil.h"
#include "terrain.h"

#define PLACE_TRIES 40
#define STROLL_STEPS 5 /* of the snake, to one of a hedgehog */

static bool has_room(const SnakeWorld *world, int cell, int room)
{
    if (!board_has_floor(&world->board, patch_of(cell), room))
        return false;
    for (const Snake *snake = world->snakes; snake < world->snakes + world->snake_count; snake++)
        if (snake->length && patch_distance(patch_of(cell), snake->head) <= HEDGEHOG_ROOM)
            return false;
    return !world->holds[cell];
}

/* It hopes for a cell more than it needs, so that a wide turn does not end in a wall, and in
 * a lesson for two. */
void hedgehog_add(SnakeWorld *world)
{
    const SnakeBoard *board = &world->board;
    for (int tries = 0; tries < PLACE_TRIES && world->hedgehog_count < HEDGEHOG_MAX; tries++) {
        int room = HEDGEHOG_ROOM + (tries < PLACE_TRIES / 2) * (1 + coil_is_lesson(world));
        if (min_int(board->width, board->height) <= 2 * room)
            return;
        int x = rng_int(&world->rng, room, board->width - 1 - room);
        int cell = cell_at(x, rng_int(&world->rng, room, board->height - 1 - room));
        if (has_room(world, cell, room)) {
            world->holds[cell] = HOLDS_HEDGEHOG;
            world->hedgehogs[world->hedgehog_count++] = cell;
            return;
        }
    }
}

void hedgehog_remove(SnakeWorld *world, int cell)
{
    world->holds[cell] = HOLDS_NOTHING;
    for (int i = 0; i < world->hedgehog_count; i++)
        if (world->hedgehogs[i] == cell)
            world->hedgehogs[i] = world->hedgehogs[--world->hedgehog_count];
}

void hedgehog_bump(SnakeWorld *world, int who, int cell)
{
    if (world->holds[cell] != HOLDS_HEDGEHOG)
        return;
    hedgehog_remove(world, cell);
    hedgehog_add(world);
    world->snakes[who].smarts = SMART_STEPS;
}

Direction hedgehog_way(const SnakeWorld *world)
{
    return world_hedgehogs_stroll(world) && world->steps >= STEP_CYCLE / 2 ? DIR_LEFT : DIR_RIGHT;
}

void hedgehog_step(SnakeWorld *world)
{
    if (!world_hedgehogs_stroll(world) || world->steps % STROLL_STEPS)
        return;
    for (int *cell = world->hedgehogs; cell < world->hedgehogs + world->hedgehog_count; cell++) {
        int next = board_beside(&world->board, *cell, hedgehog_way(world));
        if (!has_room(world, next, HEDGEHOG_ROOM))
            continue;
        world->holds[*cell] = HOLDS_NOTHING;
        world->holds[next] = HOLDS_HEDGEHOG;
        *cell = next;
    }
}
