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

static bool shoot_exactly(const Gallery *gallery, Mind *mind, Input *input)
{
    const Pool *pool = &gallery->pool;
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

static bool shoot_by_hand(const Gallery *gallery, Mind *mind, Input *input)
{
    int target = mind->target;
    mind->target = 0;
    if (!target || !is_target(&gallery->pool.discs[target - 1], REACTION_TICKS)) {
        reach_for_nearest(&gallery->pool, mind);
        return false;
    }
    if (!mind->rng.state)
        mind->rng = rng_seeded(gallery->rng.state);
    const Disc *disc = &gallery->pool.discs[target - 1];
    Spot spot = ufo_disc_spot(disc, disc->age + slip(&mind->rng, HAND_TIMING_ERROR));
    mind->x = spot.x + slip(&mind->rng, HAND_COLUMN_ERROR);
    mind->y = spot.y + slip(&mind->rng, HAND_ROW_ERROR);
    *input = input_click(mind->x, mind->y);
    return true;
}

/* The arrow that leaves the sight closest to where a target will be at the next press; or 0. */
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

static bool shoot_by_keys(const Gallery *gallery, Mind *mind, Input *input)
{
    bool lined_up = gallery->sight.raised &&
                    would_hit_target(&gallery->pool, ufo_sight_shot(gallery->sight, 0, 0));
    int key = lined_up ? K_ACT : choose_arrow(gallery);
    if (!key)
        return false;
    *input = input_key(key);
    mind->rest = KEY_TICKS;
    return true;
}

/* Every bot launches once the sky has been empty for a moment, and shoots when it has rested. */
static bool play(const Gallery *gallery, Mind *mind, Input *input,
                 bool (*shoot)(const Gallery *, Mind *, Input *))
{
    mind->rest = max_int(mind->rest - 1, 0);
    if (ufo_pool_in_use(&gallery->pool))
        return !mind->rest && shoot(gallery, mind, input);
    if (++mind->idle < LAUNCH_PAUSE)
        return false;
    mind->idle = 0;
    mind->rest = REACTION_TICKS;
    *input = input_key(K_ACT);
    return true;
}

static bool play_ace(const void *state, void *mind, Input *input)
{
    return play(state, mind, input, shoot_exactly);
}

static bool play_human(const void *state, void *mind, Input *input)
{
    return play(state, mind, input, shoot_by_hand);
}

static bool play_keys(const void *state, void *mind, Input *input)
{
    return play(state, mind, input, shoot_by_keys);
}

const Bot ufo_bots[] = {
    {"ace", "clicks about three times a second, exactly", play_ace},
    {"human", "has a person's reaction time and aim error", play_human},
    {"keys", "has no mouse, and five key presses a second", play_keys},
    {0},
};
