#include "classic.h"

#include <stdio.h>

#include "control.h"

#define FIRST_SIZE 15.0
#define FIRST_SPEED 12.0
#define FIRST_PACE 0.7 /* of time itself, in round 1 */
#define ROUT_GAP 4     /* ticks from one disc to the next */
#define STEEPEST 73.0  /* degrees, for the least impulse */
#define FLATTEST 59.0
#define SHRINK 0.8
#define QUICKEN 1.1
#define IMPULSE_MAX 1.6
#define LAUNCH_GAP 64.0  /* ticks from one disc to the next, at most */
#define HALVING_PACE 8.0 /* at which that gap is down to half */

static double compound(double factor, int round)
{
    double product = 1;
    while (--round > 0)
        product *= factor;
    return product;
}

static double pace_of(int round)
{
    return FIRST_PACE * compound(QUICKEN, round);
}

int ufo_classic_invaders(const UfoClassic *classic)
{
    return clamp_int((classic->peak - classic->gallery.score) / CLASSIC_POINTS, 0, CLASSIC_DEFENCE);
}

int ufo_classic_defence(const UfoClassic *classic)
{
    int score = classic->gallery.score;
    int left = CLASSIC_DEFENCE - ufo_classic_invaders(classic);
    return max_int(min_int(left, score / CLASSIC_POINTS + 1), 0);
}

/* It shortens far more slowly than the flights do, so that a good shot can keep up for longer. */
static double launch_gap(const UfoClassic *classic)
{
    return LAUNCH_GAP / (1 + pace_of(classic->round) / HALVING_PACE);
}

/* A game that is lost ends in a rush, rather than ten points at a time. */
static void rout(DiscPool *pool)
{
    int waiting = 0;
    for (Disc *disc = pool->discs; disc < pool->discs + POOL_SIZE; disc++)
        if (disc->age < 0)
            disc->age = max_int(disc->age, -ROUT_GAP * ++waiting);
}

/* Gravity rises with the square of the pace, so that later rounds fly the same arcs, faster. Left
 * alone, it would keep faster discs up for longer, and make them easier. */
static void launch_disc(Gallery *gallery, int round, int which, double gap)
{
    /* Each goes up well away from the last, and the nearer the middle, the straighter. */
    static const double traps[] = {1, 0.45, 0.8, 0.2, 0.62};
    double trap = traps[which % COUNT(traps)];
    bool odd = round % 2;
    double pace = pace_of(round), side = odd ? -1 : 1;
    double impulse = rng_real(&gallery->rng, 1, IMPULSE_MAX);
    /* A weak throw is steep, so that it too gets well above the skyline. */
    double elevation = lerp(STEEPEST, FLATTEST, (impulse - 1) / (IMPULSE_MAX - 1));
    double heading = rng_real(&gallery->rng, 15, 50) * trap;

    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    disc->colour = odd ? DISC_RED : DISC_GREEN;
    disc->size = FIRST_SIZE * compound(SHRINK, round);
    disc->points = CLASSIC_POINTS;
    ufo_disc_launch(disc, ufo_trap(side * trap),
                    ufo_launch_velocity(FIRST_SPEED * pace * impulse, elevation, -side * heading),
                    vec3(0, -GRAVITY * pace * pace, 0), nearest_int(which * gap));
}

static void launch(void *state)
{
    UfoClassic *classic = state;
    classic->begun = true;
    for (int i = 0; i < classic->round && classic->gallery.score >= 0; i++)
        launch_disc(&classic->gallery, classic->round, i, launch_gap(classic));
    if (!ufo_classic_defence(classic))
        rout(&classic->gallery.sky.pool);
}

static void add_points(UfoClassic *classic, int points)
{
    Gallery *gallery = &classic->gallery;
    gallery->score = clamp_int(gallery->score + points, -SCORE_MAX, SCORE_MAX);
    classic->peak = max_int(classic->peak, gallery->score);
    if (gallery->score < CLASSIC_ROUND_POINTS * classic->round ||
        classic->round == CLASSIC_ROUND_MAX)
        return;
    classic->round++;
    ufo_effects_add(&gallery->sky.effects,
                    (UfoEffect){.kind = EFFECT_ROUND, .number = classic->round});
}

/* Shots are free, so without this, running a finger over the keys would hit everything. */
static void jam(void *state)
{
    ((Gallery *)state)->jam = JAM_TICKS;
}

static void fire(void *state, Gunshot shot)
{
    UfoClassic *classic = state;
    ShotResult result;
    Disc *disc = ufo_gallery_fire(&classic->gallery, shot, &result);
    if (!disc)
        return;
    ufo_sky_show(&classic->gallery.sky, EFFECT_BURST, disc, disc->age - result.ago, disc->points);
    add_points(classic, disc->points);
    ufo_gallery_remove(&classic->gallery, disc);
}

static void expire(void *state, Disc *disc)
{
    UfoClassic *classic = state;
    ufo_sky_show(&classic->gallery.sky, EFFECT_LOST, disc, disc->life, -disc->points);
    add_points(classic, -disc->points);
    ufo_gallery_remove(&classic->gallery, disc);
    if (!ufo_classic_defence(classic))
        rout(&classic->gallery.sky.pool);
}

static const Referee referee = {launch, fire, expire, jam};

bool ufo_classic_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    UfoClassic *classic = state;
    ufo_gallery_start(&classic->gallery, setup->seed);
    classic->round = 1;
    return true;
}

void ufo_classic_move(void *state, const Move *move)
{
    ufo_control_move(state, &referee, move);
}

void ufo_classic_tick(void *state, Lag lag)
{
    ufo_control_tick(state, &referee, lag);
}

void ufo_classic_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const UfoClassic *classic = state;
    ufo_gallery_status(&classic->gallery, status);
    status->peak = classic->peak;
    status->level = classic->round;
    if (classic->gallery.score >= 0)
        return;
    status->outcome = OUTCOME_LOST;
    snprintf(status->reason, sizeof status->reason, "You fell below 0 in round %d.",
             classic->round);
}

void ufo_classic_fields(void *state, Fields *fields)
{
    UfoClassic *classic = state;
    field_int(fields, "round", &classic->round, 1, CLASSIC_ROUND_MAX);
    field_int(fields, "peak", &classic->peak, 0, SCORE_MAX);
    field_bool(fields, "begun", &classic->begun);
    ufo_gallery_fields(&classic->gallery, fields);
}
