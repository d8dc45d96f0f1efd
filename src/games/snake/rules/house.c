#include "house.h"

#include <limits.h>

#include "aims.h"
#include "coil.h"

#define DASH_RUN (2 * DASH_STEPS + 1)
#define WORTH_STEP 4
#define WORTH_TRAP 1000
#define WORTH_FAIRNESS 900 /* but it will not walk into a dead end to be fair */
#define FAIR_CELLS 3       /* ahead of a person, which is half a second */

/* clang-format off */
const HouseBot house_bots[SNAKE_MAX] = {
    /*                                   prey          range gold caution foresight daydreams dashes coils */
    {"Noodle", "just likes fruit",       PREY_NONE,     0,   10,   6,     32,        3,        0,     3},
    {"Fang",   "hunts whoever is near",  PREY_NEAREST,  7,    8,   4,     32,        2,       10,     5},
    {"Dozy",   "is half asleep",         PREY_NONE,     0,    4,   3,     20,       20,        0,     0},
    {"Midas",  "drops all for gold",     PREY_NONE,     0,   60,   6,     32,        3,       10,     3},
    {"Robin",  "robs the leader",        PREY_LEADER,  12,    8,   4,     32,        2,        5,     4},
    {"Zip",    "dashes everywhere",      PREY_NEAREST,  3,   20,   4,     24,        5,       40,     4},
    {"Wisp",   "is wary, but coils",     PREY_NONE,     0,    6,   8,     40,        2,        0,     5},
    {"Gulp",   "eats, and never looks",  PREY_NONE,     0,   14,   3,     12,       12,        0,     3},
};
/* clang-format on */

/* The cell alongside that leads best round a catch. */
static int step_round(const Melee *melee, const SnakeDriver *driver, int quarry)
{
    const Snake *own = &melee->world.snakes[driver->who];
    int worth[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = board_next(&melee->world.board, own->head, direction);
        worth[direction] = melee_hazard(melee, driver->who, cell)
                               ? INT_MIN
                               : coil_orbit_worth(patch_of(quarry), 1, own->head, cell);
    }
    return board_next(&melee->world.board, own->head, direction_of_most_worth(worth, own->heading));
}

/* 2 for each head that is going to the cell, and 1 for each that could. */
static int threat_at(const Melee *melee, int who, int cell)
{
    int threat = 0;
    for (int other = 0; other < SNAKE_MAX; other++) {
        const Snake *snake = &melee->world.snakes[other];
        if (other != who && melee->contenders[other].life == LIFE_MOVING &&
            cell_distance(snake->head, cell) == 1)
            threat += 1 + (board_beside(&melee->world.board, snake->head, snake->heading) == cell);
    }
    return threat;
}

/* Whether a person is about to get to the cell, going straight on, or could turn into it. */
static bool is_under_a_nose(const Melee *melee, int who, int cell)
{
    const SnakeBoard *board = &melee->world.board;
    for (int other = 0; other < SNAKE_MAX; other++) {
        const Snake *snake = &melee->world.snakes[other];
        if (other == who || !melee->contenders[other].person || !snake->length)
            continue;
        if (cell_distance(snake->head, cell) == 1)
            return true;
        for (int i = 0, at = snake->head; i < FAIR_CELLS && board_is_open(board, at); i++)
            if ((at = board_next(board, at, snake->heading)) == cell)
                return true;
    }
    return false;
}

static bool is_unfair(const Melee *melee, const SnakeDriver *driver, int cell)
{
    return driver->fair && is_under_a_nose(melee, driver->who, cell);
}

static int clear_run(const Melee *melee, const SnakeDriver *driver, Direction direction)
{
    const Snake *own = &melee->world.snakes[driver->who];
    int run = 0;
    for (int cell = own->head; run < DASH_RUN; run++) {
        cell = board_next(&melee->world.board, cell, direction);
        if (melee_hazard(melee, driver->who, cell) || is_unfair(melee, driver, cell))
            break;
    }
    return run;
}

static int worth_of(const Melee *melee, const SnakeDriver *driver, Direction direction, int goal)
{
    const Snake *own = &melee->world.snakes[driver->who];
    int cell = board_next(&melee->world.board, own->head, direction);
    if (direction == direction_reverse(own->heading) || melee_hazard(melee, driver->who, cell))
        return INT_MIN;
    int steps =
        goal == NO_CELL ? -clear_run(melee, driver, direction) / 2 : cell_distance(cell, goal);
    steps += driver->bot->caution * threat_at(melee, driver->who, cell);
    return (direction == own->heading) - WORTH_STEP * steps -
           WORTH_FAIRNESS * is_unfair(melee, driver, cell);
}

/* Searching for dead ends is what costs, so the best step is tried first, and is usually fine. */
static Direction choose(const Melee *melee, const SnakeDriver *driver, Flood *flood, int goal)
{
    const Snake *own = &melee->world.snakes[driver->who];
    int worth[DIRECTIONS];
    bool searched[DIRECTIONS] = {false};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        worth[direction] = worth_of(melee, driver, direction, goal);
    flood->enough = min_int(driver->bot->foresight, own->length + own->growth);
    for (;;) {
        Direction best = direction_of_most_worth(worth, own->heading);
        if (searched[best] || worth[best] == INT_MIN)
            return best;
        searched[best] = true;
        flood_from(flood, board_next(&melee->world.board, own->head, best), 1);
        worth[best] -= WORTH_TRAP * max_int(flood->enough - flood->count, 0);
    }
}

HouseChoice house_steer(const Melee *melee, const SnakeDriver *driver, Flood *flood)
{
    const Snake *own = &melee->world.snakes[driver->who];
    const SnakeWorld *world = &melee->world;
    int whim = rng_int(driver->rng, 0, 99);
    int ahead = board_next(&world->board, own->head, own->heading);
    if (whim < driver->bot->daydreams && melee_hazard(melee, driver->who, ahead) == CRASH_OTHER &&
        world_is_cut_off(world, ahead))
        return (HouseChoice){own->heading, false};

    bool dawdles = rng_int(driver->rng, 0, 99) < driver->dawdles && !contests[melee->twist].hunted;
    int quarry = aims_catch(melee, driver);
    if (quarry != NO_CELL && (!dawdles || patch_distance(patch_of(quarry), own->head) == 1))
        return (HouseChoice){choose(melee, driver, flood, step_round(melee, driver, quarry)),
                             false};
    int goal = dawdles ? NO_CELL : aims_goal(melee, driver);
    Direction direction = choose(melee, driver, flood, goal);
    if (goal == NO_CELL || 99 - whim >= driver->bot->dashes)
        return (HouseChoice){direction, false};
    int ahead_by = direction_dx(direction) * (cell_x(goal) - cell_x(own->head)) +
                   direction_dy(direction) * (cell_y(goal) - cell_y(own->head));
    return (HouseChoice){direction,
                         ahead_by > DASH_STEPS && clear_run(melee, driver, direction) == DASH_RUN};
}
