#include "classic.h"

#include <stdio.h>
#include <string.h>

#include "control.h"

#define FIRST_SIZE 15.0
#define FIRST_SPEED 12.0
#define FIRST_PACE 0.5 /* of time itself, in round 1 */
#define STEEPEST 73.0  /* degrees, for the least impulse */
#define FLATTEST 59.0
#define HEADING_TRIES 6
#define TOP_WEIGHT 2 /* it needs less room there than beside another */
#define ROOM_ENOUGH 0.2
#define SHRINK 0.8
#define QUICKEN 1.1
#define IMPULSE_MAX 1.6
#define AIR_TICKS 340 /* that a middling throw stays up, at a pace of 1 */
#define GAP_MOST 56.0 /* ticks from one disc to the next, up to the round below */
#define EASY_ROUNDS 13
#define HALVING_ROUNDS 36 /* more, by which the gap has halved */
#define LIFT_DISCS 3      /* of a launch, for each round's worth of lift that it loses */
#define LIFTLESS_ROUNDS 9 /* whose discs are slow enough without */
#define LOSING_POINTS 40  /* under the peak, from which the player may stop */
#define SPARING_ROUNDS 10 /* for each tick more between frames */
#define REST_TICKS 22     /* of empty sky within a launch, at most */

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

/* How many times as long that disc of a launch stays up, given so many rounds' worth `more`. The
 * round rises with every second hit, so a clean launch is followed by one that is half as long
 * again, and twice as fast or more. Lift that fades through each launch makes a slope of those
 * steps. */
static double lift_of(int round, int which, int more)
{
    return compound(QUICKEN,
                    1 + min_int((round - which) / LIFT_DISCS + more, round - LIFTLESS_ROUNDS));
}

Vec3 ufo_classic_trap(int round, int which)
{
    static const double across[CLASSIC_TRAPS] = {1.04, 0.7, 0.36};
    return ufo_trap((round % 2 ? -1 : 1) * across[which]);
}

DiscColour ufo_classic_colour(int round)
{
    return round % 2 ? DISC_RED : DISC_GREEN;
}

int ufo_classic_count(const UfoClassic *classic, ClayMark mark)
{
    int count = 0;
    for (int i = 0; i < classic->thrown; i++)
        count += classic->card[i] == mark;
    return count;
}

/* Shots are free and a click on a disc always hits, so only the table can tell aim from spray. */
bool ufo_classic_wild(const UfoClassic *classic)
{
    return classic->shots > WILD_SHOTS * classic->gallery.hits + SIGHTING_SHOTS;
}

bool ufo_classic_losing(const UfoClassic *classic)
{
    int score = classic->gallery.score;
    return score >= 0 && score <= classic->peak - LOSING_POINTS && !classic->stopped;
}

/* How near it comes to any other disc or to the top of the range, while it is over the skyline.
 * 0 if it does not land in view. */
static double clearance(const DiscPool *pool, const Disc *disc)
{
    double least = ufo_disc_place(disc, disc->life).y <= 0 ? INFINITY : 0;
    for (int part = 2; part <= 6; part++) {
        int age = disc->life * part / 8;
        Bearing own = ufo_disc_silhouette(disc, age).at;
        least = fmin(least, TOP_WEIGHT * (RANGE_TOP - own.up));
        for (const Disc *other = pool->discs; other < disc; other++) {
            int ago = disc->age - age;
            if (ufo_disc_flying(other, ago))
                least =
                    fmin(least, bearing_gap(own, ufo_disc_silhouette(other, other->age - ago).at));
        }
    }
    return least;
}

/* The bearing of the top of a throw straight ahead in round 1, with that share of its gravity. */
static double summit(double impulse, double elevation, double weight)
{
    Vec3 velocity = ufo_launch_velocity(FIRST_SPEED * impulse, elevation, 0);
    double time = velocity.y / (GRAVITY * weight);
    return (velocity.y * time / 2 - EYE_HEIGHT) / (TRAP_DEPTH - velocity.z * time);
}

/* Gravity rises with the square of the pace, so that later rounds fly the same arcs, faster. Left
 * alone, it would keep faster discs up for longer, and make them easier. */
static void launch_disc(Gallery *gallery, int round, int which, int delay)
{
    /* One trap skims and one floats, so that no one round outruns a player's eye all at once. */
    static const int floats[CLASSIC_TRAPS] = {-6, 0, 5};
    Vec3 trap = ufo_classic_trap(round, which % CLASSIC_TRAPS);
    double pace = pace_of(round), side = trap.x < 0 ? -1 : 1;
    double impulse = rng_real(&gallery->rng, 1, IMPULSE_MAX);
    /* A weak throw is steep, so that it too gets well above the skyline. */
    double elevation = lerp(STEEPEST, FLATTEST, (impulse - 1) / (IMPULSE_MAX - 1));
    /* One with lift is thrown flatter and goes further, so that it looks no higher. */
    double lift = lift_of(round, which, floats[which % CLASSIC_TRAPS]), weight = 1 / lift;
    double top = summit(impulse, elevation, 1), rise = sine(elevation * DEGREE);
    while (summit(impulse, elevation, weight) > top)
        weight = sine(--elevation * DEGREE) / rise / lift;

    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    disc->colour = ufo_classic_colour(round);
    disc->size = FIRST_SIZE * compound(SHRINK, round);
    disc->points = CLASSIC_POINTS;
    /* Of a few headings, it takes the first that keeps it apart from the others, or the best. */
    Disc best = *disc;
    double most = -1;
    for (int i = 0; i < HEADING_TRIES && most < ROOM_ENOUGH; i++) {
        double heading = rng_real(&gallery->rng, 1, 34 + 16 * fabs(trap.x) / TRAP_REACH);
        heading *= lerp(0.5, 1, weight);
        ufo_disc_launch(
            disc, trap,
            ufo_launch_velocity(FIRST_SPEED * pace * impulse, elevation, -side * heading),
            vec3(0, -GRAVITY * weight * pace * pace, 0), delay);
        double room = clearance(&gallery->sky.pool, disc);
        if (room > most) {
            most = room;
            best = *disc;
        }
    }
    *disc = best;
}

