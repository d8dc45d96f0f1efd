#include "hunt.h"

#include <stdio.h>

#define SPEED 6.5
#define CHARGED_SPEED 9.0
#define RATE 5.5
#define ARRIVAL 0.4
#define PRIZE_REACH 1.5
#define PRIZE_GAP 8.0      /* from another, and from the drone */
#define HUNT_FRAME_TICKS 6 /* up to six craft move in each frame, and each costs bytes */
#define TRIES 200
#define FIRST_BOLT_ROUND 3

bool hunt_is_steerable(const Hunt *hunt)
{
    return hunt->phase == HUNT_READY || hunt->phase == HUNT_FLYING;
}

bool hunt_is_poised(const Hunt *hunt)
{
    return hunt->phase == HUNT_READY &&
           (!drone_within(&hunt->drone, spot_middle(hunt->waypoint), PRIZE_REACH) ||
            map_blocks(hunt_map(hunt), hunt->waypoint, hunt->clock));
}

Spot hunt_step_origin(const Hunt *hunt)
{
    return hunt_is_poised(hunt) ? hunt_square(hunt->drone.place) : hunt->waypoint;
}

/* Or `otherwise`, if there are none. */
static Spot nearest_of(const Route *things, Vec3 place, Spot otherwise)
{
    double least = INFINITY;
    for (int i = 0; i < things->count; i++) {
        double gap = vec_distance(place, spot_middle(things->points[i].spot));
        if (gap < least) {
            least = gap;
            otherwise = things->points[i].spot;
        }
    }
    return otherwise;
}

bool hunt_is_won(const Hunt *hunt)
{
    return hunt->round == STAGE_COUNT && hunt->hits == WARDEN_HITS;
}

static bool is_clear_of(const Route *things, Spot spot, double gap)
{
    return !things->count ||
           spot_distance(nearest_of(things, spot_middle(spot), spot), spot) >= gap;
}

/* They crowd closer if the map is hard to fill. */
static void scatter(Hunt *hunt, Route *things, int wanted, double apart)
{
    for (int tries = 0; things->count < wanted; tries++) {
        Spot spot = hunt_open_spot(hunt_map(hunt), &hunt->rng);
        double gap = tries < TRIES ? apart : HUNT_STRIDE;
        if (!drone_within(&hunt->drone, spot_middle(spot), gap) &&
            is_clear_of(&hunt->stars, spot, gap) && is_clear_of(&hunt->bolts, spot, gap))
            route_insert(things, 0, (Waypoint){.spot = spot});
    }
}

static void enter(Hunt *hunt, HuntPhase phase)
{
    hunt->phase = phase;
    hunt->rest = 0;
}

/* The drone waits where every round begins. Seekers that were not wrecked will come again. */
static void get_ready(Hunt *hunt)
{
    hunt->drone = (Drone){.place = spot_middle(HUNT_ORIGIN)};
    hunt->waypoint = HUNT_ORIGIN;
    hunt->launched = hunt->wrecks;
    hunt->seeker_count = hunt->fuse = hunt->charge = hunt->clock = 0;
    enter(hunt, HUNT_READY);
    if (hunt->round == STAGE_COUNT)
        seekers_fly(hunt);
    else if (hunt->round == 1 && !hunt->wrecks)
        seekers_ambush(hunt);
}

static void deal_round(Hunt *hunt, int round)
{
    hunt->round = round;
    hunt->stars.count = hunt->bolts.count = hunt->wrecks = 0;
    hunt->inlets = rng_seeded(rng_next(&hunt->rng));
    get_ready(hunt);
    scatter(hunt, &hunt->bolts, round >= FIRST_BOLT_ROUND, PRIZE_GAP);
    scatter(hunt, &hunt->stars, round == STAGE_COUNT ? 0 : min_int(4 + round / 2, 8), PRIZE_GAP);
}

