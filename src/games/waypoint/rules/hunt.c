#include "hunt.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RATE 4.5
#define STAR_REACH 1.5
#define STAR_GAP 8.0 /* from another, and from the drone */
#define ROCK_GAP 6.0
#define ROCK_ROOM 4.0 /* from the middle of a rock to a star; the drone gets a square more */
#define TRIES 200
#define LESSON_SEEKERS 2 /* so that a lesson, where nothing is risked, cannot be milked */
#define PRIZE_STEPS 5
#define LAUNCH_GAP 12.0 /* from the drone */
#define SEEKER_REACH 1.0
#define SEEKER_SIGHT 8.0
#define WAKE_TICKS 6

static const Spot lattice_corner = {2, 1}, origin = {8, 10};

const HuntRank hunt_ranks[] = {
    {0, "Cadet"}, {250, "Pilot"}, {500, "Navigator"}, {1000, "Captain"}, {2000, "Ace"}};

int hunt_rank(const Hunt *hunt)
{
    int rank = 0;
    while (rank + 1 < HUNT_RANK_COUNT && hunt->score >= hunt_ranks[rank + 1].points)
        rank++;
    return rank;
}

bool hunt_is_lesson(const Hunt *hunt)
{
    return hunt->round <= HUNT_LESSONS;
}

int hunt_bounty(int wrecks)
{
    int bounty = 0;
    for (int i = 1; i <= wrecks; i++)
        bounty += HUNT_POINTS * min_int(i, PRIZE_STEPS);
    return bounty;
}

/* A rock is three squares each way. */
char hunt_tile(const Hunt *hunt, Spot spot)
{
    for (int i = 0; i < hunt->rocks.count; i++) {
        Spot rock = hunt->rocks.points[i].spot;
        if (abs(spot.x - rock.x) <= 1 && abs(spot.y - rock.y) <= 1)
            return TILE_ROCK;
    }
    return map_tile(&bay, spot);
}

/* Beyond the grid the sea and the shore go on. */
static bool is_aground(const Hunt *hunt, const Drone *drone)
{
    return map_is_solid(hunt_tile(hunt, spot_clamped(spot_under(drone->place))));
}

bool hunt_is_steerable(const Hunt *hunt)
{
    return hunt->phase == HUNT_READY || hunt->phase == HUNT_FLYING;
}

static int lattice_line(int at, int strides, int first, int size)
{
    int line = nearest_int((double)(at - first) / HUNT_STRIDE) + strides;
    return first + HUNT_STRIDE * clamp_int(line, 0, (size - 1 - first) / HUNT_STRIDE);
}

static Spot on_lattice(Spot spot, int across, int down)
{
    return (Spot){lattice_line(spot.x, across, lattice_corner.x, GRID_WIDTH),
                  lattice_line(spot.y, down, lattice_corner.y, GRID_HEIGHT)};
}

Spot hunt_nearest_star(const Hunt *hunt)
{
    Spot nearest = hunt->waypoint;
    double least = INFINITY;
    for (int i = 0; i < hunt->stars.count; i++) {
        double gap = vec_distance(hunt->drone.place, spot_middle(hunt->stars.points[i].spot));
        if (gap < least) {
            least = gap;
            nearest = hunt->stars.points[i].spot;
        }
    }
    return nearest;
}

static bool is_clear_of(const Route *things, Spot spot, double gap)
{
    for (int i = 0; i < things->count; i++)
        if (spot_distance(things->points[i].spot, spot) < gap)
            return false;
    return true;
}

static bool is_offshore(Spot spot)
{
    for (int y = spot.y - 2; y <= spot.y + 2; y++)
        for (int x = spot.x - 2; x <= spot.x + 2; x++)
            if (map_is_solid(map_tile(&bay, (Spot){x, y})))
                return false;
    return true;
}

/* They crowd closer if the bay is hard to fill. */
static void scatter_stars(Hunt *hunt)
{
    int wanted = min_int(4 + hunt->round / 2, HUNT_STAR_MAX);
    for (int tries = 0; hunt->stars.count < wanted; tries++) {
        int x = rng_int(&hunt->rng, 0, GRID_WIDTH - 1);
        Spot spot = on_lattice((Spot){x, rng_int(&hunt->rng, 0, GRID_HEIGHT - 1)}, 0, 0);
        double gap = tries < TRIES ? STAR_GAP : HUNT_STRIDE;
        if (is_offshore(spot) && spot_distance(spot, origin) >= gap &&
            is_clear_of(&hunt->stars, spot, gap))
            route_insert(&hunt->stars, 0, (Waypoint){.spot = spot});
    }
}

/* Each is set on the straight way to a star, from another or from the drone. None touches the
 * shore or its neighbour, so there is always a way round. */