/* The traps throw one after another and then rest, so the discs go up in fans. Fast ones have no
 * time to spare, and come evenly. */
static void launch(void *state)
{
    UfoClassic *classic = state;
    if (classic->gallery.score < 0)
        return;
    classic->begun = true;
    classic->thrown = classic->round;
    memset(classic->card, CLAY_DUE, sizeof classic->card);
    double due = 0;
    for (int i = 0; i < classic->round; i++) {
        double air = AIR_TICKS * lift_of(classic->round, i, 0) / pace_of(classic->round);
        double hurry = fmax(classic->round + i / 2.0 - EASY_ROUNDS, 0) / HALVING_ROUNDS;
        double gap = fmin(GAP_MOST / (1 + hurry), air / 2), fan = fmin(air / AIR_TICKS, 1) / 2;
        launch_disc(&classic->gallery, classic->round, i,
                    nearest_int(due - gap * fan * (i % CLASSIC_TRAPS)));
        due += gap;
    }
}

/* Scores a disc that was hit at that age, or has landed, and returns it to the pool. */
static void mark_card(UfoClassic *classic, const Disc *disc, ClayMark mark, int age)
{
    Gallery *gallery = &classic->gallery;
    int points = mark == CLAY_HIT ? disc->points : -disc->points;
    ufo_sky_show(&gallery->sky, mark == CLAY_HIT ? EFFECT_BURST : EFFECT_LOST, disc, age, points);
    classic->card[disc - gallery->sky.pool.discs] = (uint8_t)mark;
    ufo_gallery_remove(gallery, disc);
    gallery->score = clamp_int(gallery->score + points, -SCORE_MAX, SCORE_MAX);
    if (!ufo_classic_wild(classic))
        classic->peak = max_int(classic->peak, gallery->score);
    if (gallery->score >= CLASSIC_ROUND_POINTS * classic->round &&
        classic->round < CLASSIC_ROUND_MAX)
        classic->round++;
}

/* Shots are free, so without this, running a finger over the keys would lock on to everything.
 * It never stops a click: one on a disc always hits. */
static void jam(void *state)
{
    UfoClassic *classic = state;
    classic->gallery.jam = JAM_TICKS;
    ufo_count(&classic->shots, 1);
}

static void fire(void *state, Gunshot shot)
{
    UfoClassic *classic = state;
    ShotResult result;
    Disc *disc = ufo_gallery_fire(&classic->gallery, shot, &result);
    ufo_count(&classic->shots, shot.lock > 0);
    if (disc)
        mark_card(classic, disc, CLAY_HIT, disc->age - result.ago);
}

static void expire(void *state, Disc *disc)
{
    mark_card(state, disc, CLAY_LANDED, disc->life);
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
    UfoClassic *classic = state;
    classic->stopped |= move->kind == UFO_YIELD && ufo_classic_losing(classic);
    /* A click between two discs counts too, or drumming on the traps would pass for aim. */
    if (move->kind == UFO_SHOOT &&
        !ufo_sky_clear(&classic->gallery.sky, move->lag.ticks + move->lag.slack))
        ufo_count(&classic->shots, 1);
    ufo_control_move(state, &referee, move);
}

void ufo_classic_tick(void *state, Lag lag)
{
    ufo_control_tick(state, &referee, lag);
    ufo_sky_skip_lull(&((Gallery *)state)->sky, REST_TICKS);
}

void ufo_classic_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const UfoClassic *classic = state;
    ufo_gallery_status(&classic->gallery, status);
    if (status->wait) /* fast discs change cell in every frame, which costs bytes */
        status->wait += min_int(classic->thrown / SPARING_ROUNDS, 3);
    status->peak = classic->peak;
    status->unranked = classic->gallery.score > classic->peak; /* or giving up would count it */
    status->level = classic->round;
    if (classic->gallery.score >= 0 && !classic->stopped)
        return;
    status->outcome = classic->stopped ? OUTCOME_FINISHED : OUTCOME_LOST;
    /* A landing takes off what a hit adds, so the score tells how many there were. */
    int hits = classic->gallery.hits, landed = hits - classic->gallery.score / CLASSIC_POINTS;
    snprintf(status->reason, sizeof status->reason,
             "Peak %d: %d hit, %d landed. You %s in round %d.", classic->peak, hits, landed,
             classic->stopped ? "stopped" : "fell below 0", classic->round);
}

void ufo_classic_fields(void *state, Fields *fields)
{
    UfoClassic *classic = state;
    field_int(fields, "round", &classic->round, 1, CLASSIC_ROUND_MAX);
    field_int(fields, "peak", &classic->peak, 0, SCORE_MAX);
    field_bool(fields, "begun", &classic->begun);
    ufo_gallery_fields(&classic->gallery, fields);
    if (!fields_since(fields, 5)) {
        classic->shots = classic->gallery.hits;
        return;
    }
    field_int(fields, "shots", &classic->shots, 0, COUNTER_MAX);
    field_bool(fields, "stopped", &classic->stopped);
    field_int(fields, "thrown", &classic->thrown, 0, CLASSIC_ROUND_MAX);
    field_bytes(fields, "card", classic->card, POOL_SIZE, CLAY_LANDED);
}
