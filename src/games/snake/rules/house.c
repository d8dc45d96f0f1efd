#include "house.h"

#include <limits.h>

#define CUT_AHEAD 3      /* cells in front of its prey that a hunter makes for */
#define HUNTING_LENGTH 7 /* a shorter snake has too little body to cut with */
#define DASH_RUN (2 * DASH_STEPS + 1)
#define WORTH_STEP 4
#define WORTH_TRAP 1000

/* clang-format off */
const HouseBot house_bots[SNAKE_MAX] = {
    /*                                   prey          range gold caution foresight daydreams dashes */
    {"Noodle", "just likes fruit",       PREY_NONE,     0,   10,   4,     20,        2,        0},
    {"Fang",   "hunts whoever is near",  PREY_NEAREST,  7,    8,   3,     24,        2,       20},
    {"Dozy",   "is half asleep",         PREY_NONE,     0,    4,   1,      8,       20,        0},
    {"Midas",  "drops all for gold",     PREY_NONE,     0,   60,   3,     20,        3,       15},
    {"Robin",  "robs the leader",        PREY_LEADER,  12,    8,   3,     24,        2,       10},
    {"Zip",    "dashes everywhere",      PREY_NEAREST,  3,   20,   2,     14,        5,       50},
    {"Wisp",   "keeps out of trouble",   PREY_NONE,     0,    6,   8,     32,        2,        0},
    {"Gulp",   "eats, and never looks",  PREY_NONE,     0,   14,   1,      4,        6,        0},
};
/* clang-format on */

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

static int find_goal(const Melee *melee, const SnakeDriver *driver)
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

static int clear_run(const Melee *melee, const SnakeDriver *driver, Direction direction)
{
    const Snake *own = &melee->world.snakes[driver->who];
    int run = 0;
    for (int cell = own->head; run < DASH_RUN; run++) {
        cell = board_next(&melee->world.board, cell, direction);
        if (melee_hazard(melee, driver->who, cell))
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
    return (direction == own->heading) - WORTH_STEP * steps;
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
    SnakeCrash ahead =
        melee_hazard(melee, driver->who, board_next(&world->board, own->head, own->heading));
    if (whim < driver->bot->daydreams && ahead != CRASH_WALL && ahead != CRASH_SELF)
        return (HouseChoice){own->heading, false};

    bool dawdles = rng_int(driver->rng, 0, 99) < driver->dawdles && !contests[melee->twist].hunted;
    int goal = dawdles ? NO_CELL : find_goal(melee, driver);
    Direction direction = choose(melee, driver, flood, goal);
    if (goal == NO_CELL || 99 - whim >= driver->bot->dashes)
        return (HouseChoice){direction, false};
    int ahead_by = direction_dx(direction) * (cell_x(goal) - cell_x(own->head)) +
                   direction_dy(direction) * (cell_y(goal) - cell_y(own->head));
    return (HouseChoice){direction,
                         ahead_by > DASH_STEPS && clear_run(melee, driver, direction) == DASH_RUN};
}
