#include "bots.h"

#include <limits.h>

#define LAUNCH_PAUSE 60
#define CHOICE_PAUSE 100
#define REACTION_TICKS 15 /* a quarter of a second to notice a disc */

#define ACE_PATIENCE (3 * TICK_RATE)
#define ACE_MARGIN 24 /* ticks of a flight that it leaves to spare */
#define ACE_REST 18
/* In `classic`, a shot into a crowd puts off the next launch, which spreads out the bytes. */
#define ACE_BREATH 30
#define CROWD 6

#define KEY_TICKS (TICK_RATE / 5)
/* What a threat and a run of one colour are worth to `keys`, and what a new swing costs it. */
#define THREAT_TICKS 380
#define RUN_TICKS 240
#define SWING_TICKS 100

/* A hand takes a while to settle on a target, and longer for a far one. Errors are standard
 * deviations: of the pointer, of the moment that it aims for, and of a timed key, in ticks. */
#define HAND_SETTLE_TICKS 30
#define HAND_SPEED (3 * NOTCH)
#define HAND_ERROR (1.3 * NOTCH)
#define HAND_TIMING_ERROR 4.5
#define KEY_TIMING_ERROR 3.0

typedef bool ShootFunction(const Gallery *gallery, UfoMind *mind, Move *move);

static bool noticed(const Sky *sky, const Disc *disc, int after)
{
    return disc->in_use && ufo_disc_is_target(disc) && disc->age >= after &&
           !ufo_disc_shuffling(disc, disc->age - REACTION_TICKS) &&
           ufo_sky_visibility(sky, disc, 0);
}

/* Whether a shot there would do some good. */
static bool pays(const Sky *sky, Bearing at)
{
    int hit = ufo_sky_judge(sky, at, SHOT_SPREAD, 0).disc;
    const Disc *disc = &sky->pool.discs[max_int(hit, 0)];
    return hit >= 0 && ufo_disc_is_target(disc) && !ufo_disc_is_bait(disc, disc->age);
}

/* Finds a part of the disc that is behind no rock or friend. */
static bool clear_shot(const Sky *sky, const Disc *disc, Bearing *at)
{
    static const double asides[] = {0, -0.7, 0.7};
    Silhouette seen = ufo_disc_silhouette(disc, disc->age);
    for (int i = 0; i < COUNT(asides); i++) {
        *at = bearing_in_range((Bearing){seen.at.across + asides[i] * seen.radius, seen.at.up});
        if (pays(sky, *at))
            return true;
    }
    return false;
}

/* The lower, the sooner it should be shot. */
static int leisure(const Disc *disc)
{
    bool harmful = disc->role >= ROLE_GUNNER && disc->role <= ROLE_BOLT;
    return disc->life - disc->age - harmful * TICK_RATE + ufo_disc_number(disc) * FLIGHT_MAX;
}

/* It lets saucers fly for as long as it safely can, for the sake of whoever is watching. */
static bool shoot_exactly(const Gallery *gallery, UfoMind *mind, Move *move)
{
    const Sky *sky = &gallery->sky;
    int least = INT_MAX, discs = ufo_pool_in_use(&sky->pool),
        margin = ACE_MARGIN + ACE_REST * discs;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        Bearing at;
        int patience = clamp_int(disc->life - margin, disc->life * 2 / 5, ACE_PATIENCE);
        if (disc->role >= ROLE_GUNNER && disc->role != ROLE_PICKUP)
            patience = min_int(patience, disc->life * 2 / 5);
        if (disc->trick == TRICK_ORDER || disc->trick >= TRICK_HATCH)
            patience = TICK_RATE;
        if (noticed(sky, disc, patience) && leisure(disc) < least && clear_shot(sky, disc, &at)) {
            least = leisure(disc);
            *move = ufo_shoot_at(at);
            mind->rest = ACE_REST;
        }
    }
    if (mind->rest && discs > CROWD)
        mind->idle = max_int(mind->idle - ACE_BREATH, -2 * LAUNCH_PAUSE);
    return mind->rest;
}

/* Near enough to a normal distribution. */
static double slip(Rng *rng, double deviation)
{
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_real(rng, -1, 1);
    return sum * deviation;
}

static void reach(const Sky *sky, UfoMind *mind)
{
    int least = INT_MAX;
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &sky->pool.discs[i];
        Bearing at;
        if (!noticed(sky, disc, REACTION_TICKS) || !clear_shot(sky, disc, &at))
            continue;
        int ticks = HAND_SETTLE_TICKS + nearest_int(bearing_gap(at, mind->pointer) / HAND_SPEED);
        if (4 * ticks + leisure(disc) < least) {
            least = 4 * ticks + leisure(disc);
            mind->target = i + 1;
            mind->rest = ticks;
        }
    }
}

static bool shoot_by_hand(const Gallery *gallery, UfoMind *mind, Move *move)
{
    const Sky *sky = &gallery->sky;
    bool arrived = mind->target;
    const Disc *disc = &sky->pool.discs[max_int(mind->target - 1, 0)];
    Bearing at;
    mind->target = 0;
    if (!arrived || !noticed(sky, disc, REACTION_TICKS) || !clear_shot(sky, disc, &at)) {
        reach(sky, mind);
        return false;
    }
    int mistimed = disc->age + nearest_int(slip(&mind->rng, HAND_TIMING_ERROR));
    Bearing now = ufo_disc_silhouette(disc, disc->age).at;
    Bearing then = ufo_disc_silhouette(disc, mistimed).at;
    at.across += then.across - now.across + slip(&mind->rng, HAND_ERROR);
    at.up += then.up - now.up + slip(&mind->rng, HAND_ERROR);
    mind->pointer = bearing_in_range(at);
    *move = ufo_shoot_at(mind->pointer);
    return true;
}

