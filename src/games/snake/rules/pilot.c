#include "pilot.h"

#include <limits.h>

/* What a step is worth, in rising order of weight. */
enum { WORTH_STEP = 2, WORTH_WISH = 1 << 18, WORTH_ESCAPE = 1 << 20 };

int pilot_step(const SnakeWorld *world, int who, Direction direction)
{
    const Snake *snake = &world->snakes[who];
    int cell = board_next(&world->board, snake->head, direction);
    return direction == direction_reverse(snake->heading) || snake_hazard(world, who, cell)
               ? NO_CELL
               : cell;
}

/* A snake that can reach a cell its body has left can follow its own tail for ever. */
static bool can_escape(const SnakeWorld *world, const Flood *flood, int who)
{
    for (int i = 0; i < flood->count; i++)
        if (segment_owner(world, flood->order[i]) == who && !flood->side[flood->order[i]])
            return true;
    return false;
}

/* To the nearest fruit that the flood's first side gets to first. */
static int steps_to_fruit(const SnakeWorld *world, const Flood *flood, int otherwise)
{
    int steps = otherwise;
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        if (flood->time[fruit->cell] < steps && !flood->side[fruit->cell])
            steps = flood->time[fruit->cell];
    return steps;
}

static int steps_to_goal(const SnakeWorld *world, const Flood *flood)
{
    if (world->bonus_steps && flood->time[world->bonus] <= world->bonus_steps)
        return flood->time[world->bonus] - BOARD_CELLS; /* comes before any fruit */
    if (world_exit_is_open(world))
        return min_int(flood->time[world->board.exit], BOARD_CELLS);
    return steps_to_fruit(world, flood, BOARD_CELLS);
}

/* A way out that a moving wall is about to shut is none. */
static void foresee_bars(const SnakeWorld *world, Flood *flood)
{
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++) {
            int cell = board_beside(&world->board, bar_cell(bar, i), bar->direction);
            if (world->board.tiles[cell] == TILE_TRACK)
                flood->opens[cell] = FLOOD_NEVER;
        }
}

static int forage_worth(const SnakeWorld *world, Flood *flood, int cell, int wish, Rng *rng)
{
    flood_from(flood, cell, 1);
    bool can_leave = world_exit_is_open(world) && flood->time[world->board.exit] != FLOOD_NEVER;
    /* A short snake needs no way out of a large room: its tail soon clears the door. */
    int length = world->snakes[0].length + world->snakes[0].growth;
    bool roomy = 2 * flood->count > length * length;
    if (!can_leave && !roomy && !can_escape(world, flood, 0))
        return WORTH_STEP * flood->count;
    int steps = rng ? rng_int(rng, 0, DIRECTIONS) : steps_to_goal(world, flood);
    return WORTH_ESCAPE + (cell == wish ? WORTH_WISH : 0) - WORTH_STEP * steps;
}

Direction pilot_forage(const SnakeWorld *world, int wish, Rng *rng)
{
    Flood flood;
    /* On the way out it may eat, and in some mazes it grows without eating. */
    int creep = world->terms.creep ? world->snakes[0].length / world->terms.creep : 0;
    world_flood(world, &flood, world->terms.growth + creep);
    foresee_bars(world, &flood);
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, 0, direction);
        worth[direction] = cell == NO_CELL ? INT_MIN : forage_worth(world, &flood, cell, wish, rng);
    }
    return direction_of_most_worth(worth, world->snakes[0].heading);
}

/* Races the other snake from here to every cell. Ground won is also ground that it is denied,
 * which is what makes this cut in and close the door. */
static int duel_worth(const SnakeWorld *world, Flood *flood, int who, int cell,
                      const DuelManner *manner)
{
    bool contested = false;
    flood_clear(flood);
    flood_add(flood, cell, 1, 0);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int theirs = pilot_step(world, !who, direction);
        contested |= theirs == cell;
        if (theirs != NO_CELL)
            flood_add(flood, theirs, 1, 1);
    }
    flood_spread(flood);

    int own = 0, length = world->snakes[who].length;
    for (int i = 0; i < flood->count; i++)
        own += !flood->side[flood->order[i]];
    int worth = contested && length <= world->snakes[!who].length ? -2 * WORTH_ESCAPE : 0;
    if (!manner->blind && own < length && !can_escape(world, flood, who))
        return worth - WORTH_ESCAPE + own;
    return worth + manner->room * (2 * own - flood->count) -
           manner->charge * cell_distance(cell, world->snakes[!who].head) -
           manner->fruit * steps_to_fruit(world, flood, world->board.width);
}

Direction pilot_duel(const SnakeWorld *world, int who, DuelRival rival, Rng *rng)
{
    const Snake *snake = &world->snakes[who];
    const DuelManner *manner = &duel_manners[rival];
    Direction mirrored = direction_reverse(world->snakes[!who].heading);
    if (manner->mimics && pilot_step(world, who, mirrored) != NO_CELL)
        return mirrored;
    if (rng_chance(rng, manner->daydream) && pilot_step(world, who, snake->heading) != NO_CELL)
        return snake->heading;
    Flood flood;
    world_flood(world, &flood, 1);
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, who, direction);
        worth[direction] = cell == NO_CELL ? INT_MIN : duel_worth(world, &flood, who, cell, manner);
    }
    return direction_of_most_worth(worth, snake->heading);
}
