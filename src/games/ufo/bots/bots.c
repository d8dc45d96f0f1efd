#include "bots.h"

#include <limits.h>

#include "../rules/wards.h"

#define LAUNCH_PAUSE 60
#define CHOICE_PAUSE 100
#define REACTION_TICKS 15 /* a quarter of a second to notice a disc */

#define ACE_PATIENCE (3 * TICK_RATE)
#define ACE_MARGIN 24 /* ticks of a flight that it leaves to spare */
#define ACE_REST 18
/* In `classic`, a shot into a crowd puts off the next launch, which spreads out the bytes. */
#define ACE_BREATH 30
#define CROWD 6

/* `keys` takes so long to read a letter and find its key, and strikes a wrong one so often. */
#define READ_TICKS_LEAST 22
#define READ_TICKS_MOST 44
#define TYPO_CHANCE 0.03
#define TRIGGER_TICKS (TICK_RATE / 5)
#define SALVO_MOST 5
#define SALVO_MARGIN 75 /* ticks of a flight that it leaves to spare */
/* What a threat and a run of one colour are worth to it. */
#define THREAT_TICKS 120
#define RUN_TICKS 60

/* A hand takes a while to settle on a target, and longer for a far one. Errors are standard
 * deviations: of the pointer, and of the moment that it aims for, in ticks. */
#define HAND_SETTLE_TICKS 30
#define HAND_SPEED (3 * NOTCH)
#define HAND_ERROR (1.3 * NOTCH)
#define HAND_TIMING_ERROR 4.5

typedef bool ShootFunction(const Gallery *gallery, UfoMind *mind, Move *move);

static bool noticed(const Sky *sky, const Disc *disc, int after)
{
    return disc->in_use && ufo_disc_is_target(disc) && disc->age >= after &&
           !ufo_disc_shuffling(disc, disc->age - REACTION_TICKS) && !ufo_ward_holds(sky, disc, 0) &&
           ufo_sky_visibility(sky, disc, 0);
}

/* Whether a shot there would do some good. */
static bool pays(const Sky *sky, Bearing at)
{
    int hit = ufo_sky_judge(sky, at, SHOT_SPREAD, 0).disc;
    const Disc *disc = &sky->pool.discs[max_int(hit, 0)];
    return hit >= 0 && ufo_disc_is_target(disc) && !ufo_disc_is_bait(disc, disc->age) &&
           !ufo_ward_holds(sky, disc, 0);
}

/* Finds a part of the disc that is behind no rock or friend. */
static bool clear_shot(const Sky *sky, const Disc *disc, Bearing *at)
{
    Silhouette seen = ufo_disc_silhouette(disc, disc->age);
    for (int part = 0; part < DISC_PARTS; part++) {
        *at = ufo_silhouette_part(seen, part);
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

/* Lower is sooner. */
static int urgency(const Disc *disc, const UfoMind *mind)
{
    bool matches = ufo_disc_shows_colour(disc) && disc->colour == mind->colour;
    return leisure(disc) - ufo_disc_is_threat(disc) * THREAT_TICKS - matches * RUN_TICKS;
}

/* The most pressing disc that is worth a lock, from 1; or 0. */
static int next_to_lock(const Sky *sky, const UfoMind *mind)
{
    int next = 0, least = INT_MAX;
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &sky->pool.discs[i];
        if (disc->letter && !disc->lock && noticed(sky, disc, 0) &&
            !ufo_disc_is_bait(disc, disc->age) && urgency(disc, mind) < least) {
            least = urgency(disc, mind);
            next = i + 1;
        }
    }
    return next;
}

static bool locked_wrongly(const Sky *sky)
{
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (disc->lock && (!ufo_disc_is_target(disc) || ufo_disc_is_bait(disc, disc->age)))
            return true;
    return false;
}

/* It builds a salvo for as long as there is more to lock and time in hand, and waits out rock. */
static bool should_fire(const Sky *sky, bool more)
{
    int locks = ufo_lock_count(sky);
    bool blocked = false, pressed = false, doomed = false;
    for (int i = 0; i < POOL_SIZE; i++) {
        const Disc *disc = &sky->pool.discs[i];
        if (!disc->lock)
            continue;
        blocked |= ufo_lock_judge(sky, i, 0).disc != i;
        pressed |= disc->life - disc->age < SALVO_MARGIN * (1 + disc->armour) || disc->trick;
        doomed |= disc->life - disc->age < TRIGGER_TICKS;
    }
    return doomed || (locks && !blocked && (pressed || !more || locks >= SALVO_MOST));
}

static bool shoot_by_keys(const Gallery *gallery, UfoMind *mind, Move *move)
{
    const Sky *sky = &gallery->sky;
    int letter = mind->target ? sky->pool.discs[mind->target - 1].letter : 0;
    if (letter) {
        if (ufo_disc_shows_colour(&sky->pool.discs[mind->target - 1]))
            mind->colour = sky->pool.discs[mind->target - 1].colour;
        if (rng_chance(&mind->rng, TYPO_CHANCE))
            letter = rng_int(&mind->rng, 1, LETTER_COUNT);
        *move = (Move){.kind = UFO_LOCK, .args = {letter}};
        mind->target = 0;
        mind->rest = TRIGGER_TICKS;
        return true;
    }
    mind->target = next_to_lock(sky, mind);
    if (locked_wrongly(sky) || should_fire(sky, mind->target)) {
        *move = (Move){.kind = locked_wrongly(sky) ? UFO_UNLOCK : UFO_ACT};
        mind->target = 0;
        mind->rest = TRIGGER_TICKS;
    } else if (mind->target) {
        mind->rest = rng_int(&mind->rng, READ_TICKS_LEAST, READ_TICKS_MOST) - TRIGGER_TICKS;
    }
    return move->kind;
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
    {.name = "keys", .about = "types two letters a second, with a few slips", .play = play_keys},
    {0},
};
