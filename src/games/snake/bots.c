#include "bots.h"

#define LOOK_TICKS 45    /* before it begins, so that a demo shows the board */
#define ROAMING_SHARE 10 /* it roams freely until it covers one cell in so many */
#define WANDER_STEPS 12  /* of every lap of hunger, to break out of a rut */

/* A practised player, in ticks. */
#define REACTION 15      /* 250 ms */
#define TIMING_ERROR 1.6 /* the standard deviation of a press that was seen coming: 27 ms */

static bool press(Input *input, int who, Way way)
{
    *input = input_key(K_UP + (int)way);
    input->typed = who == 0 ? (unsigned char)keymap_default.bound[input->key][0] : 0;
    return true;
}

static bool begin(const SnakeGame *game, SnakeMind *mind, Input *input)
{
    if (game->phase != PHASE_WAITING || ++mind->idle < LOOK_TICKS)
        return false;
    mind->idle = mind->hunger = mind->press_in = 0;
    mind->rng = rng_seeded(game->timeline.now.rng.state);
    *input = input_key(K_ACT);
    return true;
}

/* Chasing its own tail can keep a snake from the fruit for ever, so a hungry one wanders now and
 * then. Gives the generator for that, or NULL. */
static Rng *whim(const World *world, SnakeMind *mind)
{
    int lap = 2 * (world->board.width + world->board.height) + world->snakes[0].length;
    mind->hunger = world->score == mind->score ? (mind->hunger + 1) % lap : 0;
    mind->score = world->score;
    return mind->hunger >= lap - WANDER_STEPS ? &mind->rng : NULL;
}

static Way forage(const World *world, SnakeMind *mind)
{
    return pilot_forage(world, NO_CELL, whim(world, mind));
}

static Way choose(const SnakeGame *game, int who, SnakeMind *mind)
{
    const World *world = &game->timeline.now;
    if (world->snake_count > 1)
        return pilot_duel(world, who, SKILL_HARD, &mind->rng);
    if (game->mode != MODE_CLASSIC)
        return forage(world, mind);
    if (!mind->tour_planned)
        tour_plan(&mind->tour, &world->board);
    mind->tour_planned = true;
    if (mind->tour.length && world->snakes[0].length * ROAMING_SHARE > mind->tour.length)
        return tour_follow(&mind->tour, world, whim(world, mind));
    return forage(world, mind);
}

/* Thinks once a step, so late that the key shares the step's frame: the second snake, and a tick
 * later the first. */
static bool play_expert(const void *state, void *memory, Input *input)
{
    const SnakeGame *game = state;
    const World *world = &game->timeline.now;
    if (game->phase != PHASE_RUNNING)
        return begin(game, memory, input);
    int who = world->terms.period - 1 - world->timer;
    if (who < 0 || who > snake_has_two_players(game) || world->snakes[who].queued)
        return false;
    Way way = choose(game, who, memory);
    return way != world->snakes[who].heading && press(input, who, way);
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
static Way intend(const World *world, SnakeMind *mind)
{
    if (world->snake_count > 1)
        return pilot_duel(world, 0, SKILL_HARD, &mind->rng);
    if (mind->absorbed)
        return pilot_forage(world, pilot_step(world, 0, world->snakes[0].heading), NULL);
    return forage(world, mind);
}

static Way intend_a_step_early(const World *world, SnakeMind *mind)
{
    World next = *world;
    do
        snake_tick(&next);
    while (next.timer && !next.ending);
    return next.ending ? world->snakes[0].heading : intend(&next, mind);
}

/* Aims a press at the middle of the step. One that misses it turns a cell too soon or too late. */
static void plan_press(const World *world, SnakeMind *mind)
{
    Way heading = world->snakes[0].heading;
    int period = world->terms.period;
    int tick = (int)floor(period / 2.0 + TIMING_ERROR * scatter(&mind->rng));
    bool slipped = tick >= period;
    mind->way = intend(world, mind);
    if (mind->way == heading && tick < 0) {
        mind->way = intend_a_step_early(world, mind);
        slipped = true;
    }
    if (mind->way == heading)
        return;
    mind->press_in = max_int(tick, 1);
    mind->startled = slipped ? REACTION : 0;
}

static bool play_human(const void *state, void *memory, Input *input)
{
    const SnakeGame *game = state;
    const World *world = &game->timeline.now;
    SnakeMind *mind = memory;
    if (game->phase != PHASE_RUNNING)
        return begin(game, mind, input);
    mind->absorbed = world->eaten != mind->eaten ? 2 * REACTION : max_int(mind->absorbed - 1, 0);
    mind->eaten = world->eaten;
    mind->startled -= mind->startled > 0;
    if (world->timer == 1 && !mind->press_in && !mind->startled && !world->snakes[0].queued)
        plan_press(world, mind);
    return mind->press_in && --mind->press_in == 0 && press(input, 0, mind->way);
}

const Bot snake_bots[] = {
    {"expert", "never slips, and can fill the board", play_expert},
    {"human", "has a person's reaction time and slips", play_human},
    {0},
};
