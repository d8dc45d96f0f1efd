#include "hunt.h"

#include <stdio.h>

#include "../flight/trip.h"

#define SPEED 6.5
#define CHARGED_SPEED 9.0
#define RATE 5.5
#define ARRIVAL 0.1
#define PRIZE_REACH 1.5
#define PRIZE_GAP 8.0 /* from another, and from the drone */
#define TRIES 200
#define STARS 1
#define ESCAPE_KEYS 3 /* for which a click must leave a way to stay alive */
#define BELL_POINTS 10
#define BUSY_ROUND 8   /* from which lanes and gates leave fewer bytes to spare */
#define SMOOTH_CROWD 3 /* more are too busy for the budget of bytes at every frame */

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

/* A lure needs room on every side. */
static bool suits_keg(const Map *map, Spot spot)
{
    for (int i = 0; i < 4; i++) {
        Spot side = hunt_stride(spot, (i == 0) - (i == 1), (i == 2) - (i == 3));
        if (spot_equal(side, spot) || !hunt_has_room(map, side))
            return false;
    }
    return true;
}

/* They crowd closer if the map is hard to fill. */
static void scatter(Hunt *hunt, Route *things, Rng *rng)
{
    Route crowd = {0};
    for (int i = 0; i < hunt->seeker_count && crowd.count < ROUTE_MAX; i++)
        if (!hunt->seekers[i].wreck)
            crowd.points[crowd.count++].spot = hunt_square(hunt->seekers[i].drone.place);
    for (int tries = 0; tries < 2 * TRIES; tries++) {
        Spot spot = hunt_open_spot(hunt_map(hunt), rng);
        double gap = tries < TRIES ? PRIZE_GAP : HUNT_STRIDE;
        if ((things != &hunt->kegs || suits_keg(hunt_map(hunt), spot)) &&
            !drone_within(&hunt->drone, spot_middle(spot), gap) &&
            is_clear_of(&crowd, spot, gap / 2) && is_clear_of(&hunt->kegs, spot, gap) &&
            is_clear_of(&hunt->stars, spot, gap) && is_clear_of(&hunt->bolts, spot, gap)) {
            route_insert(things, 0, (Waypoint){.spot = spot});
            return;
        }
    }
}

static void lay_out(Route *things, const Spot *spots)
{
    for (things->count = 0; spots->x; spots++)
        route_insert(things, 0, (Waypoint){.spot = *spots});
}

static void enter(Hunt *hunt, HuntPhase phase)
{
    hunt->phase = phase;
    hunt->rest = hunt->brake = hunt->hover = 0;
}

/* The drone waits where every round begins. Kegs that have blown stay so. */
static void get_ready(Hunt *hunt)
{
    hunt->drone = (Drone){.place = spot_middle(HUNT_ORIGIN)};
    hunt->waypoint = HUNT_ORIGIN;
    hunt->launched = hunt->wrecks;
    hunt->seeker_count = hunt->fuse = hunt->charge = hunt->clock = 0;
    enter(hunt, HUNT_READY);
    lay_out(&hunt->bolts, hunt_stage(hunt)->bolts);
    seekers_muster(hunt);
}

static void deal_round(Hunt *hunt, int round)
{
    hunt->round = round;
    hunt->stars.count = hunt->wrecks = hunt->moves = 0;
    hunt->inlets = rng_seeded(rng_next(&hunt->rng));
    lay_out(&hunt->kegs, hunt_stage(hunt)->kegs);
    get_ready(hunt);
    for (int i = 0; i < STARS && round > LAND_STAGES && round < STAGE_COUNT; i++)
        scatter(hunt, &hunt->stars, &hunt->rng);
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
    double grip = trip_ride(drone, map_tile(hunt_map(hunt), hunt_square(drone->place)));
    drone_step(drone, &(Route){1, {{.spot = waypoint}}}, charged ? CHARGED_SPEED : SPEED,
               RATE * grip / COURIER_RATE);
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

static bool is_crashing(const Hunt *hunt, Vec3 place, int ahead)
{
    return hunt_is_aground(hunt_map(hunt), place, hunt->clock + ahead) ||
           (hunt->charge <= ahead && hunt_keg_at(hunt, place, KEG_REACH) >= 0);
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
        way->safe = !is_crashing(hunt, drone.place, way->ticks);
    }
}

