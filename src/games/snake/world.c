/* How snakes move, and what stops them. */
#include "world.h"

#include <string.h>

#include "pilot.h"

void snake_hatch(World *world, int head, Way heading)
{
    int who = world->snake_count++;
    Snake *snake = &world->snakes[who];
    *snake = (Snake){.head = head, .heading = heading};
    int cell = head;
    while (snake->length < START_LENGTH && board_is_open(&world->board, cell) &&
           !world->holds[cell]) {
        world->holds[cell] = segment_of(who, heading);
        snake->tail = cell;
        snake->length++;
        cell = board_next(&world->board, cell, way_reverse(heading));
    }
    snake->growth = START_LENGTH - snake->length;
}

Way snake_aim(const Snake *snake)
{
    return snake->queued ? snake->queue[snake->queued - 1] : snake->heading;
}

bool snake_turn(Snake *snake, Way way)
{
    Way aim = snake_aim(snake);
    if (way == aim || way == way_reverse(aim) || snake->queued == QUEUE_MAX)
        return false;
    snake->queue[snake->queued++] = way;
    return true;
}

bool snake_exit_is_open(const World *world)
{
    return world->board.exit != NO_CELL && world->eaten >= world->terms.quota;
}

Crash snake_hazard(const World *world, int who, int cell)
{
    if (!board_is_open(&world->board, cell) ||
        (cell == world->board.exit && !snake_exit_is_open(world)))
        return CRASH_WALL;
    if (world->holds[cell] == HOLDS_BAR)
        return CRASH_BAR;
    int owner = segment_owner(world, cell);
    if (owner < 0 || (cell == world->snakes[owner].tail && !world->snakes[owner].growth))
        return CRASH_NONE;
    return owner == who ? CRASH_SELF : CRASH_OTHER;
}

static void take_turn(Snake *snake)
{
    if (!snake->queued)
        return;
    snake->heading = snake->queue[0];
    memmove(snake->queue, snake->queue + 1, (size_t)--snake->queued * sizeof *snake->queue);
}

/* Settles what depends on both snakes' steps. Head to head, the longer one wins. */
static Crash clash(const World *world, int who, const int *to)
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

static bool find_crashes(World *world, const int *to)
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

static void move_tail(World *world, Snake *snake)
{
    if (snake->growth) {
        snake->growth--;
        snake->length++;
        return;
    }
    int left = snake->tail;
    snake->tail = segment_next(world, left);
    world->holds[left] = HOLDS_NOTHING;
}

/* All tails go before any head, so that the cell a tail is leaving is free. */
static bool move_snakes(World *world, const int *to)
{
    bool meal = false;
    for (int who = 0; who < world->snake_count; who++) {
        Snake *snake = &world->snakes[who];
        meal |= food_eat(world, who, to[who]);
        world->holds[snake->head] = segment_of(who, snake->heading);
        move_tail(world, snake);
    }
    for (int who = 0; who < world->snake_count; who++) {
        Snake *snake = &world->snakes[who];
        snake->head = to[who];
        world->holds[snake->head] = segment_of(who, snake->heading);
        if (world->terms.creep && world->steps % world->terms.creep == 0)
            snake->growth = min_int(snake->growth + 1, GROWTH_MAX);
    }
    return meal;
}

static void step(World *world)
{
    if (world->terms.rival && world->snake_count > 1)
        snake_turn(&world->snakes[1], pilot_duel(world, 1, world->terms.rival, &world->rng));
    int to[SNAKE_MAX] = {0};
    for (int who = 0; who < world->snake_count; who++) {
        Snake *snake = &world->snakes[who];
        take_turn(snake);
        to[who] = board_next(&world->board, snake->head, snake->heading);
    }
    if (find_crashes(world, to)) {
        world->ending = ENDING_CRASH;
        return;
    }
    world->steps = (world->steps + 1) % STEP_CYCLE;
    food_step(world, move_snakes(world, to));
    bars_step(world);
    if (to[0] == world->board.exit)
        world->ending = ENDING_EXIT;
    else if (!world->fruit_count && world->snake_count == 1 && world->board.exit == NO_CELL)
        world->ending = ENDING_FULL;
}

void snake_tick(World *world)
{
    if (world->ending || ++world->timer < world->terms.period)
        return;
    world->timer = 0;
    step(world);
}

void snake_flood(const World *world, Flood *flood, int delay)
{
    flood_begin(flood, &world->board);
    for (int who = 0; who < world->snake_count; who++) {
        const Snake *snake = &world->snakes[who];
        int cell = snake->tail;
        for (int i = 1; i <= snake->length; i++, cell = segment_next(world, cell))
            flood->opens[cell] = (uint16_t)(i + snake->growth + delay);
    }
    for (const Bar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++)
            flood->opens[bar_cell(bar, i)] = FLOOD_NEVER;
    if (world->board.exit != NO_CELL && !snake_exit_is_open(world))
        flood->opens[world->board.exit] = FLOOD_NEVER;
}
