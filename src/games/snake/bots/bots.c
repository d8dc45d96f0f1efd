#include "bots.h"

#include "../rules/pilot.h"
#include "../rules/step.h"
#include "stalk.h"

#define ROAMING_SHARE 10 /* it roams freely until it covers one cell in so many */
#define PATIENT_LAPS 20
#define WANDER_STEPS 12 /* of every lap of hunger, to break out of a rut */

/* A practised player, in ticks. */
#define REACTION 15      /* 250 ms */
#define TIMING_ERROR 1.6 /* the standard deviation of a press that was seen coming: 27 ms */

static bool turn(Move *move, int who, Direction direction)
{
    *move = move_to_turn(direction, who);
    return true;
}

static bool begin(const SnakeGame *game, SnakeMind *mind, Move *move)
{
    if (game->phase != PHASE_WAITING || ++mind->idle < LOOK_TICKS)
        return false;
    mind->idle = mind->hunger = mind->press_in = 0;
    mind->rng = rng_seeded(game->timeline.now.rng.state);
    move->kind = SNAKE_BEGIN;
    return true;
}

static int lap_of(const SnakeWorld *world)
{
    return 2 * (world->board.width + world->board.height) + world->snakes[0].length;
}

/* Chasing its own tail can keep a snake from the fruit for ever, so a hungry one wanders now and
 * then. Gives the generator for that, or NULL. */
static Rng *wandering(const SnakeWorld *world, SnakeMind *mind)
{
    int lap = lap_of(world);
    mind->hunger = world->score == mind->score ? mind->hunger + 1 : 0;
    mind->score = world->score;
    return mind->hunger % lap >= lap - WANDER_STEPS ? &mind->rng : NULL;
}

/* Some boards cannot be filled. A bot that finds no safe way to the fruit in many laps gives up,
 * and steers blindly until the game ends. */
static Direction forage(const SnakeWorld *world, SnakeMind *mind)
{
    Rng *rng = wandering(world, mind);
    if (mind->hunger > PATIENT_LAPS * lap_of(world))
        return (Direction)rng_int(&mind->rng, 0, DIRECTIONS - 1);
    return pilot_forage(world, rng ? NO_CELL : stalk_step(world), rng);
}

static Direction choose(const SnakeGame *game, int who, SnakeMind *mind)
{
    const SnakeWorld *world = &game->timeline.now;
    if (world->snake_count > 1)
        return pilot_duel(world, who, RIVAL_VIPER, &mind->rng);
    if (game->mode != MODE_CLASSIC)
        return forage(world, mind);
    if (!mind->tour_planned)
        tour_plan(&mind->tour, &world->board);
    mind->tour_planned = true;
    if (mind->tour.length && world->snakes[0].length * ROAMING_SHARE > mind->tour.length)
        return tour_follow(&mind->tour, world, wandering(world, mind));
    return forage(world, mind);
}

/* Thinks once a step, so late that the key shares the step's frame: the second snake, and a tick
 * later the first. */
static bool play_expert(const void *state, int seat, void *memory, Move *move)
{
    const SnakeGame *game = state;
    const SnakeWorld *world = &game->timeline.now;
    if (game->phase != PHASE_RUNNING)
        return begin(game, memory, move);
    int early = world->terms.period - 1 - world->timer;
    int who = snake_shares_keyboard(game) ? early : snake_of_seat(game, seat);
    if (early < 0 || early > snake_shares_keyboard(game) || world->snakes[who].queued)
        return false;
    Direction direction = choose(game, who, memory);
    return direction != world->snakes[who].heading && turn(move, who, direction);
}

/* Close to a normal distribution, with a standard deviation of 1. */
static double scatter(Rng *rng)
{
    double sum = 0;
    for (int i = 0; i < 12; i++)
        sum += rng_real(rng, -0.5, 0.5);
    return sum;
}

/* Until it has found the next fruit, it goes straight on wherever that is safe. */
static Direction intend(const SnakeWorld *world, int who, SnakeMind *mind)
{
    if (world->snake_count > 1)
        return pilot_duel(world, who, RIVAL_VIPER, &mind->rng);
    if (mind->absorbed)
        return pilot_forage(world, pilot_step(world, 0, world->snakes[0].heading), NULL);
    return forage(world, mind);
}

static Direction intend_a_step_early(const SnakeWorld *world, int who, SnakeMind *mind)
{
    SnakeWorld next = *world;
    do
        world_tick(&next);
    while (next.timer && !next.ending);
    return next.ending ? world->snakes[who].heading : intend(&next, who, mind);
}

/* Aims a press at the middle of the step. One that misses it turns a cell too soon or too late. */
static void plan_press(const SnakeWorld *world, int who, SnakeMind *mind)
{
    Direction heading = world->snakes[who].heading;
    int period = world->terms.period;
    int tick = (int)floor(period / 2.0 + TIMING_ERROR * scatter(&mind->rng));
    bool slipped = tick >= period;
    mind->direction = intend(world, who, mind);
    if (mind->direction == heading && tick < 0) {
        mind->direction = intend_a_step_early(world, who, mind);
        slipped = true;
    }
    if (mind->direction == heading)
        return;
    mind->press_in = max_int(tick, 1);
    mind->startled = slipped ? REACTION : 0;
}

static bool play_human(const void *state, int seat, void *memory, Move *move)
{
    const SnakeGame *game = state;
    const SnakeWorld *world = &game->timeline.now;
    SnakeMind *mind = memory;
    if (game->phase != PHASE_RUNNING)
        return begin(game, mind, move);
    int who = snake_of_seat(game, seat);
    mind->absorbed = world->eaten != mind->eaten ? 2 * REACTION : max_int(mind->absorbed - 1, 0);
    mind->eaten = world->eaten;
    mind->startled -= mind->startled > 0;
    if (world->timer == 1 && !mind->press_in && !mind->startled && !world->snakes[who].queued)
        plan_press(world, who, mind);
    return mind->press_in && --mind->press_in == 0 && turn(move, who, mind->direction);
}

const Bot snake_bots[] = {
    {.name = "expert", .about = "never slips, and can fill the board", .play = play_expert},
    {.name = "human", .about = "has a person's reaction time and slips", .play = play_human},
    {0},
};
