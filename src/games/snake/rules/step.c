#include "step.h"

#include "bars.h"
#include "boss.h"
#include "coil.h"
#include "food.h"
#include "hedgehog.h"
#include "hunt.h"
#include "pilot.h"
#include "siege.h"

/* Settles what depends on both snakes' steps. Head to head, the longer one wins. */
static SnakeCrash clash(const SnakeWorld *world, int who, const int *to)
{
    const Snake *snake = &world->snakes[who], *other = &world->snakes[!who];
    if (to[who] == other->head && to[!who] == snake->head)
        return snake->length > other->length ? CRASH_NONE : CRASH_HEAD_ON;
    if (snake->crash)
        return snake->crash;
    if (to[who] == to[!who])
        return snake->length > other->length ? CRASH_NONE : CRASH_HEAD_ON;
    bool tail_stays = world->holds[to[!who]] == HOLDS_FRUIT;
    return to[who] == other->tail && tail_stays ? CRASH_OTHER : CRASH_NONE;
}

static bool find_crashes(SnakeWorld *world, const int *to)
{
    bool any = false;
    for (int who = 0; who < world->snake_count; who++) {
        Snake *snake = &world->snakes[who];
        snake->crash = snake_hazard(world, who, to[who]);
        if (world->snake_count > 1)
            snake->crash = clash(world, who, to);
        any |= snake->crash != CRASH_NONE;
    }
    return any;
}

/* All tails go before any head, so that the cell a tail is leaving is free. */
static bool move_snakes(SnakeWorld *world, const int *to)
{
    bool meal = false;
    for (int who = 0; who < world->snake_count; who++) {
        hedgehog_bump(world, who, to[who]);
        meal |= food_eat(world, who, to[who], 1);
        snake_move_tail(world, who);
    }
    for (int who = 0; who < world->snake_count; who++) {
        snake_move_head(world, who, to[who]);
        if (world->terms.creep && world->steps % world->terms.creep == 0)
            snake_grow(&world->snakes[who], 1);
    }
    return meal;
}

/* A snake that balks stays where it is, and forgets any turn that would have made it crash. */
static bool balk(SnakeWorld *world, int to)
{
    Snake *snake = &world->snakes[0];
    if (world->balks >= world->terms.patience || !snake_hazard(world, 0, to))
        return false;
    world->balks++;
    snake->heading = segment_direction(world, snake->head);
    return true;
}

static void step(SnakeWorld *world)
{
    if (world->terms.rival && world->snake_count > 1)
        snake_turn(&world->snakes[1], pilot_duel(world, 1, world->terms.rival, &world->rng));
    int to[SNAKE_MAX] = {0};
    for (int who = 0; who < world->snake_count; who++) {
        Snake *snake = &world->snakes[who];
        snake_take_turn(snake);
        coil_glance(world, who);
        to[who] = board_next(&world->board, snake->head, snake->heading);
    }
    bool balked = balk(world, to[0]);
    if (!balked && find_crashes(world, to)) {
        world->ending = ENDING_CRASH;
        return;
    }
    world->age = min_int(world->age + !world->boss.kind, AGE_MAX);
    if (balked)
        return;
    world->balks = 0;
    world->steps = (world->steps + 1) % STEP_CYCLE;
    CellPatch bunch, left;
    bool bunched = food_bunch(world, &bunch);
    bool meal = move_snakes(world, to);
    meal |= hunt_squeeze(world);
    if (bunched && !food_bunch(world, &left))
        food_drop_bunch(world, bunch);
    boss_step(world);
    hedgehog_step(world);
    food_step(world, meal);
    hunt_stock(world, meal);
    bars_step(world);
    if (world->snake_count > 1 || (world_is_at_guard(world) && !world->boss.kind))
        world->stalemate = min_int(world->stalemate + 1, AGE_MAX);
    siege_step(world);
    if (to[0] == world->board.exit)
        world->ending = ENDING_EXIT;
    else if (!world->fruit_count && world->snake_count == 1 && world->board.exit == NO_CELL)
        world->ending = ENDING_FULL;
}

void world_tick(SnakeWorld *world)
{
    if (world->ending || ++world->timer < world->terms.period)
        return;
    world->timer = 0;
    step(world);
}