static void scatter_rocks(Hunt *hunt)
{
    const Route *stars = &hunt->stars;
    int wanted = min_int(hunt->round, HUNT_ROCK_MAX);
    for (int tries = 0; tries < TRIES && hunt->rocks.count < wanted; tries++) {
        int from = rng_int(&hunt->rng, -1, stars->count - 1);
        Vec3 start = spot_middle(from < 0 ? origin : stars->points[from].spot);
        Vec3 end = spot_middle(stars->points[rng_int(&hunt->rng, 0, stars->count - 1)].spot);
        Spot spot = spot_under(vec_along(start, vec_sub(end, start), rng_real(&hunt->rng, 0, 1)));
        if (is_offshore(spot) && spot_distance(spot, origin) >= ROCK_ROOM + 1 &&
            is_clear_of(stars, spot, ROCK_ROOM) && is_clear_of(&hunt->rocks, spot, ROCK_GAP))
            route_insert(&hunt->rocks, 0, (Waypoint){.spot = spot});
    }
}

static void enter(Hunt *hunt, HuntPhase phase)
{
    hunt->phase = phase;
    hunt->rest = 0;
    hunt->lives -= hunt->lives && phase == HUNT_WRECKED && !hunt_is_lesson(hunt);
}

/* Ticks from one seeker to the next. */
static int launch_ticks(const Hunt *hunt)
{
    return HUNT_FUSE_MAX * 3 / clamp_int(hunt->round, 3, 12);
}

/* The sky is clear again, and the drone waits where every round begins. */
static void get_ready(Hunt *hunt)
{
    hunt->drone = (Drone){.place = spot_middle(origin)};
    hunt->waypoint = origin;
    hunt->seeker_count = hunt->launched = hunt->wrecks = 0;
    hunt->fuse = hunt_is_lesson(hunt) ? 0 : launch_ticks(hunt) / 3;
    enter(hunt, HUNT_READY);
}

static void deal_round(Hunt *hunt)
{
    hunt->round = min_int(hunt->round + 1, HUNT_ROUND_MAX);
    hunt->stars.count = hunt->rocks.count = 0;
    scatter_stars(hunt);
    scatter_rocks(hunt);
    hunt->inlets = rng_seeded(rng_next(&hunt->rng));
    get_ready(hunt);
}

bool hunt_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Hunt *hunt = state;
    hunt->rng = rng_seeded(setup->seed);
    hunt->lives = HUNT_LIVES;
    deal_round(hunt);
    return true;
}

static void face(Drone *drone, Vec3 place)
{
    Vec3 ahead = vec_sub(place, drone->place);
    drone->heading = arctan2(ahead.y, ahead.x);
}

/* A drone that waits has time to face it. */
static void steer(Hunt *hunt, Spot spot)
{
    if (!hunt_is_steerable(hunt) || !spot_on_grid(spot))
        return;
    if (hunt->phase == HUNT_READY)
        face(&hunt->drone, spot_middle(spot));
    hunt->waypoint = spot;
    hunt->drone.turned = 0;
    hunt->phase = HUNT_FLYING;
}

void hunt_move(void *state, const Move *move)
{
    Hunt *hunt = state;
    const int *args = move->args;
    if (move->kind == HUNT_PLACE)
        steer(hunt, (Spot){args[0], args[1]});
    else if (move->kind == HUNT_STEP)
        steer(hunt,
              on_lattice(hunt->waypoint, clamp_int(args[0], -1, 1), clamp_int(args[1], -1, 1)));
    else if (move->kind == HUNT_TO_STAR)
        steer(hunt, hunt_nearest_star(hunt));
}

static void make_for(Drone *drone, Spot spot, double speed, double rate)
{
    drone_step(drone, &(Route){1, {{.spot = spot}}}, speed, rate);
}

bool hunt_fly(const Hunt *hunt, Drone *drone)
{
    make_for(drone, hunt->waypoint, fmin(4.5 + hunt->round / 2.0, 10), RATE);
    return !is_aground(hunt, drone);
}

bool hunt_has_arrived(const Hunt *hunt, const Drone *drone)
{
    return drone_within(drone, spot_middle(hunt->waypoint), TRIGGER_RADIUS);
}

static void gather(Hunt *hunt)
{
    for (int i = hunt->stars.count - 1; i >= 0; i--)
        if (drone_within(&hunt->drone, spot_middle(hunt->stars.points[i].spot), STAR_REACH)) {
            hunt->taken = hunt->stars.points[i].spot;
            hunt->sparkle = HUNT_SPARKLE_TICKS;
            route_remove(&hunt->stars, i);
            int points = HUNT_POINTS + (hunt->stars.count ? 0 : hunt_bounty(hunt->wrecks));
            hunt->score += min_int(points, INT_MAX - hunt->score);
        }
}

/* Each is fiercer than the last, so no round can be drawn out for ever. */
static void launch(Hunt *hunt)
{
    static const Spot inlets[] = {{16, 0},  {22, 0},  {28, 0},  {39, 6},
                                  {39, 10}, {25, 19}, {16, 19}, {0, 9}};
    if (hunt_is_lesson(hunt) && hunt->launched >= (hunt->round - 1) * LESSON_SEEKERS)
        return;
    Vec3 inlet = spot_middle(inlets[rng_int(&hunt->inlets, 0, COUNT(inlets) - 1)]);
    if (hunt->seeker_count == HUNT_SEEKER_MAX || drone_within(&hunt->drone, inlet, LAUNCH_GAP))
        return;
    Seeker *seeker = &hunt->seekers[hunt->seeker_count++];
    *seeker = (Seeker){.drone.place = inlet,
                       .fury = min_int(hunt->round + hunt->launched, SEEKER_FURY_MAX),
                       .warning = SEEKER_WARNING};
    face(&seeker->drone, vec3(GRID_WIDTH / 2.0, GRID_HEIGHT / 2.0, 0));
    for (int i = 0; i < SEEKER_WAKE; i++)
        seeker->wake[i] = inlet;
    hunt->launched = min_int(hunt->launched + 1, SEEKER_FURY_MAX);
    hunt->fuse = launch_ticks(hunt);
}