bool hunt_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Hunt *hunt = state;
    hunt->rng = rng_seeded(setup->seed);
    hunt->lives = HUNT_LIVES;
    deal_round(hunt, max_int(setup->level, 1));
    return true;
}

/* One tick. Returns whether it is on the waypoint, or has just passed close by. */
static bool fly_drone(const Hunt *hunt, Drone *drone, Spot waypoint, bool charged)
{
    Vec3 goal = spot_middle(waypoint);
    double before = vec_distance(drone->place, goal);
    hunt_glide(hunt_map(hunt), drone, goal, charged ? CHARGED_SPEED : SPEED, RATE);
    double after = vec_distance(drone->place, goal);
    return after < ARRIVAL || (after > before && after < PRIZE_REACH);
}

/* A drone that waits has time to face it, unless it is on ice. */
static Drone set_off(const Hunt *hunt, Spot waypoint)
{
    Drone drone = hunt->drone;
    Vec3 ahead = vec_sub(spot_middle(waypoint), drone.place);
    if (hunt->phase == HUNT_READY && map_tile(hunt_map(hunt), hunt_square(drone.place)) != TILE_ICE)
        drone.heading = arctan2(ahead.y, ahead.x);
    if (!spot_equal(waypoint, hunt->waypoint))
        drone.turned = 0;
    return drone;
}

void hunt_foresee(const Hunt *hunt, Spot waypoint, HuntWay *way)
{
    Drone drone = set_off(hunt, waypoint);
    way->places[0] = drone.place;
    way->ticks = 0;
    way->safe = true;
    for (bool there = false; way->safe && !there && way->ticks < HUNT_FORESIGHT;) {
        there = fly_drone(hunt, &drone, waypoint, hunt->charge > way->ticks);
        way->places[++way->ticks] = drone.place;
        way->safe = !hunt_is_aground(hunt_map(hunt), drone.place, hunt->clock + way->ticks);
    }
}

static void steer(Hunt *hunt, Spot spot)
{
    if (!spot_on_grid(spot))
        return;
    hunt->drone = set_off(hunt, spot);
    hunt->waypoint = spot;
    hunt->phase = HUNT_FLYING;
}

static void poise(Hunt *hunt, Spot spot)
{
    if (!spot_on_grid(spot))
        return;
    hunt->drone.turned = 0;
    hunt->waypoint = spot;
    enter(hunt, HUNT_READY);
}

void hunt_move(void *state, const Move *move)
{
    Hunt *hunt = state;
    const int *args = move->args;
    if (!hunt_is_steerable(hunt))
        return;
    if (move->kind == HUNT_PLACE)
        steer(hunt, (Spot){args[0], args[1]});
    else if (move->kind == HUNT_POISE)
        poise(hunt, (Spot){args[0], args[1]});
    else if (move->kind == HUNT_STEP)
        steer(hunt, hunt_stride(hunt_step_origin(hunt), clamp_int(args[0], -1, 1),
                                clamp_int(args[1], -1, 1)));
}

/* Returns whether the drone took one. */
static bool gather(Hunt *hunt, Route *things)
{
    Spot spot = nearest_of(things, hunt->drone.place, NOWHERE);
    if (!things->count || !drone_within(&hunt->drone, spot_middle(spot), PRIZE_REACH))
        return false;
    route_remove(things, route_find(things, spot));
    return true;
}

static bool is_done(const Hunt *hunt)
{
    return hunt->round == STAGE_COUNT ? hunt_is_won(hunt) : !hunt->stars.count;
}

/* Whatever seekers are left go off, for no points. */
static void clear_round(Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        hunt->seekers[i].wreck = max_int(hunt->seekers[i].wreck, 1);
    if (hunt->round == STAGE_COUNT)
        hunt_add_points(hunt, LIFE_POINTS * hunt->lives);
    else if (hunt->round % LAND_STAGES == 0)
        hunt->lives = min_int(hunt->lives + 1, HUNT_LIVES_MAX);
    enter(hunt, HUNT_CLEARED);
}

