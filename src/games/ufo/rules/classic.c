#include "classic.h"

#include <stdio.h>

#include "control.h"

#define FIRST_SIZE 15.0
#define FIRST_SPEED 12.0
#define FIRST_PACE 0.5 /* of time itself, in round 1 */
#define ROUT_TICKS 24  /* about which a launch takes once the gun is overrun, and each flight */
#define STEEPEST 73.0  /* degrees, for the least impulse */
#define FLATTEST 59.0
#define HEADING_TRIES 6
#define TOP_WEIGHT 2 /* it needs less room there than beside another */
#define ROOM_ENOUGH 0.2
#define SHRINK 0.8
#define QUICKEN 1.1
#define IMPULSE_MAX 1.6
#define AIR_TICKS 340     /* that a middling throw stays up, at a pace of 1 */
#define FLIGHT_MOST 5     /* discs that go up together */
#define AIM_TICKS 45      /* of time in the air, for each of those */
#define FILE_TICKS 34     /* from one of them to the next, if they stay up so long */
#define FILE_SHARE 8      /* or their time in the air over this, if that is more */
#define STORM_ROUNDS 16   /* however fast they are, a flight has a disc for so many */
#define FILE_MOST 75      /* ticks, whatever that comes to */
#define REST_TICKS 6      /* of empty sky, between flights */
#define BREATHER_TICKS 45 /* after a landing or a promotion */

const char *const ufo_classic_ranks[RANK_COUNT] = {"Recruit", "Spotter", "Gunner", "Marksman",
                                                   "Sniper",  "Deadeye", "Ace",    "Hero",
                                                   "Legend",  "Immortal"};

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

Bearing ufo_classic_station(int wingman)
{
    static const double across[WINGMEN_MAX] = {-0.13, 0.13, -0.27, 0.27};
    return (Bearing){across[wingman], -0.07};
}

int ufo_classic_defence(const UfoClassic *classic)
{
    int score = classic->gallery.score;
    int left = CLASSIC_DEFENCE - classic->invaders;
    return max_int(min_int(left, score / CLASSIC_POINTS + 1), 0);
}

int ufo_classic_rank(const UfoClassic *classic)
{
    return min_int(classic->round / RANK_ROUNDS, RANK_COUNT - 1);
}

bool ufo_classic_resting(const UfoClassic *classic)
{
    const Disc *discs = classic->gallery.sky.pool.discs;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (ufo_disc_flying(disc, 0))
            return false;
    return true;
}

/* Moves all that wait in the traps alike, so that the first goes up within that range of ticks. */
static void time_traps(Sky *sky, int least, int most)
{
    Disc *discs = sky->pool.discs;
    int first = FLIGHT_MAX;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->age < 0)
            first = min_int(first, -disc->age);
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->age < 0)
            disc->age = max_int(disc->age + first - clamp_int(first, least, most), -FLIGHT_MAX);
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

/* Gravity rises with the square of the pace, so that later rounds fly the same arcs, faster. Left
 * alone, it would keep faster discs up for longer, and make them easier. */
static void launch_disc(Gallery *gallery, int round, int which, int delay)
{
    /* Each goes up well away from the last. */
    static const double traps[] = {1, 0.35, 0.8, 0.05, 0.55};
    double trap = traps[which % COUNT(traps)];
    bool odd = round % 2;
    double pace = pace_of(round), side = odd ? -1 : 1;
    double impulse = rng_real(&gallery->rng, 1, IMPULSE_MAX);
    /* A weak throw is steep, so that it too gets well above the skyline. */
    double elevation = lerp(STEEPEST, FLATTEST, (impulse - 1) / (IMPULSE_MAX - 1));

    Disc *disc = ufo_pool_take(&gallery->sky.pool);
    disc->colour = odd ? DISC_RED : DISC_GREEN;
    disc->size = FIRST_SIZE * compound(SHRINK, round);
    disc->points = CLASSIC_POINTS;
    /* Of a few headings, it takes the first that keeps it apart from the others, or the best. */
    Disc best = *disc;
    double most = -1;
    for (int i = 0; i < HEADING_TRIES && most < ROOM_ENOUGH; i++) {
        double heading = rng_real(&gallery->rng, 1, 34 + 16 * trap);
        ufo_disc_launch(
            disc, ufo_trap(side * trap),
            ufo_launch_velocity(FIRST_SPEED * pace * impulse, elevation, -side * heading),
            vec3(0, -GRAVITY * pace * pace, 0), delay);
        double room = clearance(&gallery->sky.pool, disc);
        if (room > most) {
            most = room;
            best = *disc;
        }
    }
    *disc = best;
}

