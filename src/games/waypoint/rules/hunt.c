#include "hunt.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define RATE 4.5
#define STAR_REACH 1.5
#define STAR_GAP 8.0 /* from another, and from the drone */
#define ROCK_GAP 6.0
#define ROCK_ROOM 4.0 /* from the middle of a rock to a star; the drone gets a square more */
#define TRIES 200
#define LAUNCH_TICKS (5 * TICK_RATE / 2)
#define LAUNCH_GAP 12.0 /* from the drone */
#define SEEKER_REACH 1.0
#define SEEKER_SIGHT 8.0
#define WAKE_TICKS 6

static const Spot lattice_corner = {2, 1};

const Map hunt_bay = {
    .district = DISTRICT_COAST,
    .tiles = {
        "TTTTTTTTTMMM....................MMMTTTTT", "TTTTTTTMMM........................MMMTTT",
        "TTTTTMMM............................MMMT", "TTTMMM................................MM",
        "TMMM....................................", "MM......................................",
        "........................................", "........................................",
        "........................................", "........................................",
        "........................................", "........................................",
        "........................................", "M...................................MMM.",
        "MM.................................M###M", "TMM................................M###M",
        "TTMM...............................M###M", "TTTMMM............................MMMMMM",
        "TTTTTMMMM.......................MMMMMMMM", "TTTTTTTTMMM..................MMMMMMMMMMM",
    }};