static void fly(Hunt *hunt)
{
    hunt->clock = (hunt->clock + 1) % HUNT_CLOCK_MAX;
    bool there = fly_drone(hunt, &hunt->drone, hunt->waypoint, hunt->charge);
    hunt->charge = gather(hunt, &hunt->bolts) ? HUNT_CHARGE_TICKS : max_int(hunt->charge - 1, 0);
    if (gather(hunt, &hunt->stars))
        hunt_award(hunt, hunt->drone.place, PRIZE_POINTS);
    seekers_fly(hunt);
    if (is_done(hunt)) {
        clear_round(hunt);
    } else if (hunt_is_aground(hunt_map(hunt), hunt->drone.place, hunt->clock) ||
               seekers_captor(hunt)) {
        hunt->lives = max_int(hunt->lives - 1, 0);
        enter(hunt, HUNT_WRECKED);
    } else if (there) {
        enter(hunt, HUNT_READY);
    }
}

static void go_on(Hunt *hunt)
{
    if (!hunt->lives || hunt_is_won(hunt))
        hunt->phase = HUNT_OVER;
    else if (is_done(hunt))
        deal_round(hunt, hunt->round + 1);
    else
        get_ready(hunt);
    hunt->chain = hunt->linger = 0;
}

static void burn_wrecks(Hunt *hunt)
{
    for (int i = hunt->seeker_count - 1; i >= 0; i--)
        if (hunt->seekers[i].wreck && ++hunt->seekers[i].wreck > SEEKER_WRECK_TICKS)
            hunt->seekers[i] = hunt->seekers[--hunt->seeker_count];
}

void hunt_tick(void *state, Lag lag)
{
    (void)lag;
    Hunt *hunt = state;
    if (hunt->linger && !--hunt->linger)
        hunt->chain = 0;
    burn_wrecks(hunt);
    if (hunt->phase == HUNT_READY)
        return;
    if (hunt->phase == HUNT_FLYING)
        fly(hunt);
    else if (++hunt->rest >= (hunt_is_won(hunt) ? HUNT_FINALE_TICKS : HUNT_REST_TICKS))
        go_on(hunt);
    if (hunt->round == STAGE_COUNT && !hunt->charge && hunt_is_steerable(hunt))
        scatter(hunt, &hunt->bolts, 1, 2 * PRIZE_GAP);
}

void hunt_describe_loss(const Hunt *hunt, char *text, size_t size)
{
    static const char *const captors[SEEKER_KINDS] = {"a dart", "an owl", "a lancer", "the Warden"};
    const Seeker *captor = seekers_captor(hunt);
    if (captor)
        snprintf(text, size, "Caught by %s", captors[captor->kind]);
    else
        snprintf(text, size, "Hit %s",
                 map_obstacle(map_tile(hunt_map(hunt), hunt_square(hunt->drone.place))));
}

static bool is_still(const Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (hunt->seekers[i].wreck)
            return false;
    return hunt->phase == HUNT_READY && !hunt->linger;
}

void hunt_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Hunt *hunt = state;
    status->score = hunt->score;
    status->bells = hunt->score / PRIZE_POINTS;
    status->level = hunt->round;
    status->wait = is_still(hunt) ? 0 : HUNT_FRAME_TICKS;
    if (hunt->phase != HUNT_OVER)
        return;
    char loss[32];
    hunt_describe_loss(hunt, loss, sizeof loss);
    status->outcome = hunt->lives ? OUTCOME_WON : OUTCOME_LOST;
    if (hunt->lives)
        snprintf(status->reason, sizeof status->reason,
                 "The Warden is down! %d points for the lives left.", LIFE_POINTS * hunt->lives);
    else
        snprintf(status->reason, sizeof status->reason, "%s in round %d of %d.", loss, hunt->round,
                 STAGE_COUNT);
}