const Move hunt_keys[] = {{.kind = HUNT_STEP, .args = {1, 0}},
                          {.kind = HUNT_STEP, .args = {0, 1}},
                          {.kind = HUNT_STEP, .args = {-1, 0}},
                          {.kind = HUNT_STEP, .args = {0, -1}},
                          {.kind = HUNT_WAIT}};

int hunt_play_out(Hunt *hunt)
{
    int ticks = 0;
    for (; ticks < HUNT_FORESIGHT && hunt->phase == HUNT_FLYING; ticks++)
        hunt_tick(hunt, (Lag){0});
    return ticks;
}

/* A long flight is as many moves as it has strides. */
static void count_moves(Hunt *hunt, Vec3 end)
{
    int strides = nearest_int(vec_distance(hunt->drone.place, end) / HUNT_STRIDE);
    hunt->moves = min_int(hunt->moves + max_int(strides, 1), HUNT_MOVES_MAX);
}

static void steer(Hunt *hunt, Spot spot)
{
    hunt->drone = set_off(hunt, spot);
    hunt->waypoint = spot;
    enter(hunt, HUNT_FLYING);
}

static void poise(Hunt *hunt, Spot spot)
{
    hunt->drone.turned = 0;
    hunt->waypoint = spot;
    enter(hunt, HUNT_READY);
}

static void fly_to(Hunt *hunt, Spot spot)
{
    count_moves(hunt, spot_middle(spot));
    steer(hunt, spot);
}

static void hover(Hunt *hunt)
{
    count_moves(hunt, hunt->drone.place);
    hunt->waypoint = hunt_square(hunt->drone.place);
    enter(hunt, HUNT_FLYING);
    hunt->hover = HUNT_BEAT;
}

/* An arrow or a wait. At the edge of the map an arrow is a wait too. */
static void press(Hunt *hunt, const Move *key)
{
    Spot spot = hunt_stride(hunt_step_origin(hunt), clamp_int(key->args[0], -1, 1),
                            clamp_int(key->args[1], -1, 1));
    if (key->kind == HUNT_WAIT || drone_within(&hunt->drone, spot_middle(spot), TRIGGER_RADIUS))
        hover(hunt);
    else
        fly_to(hunt, spot);
}

bool hunt_can_last(const Hunt *hunt, int keys)
{
    int runs = 1;
    for (int i = 0; i < keys; i++)
        runs *= HUNT_KEYS;
    for (int run = 0; run < runs; run++) {
        Hunt then = *hunt;
        for (int i = 0, rest = run; i < keys && hunt_is_steerable(&then); i++, rest /= HUNT_KEYS) {
            press(&then, &hunt_keys[rest % HUNT_KEYS]);
            hunt_play_out(&then);
        }
        if (then.phase != HUNT_WRECKED)
            return true;
    }
    return false;
}

/* All the way, or else as many beats of it as leave a way out. */
static void venture(Hunt *hunt, Spot spot)
{
    Hunt off = *hunt;
    steer(&off, spot);
    Hunt then = off;
    int ticks = hunt_play_out(&then), brake = 0;
    while (!hunt_can_last(&then, ESCAPE_KEYS)) {
        ticks = brake = (ticks - 1) / HUNT_BEAT * HUNT_BEAT;
        if (brake <= 0) {
            poise(hunt, spot);
            return;
        }
        then = off;
        then.brake = brake;
        hunt_play_out(&then);
    }
    count_moves(hunt, then.drone.place);
    steer(hunt, spot);
    hunt->brake = brake;
}

/* A key in flight first ends that flight, so keys do the same however fast they come. */
void hunt_move(void *state, const Move *move)
{
    Hunt *hunt = state;
    Spot spot = {move->args[0], move->args[1]};
    if (move->kind == HUNT_STEP || move->kind == HUNT_WAIT || move->kind == HUNT_HURRY)
        hunt_play_out(hunt);
    if (!hunt_is_steerable(hunt))
        return;
    if (move->kind == HUNT_STEP || move->kind == HUNT_WAIT)
        press(hunt, move);
    else if (move->kind == HUNT_PLACE && spot_on_grid(spot))
        fly_to(hunt, spot);
    else if (move->kind == HUNT_POISE && spot_on_grid(spot))
        poise(hunt, spot);
    else if (move->kind == HUNT_VENTURE && spot_on_grid(spot))
        venture(hunt, spot);
}

bool hunt_survives(Hunt *then, const Move *key)
{
    hunt_move(then, key);
    hunt_play_out(then);
    return then->phase != HUNT_WRECKED;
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
    return hunt->round == STAGE_COUNT ? hunt_is_won(hunt) : !hunt->kegs.count;
}

