#include "stalk.h"

#include <limits.h>

#include "../rules/boss.h"
#include "../rules/coil.h"
#include "../rules/food.h"
#include "../rules/pilot.h"

#define MARGIN 2 /* cells out from the prey, as a person would go */
#define BAIT_MARGIN 7

/* The ground that holds its nearest weak spot, or both poles. */
static bool find_marks(const SnakeWorld *world, CellPatch *prey)
{
    const SnakeBoss *boss = &world->boss;
    int head = world->snakes[0].head, nearest = boss->marks[0];
    for (int i = 1; i < boss->mark_count; i++)
        if (cell_distance(head, boss->marks[i]) < cell_distance(head, nearest))
            nearest = boss->marks[i];
    *prey = patch_of(nearest);
    if (lairs[boss->kind].weakness == WEAK_POLES)
        *prey = (CellPatch){boss->marks[0], cell_x(boss->marks[1]) - cell_x(boss->marks[0]) + 1,
                            cell_y(boss->marks[1]) - cell_y(boss->marks[0]) + 1};
    return boss->mark_count;
}

static bool find_weak_spot(const SnakeWorld *world, CellPatch *prey)
{
    const SnakeBoss *boss = &world->boss;
    BossWeakness weakness = lairs[boss->kind].weakness;
    if (weakness == WEAK_ICE)
        *prey = patch_of(cell_at(world->board.width / 2, world->board.height / 2));
    else if (boss_turn(boss).act == ACT_TUNNEL)
        *prey = patch_of(boss_middle(boss->cell));
    else if (weakness == WEAK_BODY || weakness == WEAK_MOUND)
        *prey = boss_patch(boss_is_solid(boss) ? boss->cell : boss->target);
    else
        return find_marks(world, prey);
    return true;
}

/* A guard, or a bunch of fruit, unless growing all the time could shut it in its own ring. */
static bool find_prey(const SnakeWorld *world, CellPatch *prey)
{
    const SnakeBoss *boss = &world->boss;
    if (!world_is_at_guard(world)) {
        const Fruit *bunch = food_bunch(world, prey);
        return bunch && bunch->fresh && !world->bonus_steps && !world->terms.creep;
    }
    if (boss->health)
        return find_weak_spot(world, prey);
    *prey = patch_of(world->hedgehogs[0]);
    return world->hedgehog_count;
}

/* Once there is a hole, the snake is the bait, and keeps too wide of it to close another ring. */
static int margin_of(const SnakeWorld *world)
{
    if (set_count(&world->boss.hole))
        return BAIT_MARGIN;
    return world_is_at_guard(world) && !world->boss.mark_count ? MARGIN : 1;
}

int stalk_step(const SnakeWorld *world)
{
    const Snake *snake = &world->snakes[0];
    int margin = margin_of(world);
    CellPatch prey;
    if (!find_prey(world, &prey) ||
        snake->length + snake->growth < coil_lap(prey, min_int(margin, MARGIN)))
        return NO_CELL;
    if (!world_is_at_guard(world) && patch_distance(prey, snake->head) > MARGIN)
        return NO_CELL; /* the way there may lead round walls */
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, 0, direction);
        worth[direction] =
            cell == NO_CELL ? INT_MIN : coil_orbit_worth(prey, margin, snake->head, cell);
    }
    return pilot_step(world, 0, direction_of_most_worth(worth, snake->heading));
}
