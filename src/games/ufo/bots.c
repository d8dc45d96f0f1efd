#include "bots.h"

#include <stdlib.h>

#include "gallery.h"

#define LAUNCH_PAUSE 66
#define REACTION_TICKS 15 /* a quarter of a second to notice a disc */

#define ACE_PATIENCE 120 /* it lets a disc climb, for the sake of whoever is watching */
#define ACE_REST 18

#define KEY_TICKS (TICK_RATE / 5)

/* A hand takes a while to settle on a target, and longer for a far one. Its errors are standard
 * deviations, in columns, rows and ticks. */
#define HAND_SETTLE_TICKS 24
#define HAND_COLUMNS_A_TICK 3
#define HAND_COLUMN_ERROR 1.2
#define HAND_ROW_ERROR 0.26
#define HAND_TIMING_ERROR 3.6

static bool is_target(const Disc *disc, int seen_for)
{
    return ufo_disc_shown(disc, 0) && disc->age >= seen_for && disc->role != ROLE_FRIEND;
}

static bool would_hit_target(const Pool *pool, Shot shot)
{
    int disc = ufo_aim_judge(pool, shot).disc;
    return disc >= 0 && is_target(&pool->discs[disc], 0);
}

/* Rests, and launches when the sky has been empty for a moment. False when it is time to shoot. */
static bool between_shots(const Gallery *gallery, Mind *mind, Input *input, bool *gave)
{
    mind->idle = ufo_pool_in_use(&gallery->pool) ? 0 : mind->idle + 1;
    *gave = mind->idle == LAUNCH_PAUSE;
    if (*gave) {
        *input = input_key(K_ACT);
        mind->idle = 0;
        mind->rest = REACTION_TICKS;
    }
    mind->rest = max_int(mind->rest - 1, 0);
    return mind->rest || mind->idle;
}

static bool play_ace(const void *state, void *memory, Input *input)
{
    const Pool *pool = &((const Gallery *)state)->pool;
    Mind *mind = memory;
    bool gave;
    if (between_shots(state, mind, input, &gave))
        return gave;
    int soonest = FLIGHT_MAX + 1;
    for (const Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++) {
        if (!is_target(disc, min_int(ACE_PATIENCE, disc->life / 3)) ||
            disc->life - disc->age >= soonest)
            continue;
        Spot spot = ufo_disc_spot(disc, disc->age);
        if (would_hit_target(pool, (Shot){.x = spot.x, .y = spot.y})) {
            soonest = disc->life - disc->age;
            *input = input_click(spot.x, spot.y);
            mind->rest = ACE_REST;
        }
    }
    return mind->rest;
}

/* Near enough to a normal distribution. */
static int slip(Rng *rng, double deviation)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_real(rng, -1, 1);
    return nearest_int(sum * deviation);
}

static void reach_for_nearest(const Pool *pool, Mind *mind)
{
    for (int i = 0; i < POOL_SIZE; i++) {
        if (!is_target(&pool->discs[i], REACTION_TICKS))
            continue;
        Spot spot = ufo_disc_spot(&pool->discs[i], pool->discs[i].age);
        int columns = abs(spot.x - mind->x) + 2 * abs(spot.y - mind->y);
        int ticks = HAND_SETTLE_TICKS + min_int(columns, FIELD_WIDTH) / HAND_COLUMNS_A_TICK;
        if (!mind->target || ticks < mind->rest) {
            mind->target = i + 1;
            mind->rest = ticks;
        }
    }
}

static bool play_human(const void *state, void *memory, Input *input)
{
    const Gallery *gallery = state;
    Mind *mind = memory;
    bool gave;
    if (!mind->rng.state)
        mind->rng = rng_seeded(gallery->rng.state);
    if (between_shots(gallery, mind, input, &gave))
        return gave;
    const Disc *disc = mind->target ? &gallery->pool.discs[mind->target - 1] : NULL;
    mind->target = 0;
    if (!disc || !is_target(disc, REACTION_TICKS)) {
        reach_for_nearest(&gallery->pool, mind);
        return false;
    }
    Spot spot = ufo_disc_spot(disc, disc->age + slip(&mind->rng, HAND_TIMING_ERROR));
    mind->x = spot.x + slip(&mind->rng, HAND_COLUMN_ERROR);
    mind->y = spot.y + slip(&mind->rng, HAND_ROW_ERROR);
    *input = input_click(mind->x, mind->y);
    return true;
}

/* The first arrow that brings a target into the sight, or else one that leads towards a target. */
static int choose_arrow(const Gallery *gallery)
{
    int best = 0, least = 4 * FIELD_WIDTH;
    for (int key = K_UP; key <= K_RIGHT; key++) {
        Sight sight = ufo_sight_swing(gallery->sight, &gallery->pool, key, 0);
        for (int i = 0; i < POOL_SIZE; i++) {
            const Disc *disc = &gallery->pool.discs[i];
            if (!is_target(disc, REACTION_TICKS))
                continue;
            Spot spot = ufo_disc_spot(disc, disc->age + KEY_TICKS);
            int columns = abs(spot.x - sight.x) + 2 * abs(spot.y - sight.y);
            if (columns < least) {
                least = columns;
                best = key;
            }
        }
    }
    return best;
}

static bool play_keys(const void *state, void *memory, Input *input)
{
    const Gallery *gallery = state;
    Mind *mind = memory;
    bool gave;
    if (between_shots(gallery, mind, input, &gave))
        return gave;
    bool lined_up = gallery->sight.raised &&
                    would_hit_target(&gallery->pool, ufo_sight_shot(gallery->sight, 0, 0));
    *input = input_key(lined_up ? K_ACT : choose_arrow(gallery));
    mind->rest = input->key ? KEY_TICKS : 0;
    return input->key;
}

const Bot ufo_bots[] = {
    {"ace", "clicks about three times a second, exactly", play_ace},
    {"human", "has a person's reaction time and aim error", play_human},
    {"keys", "has no mouse, and five key presses a second", play_keys},
    {0},
};
