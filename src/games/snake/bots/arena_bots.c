#include "arena_bots.h"

#include "../rules/house.h"
#include "bots.h"

static const HouseBot expert = {
    .prey = PREY_NEAREST, .range = 4, .gold_range = 24, .caution = 5, .foresight = 48};
static const HouseBot human = {.gold_range = 16, .caution = 2, .foresight = 12, .daydreams = 10};

static bool steer(const HouseBot *bot, const Melee *melee, int seat, ArenaMind *mind, Move *move)
{
    const Snake *snake = &melee->world.snakes[seat];
    mind->turned = false;
    if (melee->contenders[seat].life != LIFE_MOVING || snake->queued)
        return false;
    Flood flood;
    world_flood(&melee->world, &flood, 1);
    mind->heading = house_steer(melee, &(SnakeDriver){bot, seat, &mind->rng}, &flood).direction;
    mind->turned = mind->heading != snake->heading;
    *move = move_to_turn(mind->heading, 0);
    return mind->turned;
}

/* It thinks as soon as it sees a step. Over a slow link its last turn may not be on the screen yet,
 * so, as a person does, it steers from where it knows that turn to have led. */
static bool play(const HouseBot *bot, const SnakeArena *arena, int seat, ArenaMind *mind,
                 Move *move)
{
    const Melee *melee = &arena->now;
    if (!arena->begun) {
        move->kind = SNAKE_BEGIN;
        return ++mind->idle >= LOOK_TICKS;
    }
    if (mind->step == melee->step)
        return false;
    bool unseen = mind->turned && mind->step + 1 == melee->step &&
                  snake_aim(&melee->world.snakes[seat]) != mind->heading;
    mind->step = melee->step;
    if (!unseen)
        return steer(bot, melee, seat, mind, move);

    SnakeArena imagined = *arena;
    Move sent = move_to_turn(mind->heading, 0);
    sent.seat = seat;
    sent.lag.ticks = arena->timer + 1;
    arena_move(&imagined, &sent);
    return steer(bot, &imagined.now, seat, mind, move);
}

static bool play_expert(const void *state, int seat, void *mind, Move *move)
{
    return play(&expert, state, seat, mind, move);
}

static bool play_human(const void *state, int seat, void *mind, Move *move)
{
    return play(&human, state, seat, mind, move);
}

const Bot arena_bots[] = {
    {.name = "expert", .about = "never slips, and keeps out of dead ends", .play = play_expert},
    {.name = "human", .about = "now and then fails to see another snake", .play = play_human},
    {0},
};