/* Lower is sooner. The sight takes harmless saucers first, so the bot must see to threats
 * itself, and to the colour that it shot last. */
static int urgency(const Disc *disc, const UfoMind *mind)
{
    bool matches = ufo_disc_shows_colour(disc) && disc->colour == mind->colour;
    return leisure(disc) - ufo_disc_is_threat(disc) * THREAT_TICKS - matches * RUN_TICKS;
}

/* Whether it is a port or a numbered saucer whose turn has come. */
static bool is_next(const Sky *sky, const Disc *disc)
{
    int number = ufo_disc_number(disc);
    return number ? number == ufo_pool_next_number(&sky->pool)
                  : disc->role == ROLE_PORT && !ufo_disc_is_bait(disc, disc->age);
}

static bool must_spare(const Sky *sky, const Disc *disc)
{
    return (disc->role == ROLE_PORT && !is_next(sky, disc)) || !ufo_disc_is_target(disc) ||
           (ufo_disc_number(disc) && !is_next(sky, disc));
}

/* With the sight on nothing that it may shoot, it steps towards the next to hit, over any others.
 */
static bool step_to_next(const Gallery *gallery, Move *move)
{
    const Sky *sky = &gallery->sky;
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, sky);
    if (quarry && !must_spare(sky, quarry))
        return false;
    Bearing from = quarry ? ufo_disc_silhouette(quarry, quarry->age).at : gallery->sight.from;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (is_next(sky, disc) && noticed(sky, disc, REACTION_TICKS)) {
            bool right = ufo_disc_silhouette(disc, disc->age).at.across > from.across;
            *move = (Move){.kind = UFO_SWING, .args = {right ? 1 : -1, 0}};
        }
    return move->kind;
}

/* Swings to the most pressing disc that one key reaches, unless it has a better one in hand. */
static bool swing(const Gallery *gallery, const UfoMind *mind, Move *move)
{
    static const int ways[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Sky *sky = &gallery->sky;
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, sky);
    int least = quarry && !must_spare(sky, quarry) ? urgency(quarry, mind) - SWING_TICKS : INT_MAX;
    for (int i = 0; i < COUNT(ways); i++) {
        int next = ufo_sight_next(&gallery->sight, sky, ways[i][0], ways[i][1], 0);
        const Disc *disc = &sky->pool.discs[max_int(next, 0)];
        if (next >= 0 && noticed(sky, disc, REACTION_TICKS) && !must_spare(sky, disc) &&
            urgency(disc, mind) < least && disc->life - disc->age > SWEEP_TICKS / 2) {
            least = urgency(disc, mind);
            *move = (Move){.kind = UFO_SWING, .args = {ways[i][0], ways[i][1]}};
        }
    }
    return move->kind || step_to_next(gallery, move);
}

static bool shoot_by_keys(const Gallery *gallery, UfoMind *mind, Move *move)
{
    const Sky *sky = &gallery->sky;
    const Disc *quarry = ufo_sight_quarry(&gallery->sight, sky);
    int lateness = ufo_sight_lateness(&gallery->sight, sky, 0);
    if (quarry && must_spare(sky, quarry))
        quarry = NULL;
    if (quarry && lateness == mind->slip) {
        if (!pays(sky, ufo_disc_silhouette(quarry, quarry->age).at))
            return false;
        *move = (Move){.kind = UFO_ACT};
        if (ufo_disc_shows_colour(quarry))
            mind->colour = quarry->colour;
    } else if ((quarry && lateness != SWEEP_TICKS / 4 &&
                gallery->sight.age != REACTION_TICKS + 1) ||
               !swing(gallery, mind, move)) {
        return false;
    }
    mind->slip = nearest_int(slip(&mind->rng, KEY_TIMING_ERROR));
    mind->rest = move->kind == UFO_ACT ? REACTION_TICKS : KEY_TICKS;
    return true;
}

/* Every bot launches once the sky has been empty for a while, and shoots when it has rested. */
static bool play(const Gallery *gallery, UfoMind *mind, Move *move, ShootFunction *shoot)
{
    if (!mind->rng.state)
        mind->rng = rng_seeded(gallery->rng.state);
    mind->rest = max_int(mind->rest - 1, 0);
    if (!ufo_sky_settled(&gallery->sky)) {
        mind->idle = min_int(mind->idle, 0);
        return !mind->rest && shoot(gallery, mind, move);
    }
    if (++mind->idle < (gallery->armoury.offered ? CHOICE_PAUSE : LAUNCH_PAUSE))
        return false;
    mind->idle = 0;
    mind->rest = REACTION_TICKS;
    /* The offers come in no order, so the first is as good as a toss. */
    *move = (Move){.kind = gallery->armoury.offered ? UFO_TAKE : UFO_ACT};
    return true;
}

static bool play_ace(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, shoot_exactly);
}

static bool play_human(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, shoot_by_hand);
}

static bool play_keys(const void *state, int seat, void *mind, Move *move)
{
    (void)seat;
    return play(state, mind, move, shoot_by_keys);
}

const Bot ufo_bots[] = {
    {.name = "ace", .about = "clicks about three times a second, exactly", .play = play_ace},
    {.name = "human", .about = "has a person's reaction time and aim error", .play = play_human},
    {.name = "keys", .about = "has five keys a second, and a person's timing", .play = play_keys},
    {0},
};