/* They go up in flights, large and small by turns. The faster they fly, the fewer to a flight. */
static void launch(void *state)
{
    UfoClassic *classic = state;
    classic->begun = true;
    classic->promotion = classic->breather = 0; /* whoever asks for more is ready */
    int air = nearest_int(AIR_TICKS / pace_of(classic->round));
    int most = clamp_int(air / AIM_TICKS, max_int(classic->round / STORM_ROUNDS, 1), FLIGHT_MOST);
    int left = most, flights = 0, delay = 0;
    for (int i = 0; i < classic->round && classic->gallery.score >= 0; i++) {
        launch_disc(&classic->gallery, classic->round, i, delay);
        delay += --left ? clamp_int(air / FILE_SHARE, min_int(air, FILE_TICKS), FILE_MOST)
                        : air + REST_TICKS;
        if (!left)
            left = ++flights % 2 ? (most + 1) / 2 : most;
    }
}

static void add_points(UfoClassic *classic, int points)
{
    Gallery *gallery = &classic->gallery;
    gallery->score = clamp_int(gallery->score + points, -SCORE_MAX, SCORE_MAX);
    classic->peak = max_int(classic->peak, gallery->score);
    if (gallery->score < CLASSIC_ROUND_POINTS * classic->round ||
        classic->round == CLASSIC_ROUND_MAX)
        return;
    if (++classic->round % RANK_ROUNDS == 0 && !classic->overrun) {
        classic->invaders = 0;
        classic->promotion = PROMOTION_TICKS;
        classic->breather = BREATHER_TICKS;
        return;
    }
    ufo_effects_add(&gallery->sky.effects,
                    (UfoEffect){.kind = EFFECT_ROUND, .number = classic->round});
}

/* Shots are free, so without this, running a finger over the keys would lock on to everything.
 * It never stops a click: one on a disc always hits. */
static void jam(void *state)
{
    UfoClassic *classic = state;
    classic->gallery.jam = JAM_TICKS;
    classic->streak = 0;
}

static void down(UfoClassic *classic, const Disc *disc, int age)
{
    ufo_sky_show(&classic->gallery.sky, EFFECT_BURST, disc, age, disc->points);
    add_points(classic, disc->points);
    ufo_gallery_remove(&classic->gallery, disc);
}

static void lengthen_streak(UfoClassic *classic)
{
    classic->streak = (classic->streak + 1) % CLASSIC_STREAK;
    if (classic->streak || classic->overrun ||
        (!classic->invaders && classic->wingmen == WINGMEN_MAX))
        return;
    ufo_effects_add(&classic->gallery.sky.effects,
                    (UfoEffect){.kind = EFFECT_HELP, .number = !classic->invaders});
    if (classic->invaders)
        classic->invaders--;
    else
        classic->wingmen++;
}

static void fire(void *state, Gunshot shot)
{
    UfoClassic *classic = state;
    ShotResult result;
    Disc *disc = ufo_gallery_fire(&classic->gallery, shot, &result);
    if (disc) {
        down(classic, disc, disc->age - result.ago);
        lengthen_streak(classic);
    } else {
        classic->streak = 0;
    }
}

static void expire(void *state, Disc *disc)
{
    UfoClassic *classic = state;
    ufo_sky_show(&classic->gallery.sky, EFFECT_LOST, disc, disc->life, -disc->points);
    add_points(classic, -disc->points);
    ufo_gallery_remove(&classic->gallery, disc);
    classic->streak = classic->promotion = 0;
    if (!classic->overrun && ++classic->invaders == CLASSIC_DEFENCE)
        classic->overrun = 1;
    if (!classic->overrun)
        classic->breather = BREATHER_TICKS;
}

