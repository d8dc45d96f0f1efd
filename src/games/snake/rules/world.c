#include "world.h"

#include <assert.h>
#include <string.h>

void snake_hatch(SnakeWorld *world, int head, Direction heading)
{
    assert(world->snake_count < SNAKE_MAX);
    int who = world->snake_count++;
    Snake *snake = &world->snakes[who];
    *snake = (Snake){.head = head, .heading = heading};
    int cell = head;
    while (snake->length < START_LENGTH && board_is_open(&world->board, cell) &&
           !world->holds[cell]) {
        world->holds[cell] = segment_of(who, heading);
        snake->tail = cell;
        snake->length++;
        cell = board_next(&world->board, cell, direction_reverse(heading));
    }
    snake->growth = START_LENGTH - snake->length;
}

Direction snake_aim(const Snake *snake)
{
    return snake->queued ? snake->queue[snake->queued - 1] : snake->heading;
}

bool snake_turn(Snake *snake, Direction direction)
{
    Direction aim = snake_aim(snake);
    if (direction == aim || direction == direction_reverse(aim) || snake->queued == QUEUE_MAX)
        return false;
    snake->queue[snake->queued++] = direction;
    return true;
}

bool world_is_cut_off(const SnakeWorld *world, int cell)
{
    int owner = segment_owner(world, cell);
    for (int i = 0; owner >= 0 && i <= CUT_SEGMENTS; i++, cell = segment_next(world, cell))
        if (cell == world->snakes[owner].head)
            return true;
    return false;
}

bool world_is_at_guard(const SnakeWorld *world)
{
    return world->terms.guarded && !world->guard_caught && world->eaten >= world->terms.quota;
}

bool world_hedgehogs_stroll(const SnakeWorld *world)
{
    return world->terms.strolls && world->stalemate < TIRING_STEPS;
}

bool world_exit_is_open(const SnakeWorld *world)
{
    return world->board.exit != NO_CELL && world->eaten >= world->terms.quota &&
           !world_is_at_guard(world);
}

SnakeCrash snake_hazard(const SnakeWorld *world, int who, int cell)
{
    if (!board_is_open(&world->board, cell) ||
        (cell == world->board.exit && !world_exit_is_open(world)))
        return CRASH_WALL;
    if (world->holds[cell] == HOLDS_BAR)
        return CRASH_BAR;
    if (world->holds[cell] == HOLDS_BOSS)
        return CRASH_BOSS;
    if (world->holds[cell] == HOLDS_SNARE)
        return CRASH_SNARE;
    int owner = segment_owner(world, cell);
    if (owner < 0 || (cell == world->snakes[owner].tail && !world->snakes[owner].growth))
        return CRASH_NONE;
    return owner == who ? CRASH_SELF : CRASH_OTHER;
}

void snake_take_turn(Snake *snake)
{
    if (!snake->queued)
        return;
    snake->heading = snake->queue[0];
    memmove(snake->queue, snake->queue + 1, (size_t)--snake->queued * sizeof *snake->queue);
}

void snake_grow(Snake *snake, int segments)
{
    snake->growth = min_int(snake->growth + segments, GROWTH_MAX);
}

void snake_shed(SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    assert(snake->length > 1);
    int left = snake->tail;
    snake->tail = segment_next(world, left);
    snake->length--;
    world->holds[left] = HOLDS_NOTHING;
}

void snake_cut(SnakeWorld *world, int who, int cell)
{
    Snake *snake = &world->snakes[who];
    while (cell != snake->head && segment_owner(world, cell) == who)
        snake_shed(world, who);
    snake->smarts = SMART_STEPS;
}

void snake_retract(SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    int neck = snake->tail, shoulder = NO_CELL;
    for (int i = 2; i < snake->length; i++) {
        shoulder = neck;
        neck = segment_next(world, neck);
    }
    if (shoulder == NO_CELL || segment_direction(world, shoulder) != segment_direction(world, neck))
        return;
    world->holds[snake->head] = HOLDS_NOTHING;
    snake->head = neck;
    snake->bulges >>= 1;
    snake->length--;
    snake_grow(snake, 1);
}

void snake_move_tail(SnakeWorld *world, int who)
{
    Snake *snake = &world->snakes[who];
    world->holds[snake->head] = segment_of(who, snake->heading);
    snake->length++; /* by the head that is to come */
    if (snake->growth)
        snake->growth--;
    else
        snake_shed(world, who);
}

void snake_move_head(SnakeWorld *world, int who, int cell)
{
    Snake *snake = &world->snakes[who];
    snake->head = cell;
    world->holds[cell] = segment_of(who, snake->heading);
    if (snake->meal.points && snake->meal.cell != cell)
        snake->meal.age = min_int(snake->meal.age + 1, BOARD_CELLS);
    snake->smarts -= snake->smarts > 0;
    if (snake->flash.steps && --snake->flash.steps == 0)
        snake->flash = (CoilFlash){0};
    snake->bulges = snake->bulges << 1 | (snake->meal.points && !snake->meal.age);
}

void world_flood(const SnakeWorld *world, Flood *flood, int delay)
{
    flood_begin(flood, &world->board);
    for (int who = 0; who < world->snake_count; who++) {
        const Snake *snake = &world->snakes[who];
        int cell = snake->tail;
        for (int i = 1; i <= snake->length; i++, cell = segment_next(world, cell))
            flood->opens[cell] = (uint16_t)(i + snake->growth + delay);
    }
    for (const MovingBar *bar = world->bars; bar < world->bars + world->bar_count; bar++)
        for (int i = 0; i < bar->size; i++)
            flood->opens[bar_cell(bar, i)] = FLOOD_NEVER;
    for (int cell = 0; world->boss.kind && cell < cell_at(0, world->board.height); cell++)
        if (world->holds[cell] == HOLDS_BOSS || world->holds[cell] == HOLDS_SNARE)
            flood->opens[cell] = FLOOD_NEVER;
    if (world->board.exit != NO_CELL && !world_exit_is_open(world))
        flood->opens[world->board.exit] = FLOOD_NEVER;
}
