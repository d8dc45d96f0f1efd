#include "stalk.h"

#include <limits.h>

#include "../rules/boss.h"
#include "../rules/coil.h"
#include "../rules/food.h"
#include "../rules/pilot.h"

#define MARGIN 2 /* cells out from the prey, as a person would go */

/* Such a boss would cut a ring before it closed. */
static bool is_attacking(const SnakeBoss *boss)
{
    BossAct act = boss_turn(boss).act;
    return act == ACT_AIM || act == ACT_CHARGE || act == ACT_BURN;
}

/* A guard, or a bunch of fruit, unless growing all the time could shut it in its own ring. */
static bool find_prey(const SnakeWorld *world, CellPatch *prey)
{
    const SnakeBoss *boss = &world->boss;
    if (!world_is_at_guard(world))
        return food_bunch(world, prey) && world->fruits[0].fresh && !world->bonus_steps &&
               !world->terms.creep;
    *prey = boss->health ? boss_patch(boss_is_solid(boss) ? boss->cell : boss->target)
                         : patch_of(world->hedgehogs[0]);
    return (boss->health || world->hedgehog_count) && !is_attacking(boss);
}

int stalk_step(const SnakeWorld *world)
{
    const Snake *snake = &world->snakes[0];
    int margin = world_is_at_guard(world) ? MARGIN : 1;
    CellPatch prey;
    if (!find_prey(world, &prey) || snake->length + snake->growth < coil_lap(prey, margin))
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