static void keep_watch(UfoClassic *classic)
{
    Sky *sky = &classic->gallery.sky;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++) {
        if (!classic->wingmen || !disc->in_use || disc->age != disc->life - 1)
            continue;
        ufo_effects_add(&sky->effects,
                        (UfoEffect){.kind = EFFECT_RAY,
                                    .at = ufo_disc_silhouette(disc, disc->age).at,
                                    .number = UPGRADE_DRONE,
                                    .from = ufo_classic_station(--classic->wingmen)});
        down(classic, disc, disc->age);
    }
}

/* A game that is lost ends in a rush: launch follows launch, and each lands within a second. */
static void rout(UfoClassic *classic)
{
    Sky *sky = &classic->gallery.sky;
    int gap = 1 + ROUT_TICKS / classic->round, waiting = 0;
    classic->overrun += classic->overrun < OVERRUN_TICKS;
    ufo_locks_drop(sky);
    if (ufo_sky_settled(sky))
        launch(classic);
    for (Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (disc->age < 0)
            disc->age = max_int(disc->age, -gap * ++waiting);
        else
            disc->age = min_int(disc->age + disc->life / ROUT_TICKS, disc->life);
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
    if (!((UfoClassic *)state)->overrun || move->kind == UFO_SHOOT)
        ufo_control_move(state, &referee, move);
}

void ufo_classic_tick(void *state, Lag lag)
{
    UfoClassic *classic = state;
    /* Once the gun is overrun, there is no late shot to wait for. */
    ufo_control_tick(state, &referee, classic->overrun ? (Lag){0} : lag);
    classic->promotion -= classic->promotion > 0;
    classic->breather -= classic->breather > 0;
    if (classic->overrun) {
        rout(classic);
        return;
    }
    keep_watch(classic);
    int hold = classic->breather;
    time_traps(&classic->gallery.sky, hold,
               ufo_classic_resting(classic) ? max_int(hold, REST_TICKS) : FLIGHT_MAX);
}

void ufo_classic_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const UfoClassic *classic = state;
    ufo_gallery_status(&classic->gallery, status);
    if (classic->overrun || classic->promotion || classic->breather)
        status->wait = FRAME_TICKS;
    status->peak = classic->peak;
    status->level = classic->round;
    if (classic->gallery.score >= 0)
        return;
    status->outcome = OUTCOME_LOST;
    snprintf(status->reason, sizeof status->reason, "%s below 0 in round %d. Rank: %s.",
             classic->overrun ? "They overran you, and you fell" : "You fell", classic->round,
             ufo_classic_ranks[ufo_classic_rank(classic)]);
}

void ufo_classic_fields(void *state, Fields *fields)
{
    UfoClassic *classic = state;
    field_int(fields, "round", &classic->round, 1, CLASSIC_ROUND_MAX);
    field_int(fields, "peak", &classic->peak, 0, SCORE_MAX);
    field_bool(fields, "begun", &classic->begun);
    ufo_gallery_fields(&classic->gallery, fields);
    if (!fields_since(fields, 4)) {
        classic->invaders = clamp_int((classic->peak - classic->gallery.score) / CLASSIC_POINTS, 0,
                                      CLASSIC_DEFENCE - 1);
        return;
    }
    field_int(fields, "overrun", &classic->overrun, 0, OVERRUN_TICKS);
    field_int(fields, "invaders", &classic->invaders, 0, CLASSIC_DEFENCE - !classic->overrun);
    field_int(fields, "wingmen", &classic->wingmen, 0, WINGMEN_MAX);
    field_int(fields, "streak", &classic->streak, 0, CLASSIC_STREAK - 1);
    field_int(fields, "promotion", &classic->promotion, 0, PROMOTION_TICKS);
    field_int(fields, "breather", &classic->breather, 0, BREATHER_TICKS);
}