static bool is_flying(const Seeker *seeker)
{
    return !seeker->warning && !seeker->wreck;
}

static void wreck(Hunt *hunt, Seeker *seeker)
{
    if (seeker->wreck)
        return;
    seeker->wreck = 1;
    hunt->wrecks = min_int(hunt->wrecks + 1, HUNT_WRECK_MAX);
}

/* Returns whether it has caught the drone. */
static bool chase(Hunt *hunt, Seeker *seeker)
{
    /* Close by, it spirals in as the drone does, so circling on the spot is no refuge. */
    if (!drone_within(&seeker->drone, hunt->drone.place, SEEKER_SIGHT))
        seeker->drone.turned = 0;
    make_for(&seeker->drone, spot_under(hunt->drone.place), 3 + seeker->fury / 2.0,
             1.4 + seeker->fury / 12.0);
    if (hunt->beat % WAKE_TICKS == 0) {
        memmove(seeker->wake + 1, seeker->wake, (SEEKER_WAKE - 1) * sizeof(Vec3));
        seeker->wake[0] = seeker->drone.place;
    }
    if (is_aground(hunt, &seeker->drone))
        wreck(hunt, seeker);
    for (Seeker *other = hunt->seekers; other < seeker; other++)
        if (is_flying(other) && drone_within(&other->drone, seeker->drone.place, SEEKER_REACH)) {
            wreck(hunt, other);
            wreck(hunt, seeker);
        }
    return !seeker->wreck && drone_within(&seeker->drone, hunt->drone.place, SEEKER_REACH);
}

static void burn_wrecks(Hunt *hunt)
{
    for (int i = hunt->seeker_count - 1; i >= 0; i--)
        if (hunt->seekers[i].wreck && ++hunt->seekers[i].wreck > SEEKER_WRECK_TICKS)
            hunt->seekers[i] = hunt->seekers[--hunt->seeker_count];
}

/* The last star pays the bounty, and sets off whatever seekers are left. */
static void fly(Hunt *hunt)
{
    hunt->beat = (hunt->beat + 1) % HUNT_BEAT_MAX;
    bool lost = !hunt_fly(hunt, &hunt->drone);
    gather(hunt);
    for (Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count; seeker++) {
        if (!hunt->stars.count)
            seeker->wreck = max_int(seeker->wreck, 1);
        else if (seeker->warning)
            seeker->warning--;
        else if (!seeker->wreck)
            lost |= chase(hunt, seeker);
    }
    if (lost)
        enter(hunt, HUNT_WRECKED);
    else if (!hunt->stars.count)
        enter(hunt, HUNT_CLEARED);
    else if (hunt_is_lesson(hunt) && hunt_has_arrived(hunt, &hunt->drone))
        enter(hunt, HUNT_READY);
    else if (hunt->fuse)
        hunt->fuse--;
    else
        launch(hunt);
}

static void go_on(Hunt *hunt)
{
    if (!hunt->lives)
        hunt->phase = HUNT_OVER;
    else if (hunt->stars.count)
        get_ready(hunt);
    else
        deal_round(hunt);
}

void hunt_tick(void *state, Lag lag)
{
    (void)lag;
    Hunt *hunt = state;
    hunt->sparkle = max_int(hunt->sparkle - 1, 0);
    burn_wrecks(hunt);
    if (hunt->phase == HUNT_FLYING)
        fly(hunt);
    else if (hunt->phase != HUNT_READY && ++hunt->rest >= HUNT_REST_TICKS)
        go_on(hunt);
}

static bool is_still(const Hunt *hunt)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (hunt->seekers[i].wreck)
            return false;
    return hunt->phase == HUNT_READY && !hunt->sparkle;
}

void hunt_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Hunt *hunt = state;
    status->score = hunt->score;
    status->bells = hunt->score / HUNT_POINTS;
    status->level = hunt->round;
    status->wait = is_still(hunt) ? 0 : FRAME_TICKS;
    if (hunt->phase != HUNT_OVER)
        return;
    const HuntRank *rank = &hunt_ranks[hunt_rank(hunt)];
    status->outcome = OUTCOME_LOST;
    if (rank == &hunt_ranks[HUNT_RANK_COUNT - 1])
        snprintf(status->reason, sizeof status->reason, "Down in round %d, as an Ace.",
                 hunt->round);
    else
        snprintf(status->reason, sizeof status->reason, "Down in round %d, a %s: %d short of %s.",
                 hunt->round, rank->name, rank[1].points - hunt->score, rank[1].name);
}
