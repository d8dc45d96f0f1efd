#include "stalk.h"

#include <limits.h>

#include "../rules/boss.h"
#include "../rules/coil.h"
#include "../rules/pilot.h"

#define MARGIN 2 /* cells out from the prey, as a person would go */

/* Such a boss would cut a ring before it closed. */
static bool is_attacking(const SnakeBoss *boss)
{
    BossAct act = boss_turn(boss).act;
    return act == ACT_AIM || act == ACT_CHARGE || act == ACT_BURN;
}

int stalk_step(const SnakeWorld *world)
{
    const SnakeBoss *boss = &world->boss;
    const Snake *snake = &world->snakes[0];
    if (!world_is_at_guard(world) || (!boss->health && !world->hedgehog_count))
        return NO_CELL;
    CellPatch prey = boss->health ? boss_patch(boss_is_solid(boss) ? boss->cell : boss->target)
                                  : patch_of(world->hedgehogs[0]);
    if (snake->length + snake->growth < coil_lap(prey, MARGIN) || is_attacking(boss))
        return NO_CELL;
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = pilot_step(world, 0, direction);
        worth[direction] =
            cell == NO_CELL ? INT_MIN : coil_orbit_worth(prey, MARGIN, snake->head, cell);
    }
    return pilot_step(world, 0, direction_of_most_worth(worth, snake->heading));
}
