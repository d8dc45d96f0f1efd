#include "aims.h"

#include <limits.h>

#include "clinch.h"

#define CUT_AHEAD 3      /* cells in front of its prey that a hunter makes for */
#define HUNTING_LENGTH 7 /* a shorter snake has too little body to cut with */
#define COILING_LENGTH 12

static bool is_prey(const Melee *melee, Prey prey, int who)
{
    const Contender *contender = &melee->contenders[who];
    return contender->life == LIFE_MOVING &&
           (prey == PREY_NEAREST || (prey == PREY_PEOPLE && contender->person) ||
            (prey == PREY_LEADER && melee_place(melee, who) == 1));
}

/* The nearest cell from which to cut across some prey, or NO_CELL. */
static int find_ambush(const Melee *melee, const SnakeDriver *driver)
{
    const Snake *own = &melee->world.snakes[driver->who];
    const SnakeWorld *world = &melee->world;
    bool hunted = contests[melee->twist].hunted && !melee->contenders[driver->who].person;
    Prey prey = hunted ? PREY_PEOPLE : driver->bot->prey;
    int best = NO_CELL, nearest = hunted ? INT_MAX : driver->bot->range;
    if (!prey || own->length < HUNTING_LENGTH)
        return NO_CELL;
    for (int who = 0; who < SNAKE_MAX; who++) {
        if (who == driver->who || !is_prey(melee, prey, who))
            continue;
        int cell = world->snakes[who].head;
        for (int i = 0; i < CUT_AHEAD; i++)
            cell = board_next(&world->board, cell, world->snakes[who].heading);
        if (cell_distance(own->head, cell) < nearest) {
            nearest = cell_distance(own->head, cell);
            best = cell;
        }
    }
    return best;
}

int aims_goal(const Melee *melee, const SnakeDriver *driver)
{
    const Snake *own = &melee->world.snakes[driver->who];
    const SnakeWorld *world = &melee->world;
    if (world->bonus_steps &&
        (!world->fruit_count || cell_distance(own->head, world->bonus) < driver->bot->gold_range))
        return world->bonus;
    int best = find_ambush(melee, driver), nearest = best == NO_CELL ? INT_MAX : 2;
    for (const Fruit *fruit = world->fruits; fruit < world->fruits + world->fruit_count; fruit++)
        if (cell_distance(own->head, fruit->cell) < nearest) {
            nearest = cell_distance(own->head, fruit->cell);
            best = fruit->cell;
        }
    return best;
}

/* With nobody to fight, a fruit is worth a coil for its own sake. */
static bool is_worth_a_shock(const Melee *melee, int who, int cell)
{
    if (contests[melee->twist].snakes == 1)
        return true;
    for (int other = 0; other < SNAKE_MAX; other++)
        if (other != who && melee->world.snakes[other].length > START_LENGTH &&
            cell_distance(melee->world.snakes[other].head, cell) <= 2 * SHOCK_REACH)
            return true;
    return false;
}

/* A ring round it must keep off walls and other snakes. */
static bool can_ring(const SnakeWorld *world, int who, int cell)
{
    if (board_is_rim(&world->board, cell))
        return false;
    CellPatch ring = {cell - cell_at(1, 1), 3, 3};
    for (int i = 0; i < ring.width * ring.height; i++) {
        int at = patch_cell(ring, i), owner = segment_owner(world, at);
        if (!board_is_open(&world->board, at) || (owner >= 0 && owner != who))
            return false;
    }
    return true;
}

int aims_catch(const Melee *melee, const SnakeDriver *driver)
{
    const SnakeWorld *world = &melee->world;
    const Snake *own = &world->snakes[driver->who];
    int best = NO_CELL, nearest = own->length >= COILING_LENGTH ? driver->bot->coils : 0;
    for (int i = 0; i < world->hedgehog_count + world->fruit_count; i++) {
        bool hedgehog = i < world->hedgehog_count;
        int cell = hedgehog ? world->hedgehogs[i] : world->fruits[i - world->hedgehog_count].cell;
        if (!hedgehog && fruit_is_scrap(&world->fruits[i - world->hedgehog_count]))
            continue;
        int away = patch_distance(patch_of(cell), own->head) * (hedgehog ? 1 : 2);
        if (away < nearest && can_ring(world, driver->who, cell) &&
            (hedgehog || !driver->bot->prey || is_worth_a_shock(melee, driver->who, cell))) {
            nearest = away;
            best = cell;
        }
    }
    return best;
}
