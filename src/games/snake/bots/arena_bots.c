#include "arena_bots.h"

#include "../rules/house.h"
#include "bots.h"

#define LOST_TICKS (TICK_RATE / 2)

static const HouseBot expert = {
    .prey = PREY_NEAREST, .range = 4, .gold_range = 24, .caution = 8, .foresight = 48, .coils = 10};
static const HouseBot human = {.prey = PREY_NEAREST,
                               .gold_range = 16,
                               .caution = 2,
                               .foresight = 12,
                               .daydreams = 10,
                               .coils = 8};
static const HouseBot grazer = {.gold_range = 24, .caution = 8, .foresight = 48};
static const HouseBot greedy = {.foresight = 48};

/* Forgets the turns that have come, and any so old that it must have been lost. */
static void forget_turns(const SnakeArena *arena, int seat, ArenaMind *mind)
{
    int kept = 0;
    for (int i = 0; i < mind->sent_count; i++) {
        int age = arena_ticks(arena) - mind->sent[i].tick;
        if (mind->sent[i].number > arena->turns[seat] && age >= 0 && age < LOST_TICKS)
            mind->sent[kept++] = mind->sent[i];
    }
    mind->sent_count = kept;
}

static bool steer(const HouseBot *bot, const SnakeArena *arena, int seat, ArenaMind *mind,
                  Move *move)
{
    const Melee *melee = &arena->now;
    const Snake *snake = &melee->world.snakes[seat];
    if (melee->contenders[seat].life != LIFE_MOVING || snake->queued ||
        mind->sent_count == SENT_MAX)
        return false;
    Flood flood;
    world_flood(&melee->world, &flood, 1);
    Direction direction =
        house_steer(melee, &(SnakeDriver){bot, seat, &mind->rng, 0}, &flood).direction;
    if (direction == snake->heading)
        return false;
    mind->sent[mind->sent_count++] =
        (SentTurn){direction, arena_ticks(arena), arena->turns[seat] + 1};
    *move = move_to_turn(direction, 0);
    return true;
}

/* It thinks as soon as it sees a step. Over a slow link its last turns may not be on the screen
 * yet, so, as a person does, it steers from where it knows them to have led. */
static bool play(const HouseBot *bot, const SnakeArena *arena, int seat, ArenaMind *mind,
                 Move *move)
{
    if (!arena->begun) {
        move->kind = SNAKE_BEGIN;
        return ++mind->idle >= LOOK_TICKS;
    }
    if (mind->step == arena->now.step)
        return false;
    mind->step = arena->now.step;
    forget_turns(arena, seat, mind);
    if (!mind->sent_count)
        return steer(bot, arena, seat, mind, move);

    SnakeArena imagined = *arena;
    for (const SentTurn *sent = mind->sent; sent < mind->sent + mind->sent_count; sent++) {
        Move turn = move_to_turn(sent->direction, 0);
        turn.seat = seat;
        turn.lag.ticks = arena_ticks(arena) - sent->tick;
        arena_move(&imagined, &turn);
    }
    return steer(bot, &imagined, seat, mind, move);
}

static bool play_expert(const void *state, int seat, void *mind, Move *move)
{
    return play(&expert, state, seat, mind, move);
}

static bool play_human(const void *state, int seat, void *mind, Move *move)
{
    return play(&human, state, seat, mind, move);
}

static bool play_grazer(const void *state, int seat, void *mind, Move *move)
{
    return play(&grazer, state, seat, mind, move);
}

static bool play_greedy(const void *state, int seat, void *mind, Move *move)
{
    return play(&greedy, state, seat, mind, move);
}

const Bot arena_bots[] = {
    {.name = "expert", .about = "never slips, and keeps out of dead ends", .play = play_expert},
    {.name = "human", .about = "now and then fails to see another snake", .play = play_human},
    {.name = "grazer", .about = "never slips, but only eats", .play = play_grazer},
    {.name = "greedy", .about = "barges to the nearest fruit", .play = play_greedy},
    {0},
};