/* Whatever seekers are left go off one by one, for no points. */
static void clear_round(Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (!hunt->seekers[i].wreck) {
            hunt->seekers[i].wreck = 1;
            hunt->seekers[i].warning = min_int(20 + 5 * i, SEEKER_WARNING);
        }
    hunt_add_points(hunt, hunt_par_points(hunt));
    if (hunt->round == STAGE_COUNT)
        hunt_add_points(hunt, LIFE_POINTS * hunt->lives);
    else if (hunt->round % LAND_STAGES == 0)
        hunt->lives = min_int(hunt->lives + 1, HUNT_LIVES_MAX);
    enter(hunt, HUNT_CLEARED);
}

static void fly_seekers(Hunt *hunt)
{
    for (Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count; seeker++) {
        if (seeker->wreck)
            continue;
        if (seeker->warning) {
            seeker->warning--;
        } else {
            seeker_move(hunt, seeker);
            wrecks_collide(hunt, seeker);
        }
    }
    if (!is_done(hunt))
        seekers_reinforce(hunt);
}

static void fly(Hunt *hunt)
{
    if (hunt->linger && !--hunt->linger)
        hunt->chain = 0;
    if (hunt->round == STAGE_COUNT && hunt->kegs.count < WARDEN_HITS - hunt->hits)
        scatter(hunt, &hunt->kegs, &hunt->inlets);
    hunt->clock = (hunt->clock + 1) % HUNT_CLOCK_MAX;
    bool there =
        hunt->hover ? !--hunt->hover : fly_drone(hunt, &hunt->drone, hunt->waypoint, hunt->charge);
    hunt->charge = gather(hunt, &hunt->bolts) ? HUNT_CHARGE_TICKS : max_int(hunt->charge - 1, 0);
    if (hunt->charge)
        wrecks_ignite(hunt, hunt_keg_at(hunt, hunt->drone.place, KEG_REACH));
    if (gather(hunt, &hunt->stars))
        hunt_award(hunt, hunt->drone.place, PRIZE_POINTS);
    fly_seekers(hunt);
    if (is_done(hunt)) {
        clear_round(hunt);
    } else if (is_crashing(hunt, hunt->drone.place, 0) || seekers_captor(hunt)) {
        hunt->lives = max_int(hunt->lives - 1, 0);
        enter(hunt, HUNT_WRECKED);
    } else if (there || (hunt->brake && !--hunt->brake)) {
        enter(hunt, HUNT_READY);
    }
}

static void go_on(Hunt *hunt)
{
    if (!hunt->lives || hunt_is_won(hunt))
        hunt->phase = HUNT_OVER;
    else if (hunt->phase == HUNT_CLEARED && hunt->round < STAGE_COUNT)
        deal_round(hunt, hunt->round + 1);
    else
        get_ready(hunt);
    hunt->chain = hunt->linger = 0;
}

void hunt_tick(void *state, Lag lag)
{
    (void)lag;
    Hunt *hunt = state;
    hunt->glow -= hunt->glow > 0;
    wrecks_burn(hunt);
    if (hunt->phase == HUNT_READY)
        return;
    if (hunt->phase == HUNT_FLYING)
        fly(hunt);
    else if (++hunt->rest >= (hunt_is_won(hunt) ? HUNT_FINALE_TICKS : HUNT_REST_TICKS))
        go_on(hunt);
}

void hunt_describe_loss(const Hunt *hunt, char *text, size_t size)
{
    static const char *const captors[SEEKER_KINDS] = {"a dart", "an owl", "a lancer", "the Warden",
                                                      "a keg"};
    const Seeker *captor = seekers_captor(hunt);
    if (captor)
        snprintf(text, size, "Caught by %s", captors[captor->kind]);
    else
        snprintf(text, size, "Hit %s", hunt_obstacle(hunt, hunt->drone.place));
}

static bool is_still(const Hunt *hunt)
{
    return hunt->phase == HUNT_READY && !hunt->glow && seekers_alive(hunt) == hunt->seeker_count;
}

void hunt_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Hunt *hunt = state;
    status->score = hunt->score;
    status->bells = hunt->score / BELL_POINTS;
    status->level = hunt->round;
    int slower =
        max_int(hunt->seeker_count - SMOOTH_CROWD, 0) / 2 + 2 * (hunt->round >= BUSY_ROUND);
    status->wait = is_still(hunt) ? 0 : FRAME_TICKS + slower;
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