/* A rock is three squares each way. */
char hunt_tile(const Hunt *hunt, Spot spot)
{
    for (int i = 0; i < hunt->rocks.count; i++) {
        Spot rock = hunt->rocks.points[i].spot;
        if (abs(spot.x - rock.x) <= 1 && abs(spot.y - rock.y) <= 1)
            return TILE_ROCK;
    }
    return map_tile(&hunt_bay, spot);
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

Spot hunt_waypoint(const Hunt *hunt)
{
    return hunt->way.count ? hunt->way.points[hunt->way.count - 1].spot : hunt->origin;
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

Spot hunt_stepped(const Hunt *hunt, int across, int down)
{
    return on_lattice(hunt_waypoint(hunt), across, down);
}

Spot hunt_nearest_star(const Hunt *hunt)
{
    Spot nearest = hunt_waypoint(hunt);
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
            if (map_is_solid(map_tile(&hunt_bay, (Spot){x, y})))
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
        if (is_offshore(spot) && spot_distance(spot, hunt->origin) >= gap &&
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
        Vec3 start = spot_middle(from < 0 ? hunt->origin : stars->points[from].spot);
        Vec3 end = spot_middle(stars->points[rng_int(&hunt->rng, 0, stars->count - 1)].spot);
        Spot spot = spot_under(vec_along(start, vec_sub(end, start), rng_real(&hunt->rng, 0, 1)));
        if (is_offshore(spot) && spot_distance(spot, hunt->origin) >= ROCK_ROOM + 1 &&
            is_clear_of(stars, spot, ROCK_ROOM) && is_clear_of(&hunt->rocks, spot, ROCK_GAP))
            route_insert(&hunt->rocks, 0, (Waypoint){.spot = spot});
    }
}

static void enter(Hunt *hunt, HuntPhase phase)
{
    hunt->phase = phase;
    hunt->rest = 0;
    hunt->lives -= hunt->lives && phase == HUNT_WRECKED;
}

/* The sky is clear again, and the drone waits where the round began. */
static void get_ready(Hunt *hunt)
{
    hunt->drone = (Drone){.place = spot_middle(hunt->origin),
                          .heading = hunt->origin.x < GRID_WIDTH / 2 ? 0 : PI};
    hunt->way.count = hunt->seeker_count = hunt->launched = hunt->fuse = hunt->bounty = 0;
    enter(hunt, HUNT_READY);
}

static void deal_round(Hunt *hunt, Spot origin)
{
    hunt->origin = origin;
    hunt->stars.count = hunt->rocks.count = 0;
    scatter_stars(hunt);
    scatter_rocks(hunt);
    get_ready(hunt);
}

void hunt_begin(Hunt *hunt, int to_beat)
{
    *hunt = (Hunt){.rng = hunt->rng,
                   .round = 1,
                   .lives = HUNT_LIVES,
                   .to_beat = to_beat,
                   .gathered = hunt->gathered};
    deal_round(hunt, (Spot){8, 10});
}

static void face(Drone *drone, Vec3 place)
{
    Vec3 ahead = vec_sub(place, drone->place);
    drone->heading = arctan2(ahead.y, ahead.x);
}

/* A drone that waits has time to face it. */
void hunt_steer(Hunt *hunt, Spot spot)
{
    if (!hunt_is_steerable(hunt) || !spot_on_grid(spot))
        return;
    if (hunt->phase == HUNT_READY)
        face(&hunt->drone, spot_middle(spot));
    hunt->way = (Route){1, {{.spot = spot}}};
    hunt->drone.turned = 0;
    hunt->phase = HUNT_FLYING;
}

static void make_for(Drone *drone, Spot spot, double speed, double rate)
{
    drone_step(drone, &(Route){1, {{.spot = spot}}}, speed, rate);
}

bool hunt_fly(const Hunt *hunt, Drone *drone)
{
    make_for(drone, hunt_waypoint(hunt), fmin(5.5 + hunt->round / 2.0, 11), RATE);
    return !is_aground(hunt, drone);
}

static void score(Hunt *hunt, int points)
{
    hunt->run += min_int(points, INT_MAX - hunt->run);
    hunt->gathered += min_int(points, INT_MAX - hunt->gathered);
}

static void gather(Hunt *hunt)
{
    for (int i = hunt->stars.count - 1; i >= 0; i--)
        if (drone_within(&hunt->drone, spot_middle(hunt->stars.points[i].spot), STAR_REACH)) {
            hunt->taken = hunt->stars.points[i].spot;
            hunt->sparkle = HUNT_SPARKLE_TICKS;
            route_remove(&hunt->stars, i);
            score(hunt, 1 + (hunt->stars.count ? 0 : hunt->bounty));
        }
}

/* Each is fiercer than the last, so no round can be drawn out for ever. */
static void launch(Hunt *hunt)
{
    static const Spot inlets[] = {{16, 0},  {22, 0},  {28, 0},  {39, 6},
                                  {39, 10}, {25, 19}, {16, 19}, {0, 9}};
    Vec3 inlet = spot_middle(inlets[rng_int(&hunt->rng, 0, COUNT(inlets) - 1)]);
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
    hunt->fuse = LAUNCH_TICKS * 8 / (7 + min_int(hunt->round, 9));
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
    hunt->bounty = min_int(hunt->bounty + SEEKER_POINTS, HUNT_BOUNTY_MAX);
}

/* Returns whether it has caught the drone. */
static bool chase(Hunt *hunt, Seeker *seeker)
{
    /* Close by, it spirals in as the drone does, so circling on the spot is no refuge. */
    if (!drone_within(&seeker->drone, hunt->drone.place, SEEKER_SIGHT))
        seeker->drone.turned = 0;
    make_for(&seeker->drone, spot_under(hunt->drone.place), 5 + seeker->fury / 2.0,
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
    else if (hunt->fuse)
        hunt->fuse--;
    else
        launch(hunt);
}

static void go_on(Hunt *hunt)
{
    if (!hunt->lives) {
        enter(hunt, HUNT_OVER);
    } else if (hunt->stars.count) {
        get_ready(hunt);
    } else {
        Spot here = on_lattice(spot_under(hunt->drone.place), 0, 0);
        hunt->round = min_int(hunt->round + 1, HUNT_ROUND_MAX);
        deal_round(hunt, is_offshore(here) ? here : hunt->origin);
    }
}

void hunt_tick(Hunt *hunt)
{
    hunt->beat = (hunt->beat + 1) % HUNT_BEAT_MAX;
    hunt->sparkle = max_int(hunt->sparkle - 1, 0);
    burn_wrecks(hunt);
    if (hunt->phase == HUNT_FLYING) {
        fly(hunt);
        return;
    }
    hunt->rest = min_int(hunt->rest + 1, HUNT_REST_TICKS);
    if (hunt->rest == HUNT_REST_TICKS && hunt->phase > HUNT_FLYING && hunt->phase < HUNT_OVER)
        go_on(hunt);
}
