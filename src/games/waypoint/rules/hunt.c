#include "hunt.h"

#include <limits.h>
#include <stdlib.h>

#define RATE 6
#define SPEED_MAX 14
#define ROUND_MAX 999
#define FUSE_MAX (30 * TICK_RATE)
#define STAR_REACH 1.5
#define STAR_GAP 6.0 /* from another, and from the drone */
#define ROCK_GAP 5.0
#define ROCK_ROOM 3.0 /* from the middle of a rock to a star; the drone gets a square more */
#define TRIES 200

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

int hunt_speed(const Hunt *hunt)
{
    return min_int(5 + hunt->round, SPEED_MAX);
}

/* It falls without end, so every hunt has one. */
int hunt_round_ticks(const Hunt *hunt)
{
    return FUSE_MAX * 8 / (hunt->round + 8);
}

bool hunt_takes_waypoints(const Hunt *hunt)
{
    return hunt->phase == HUNT_READY || hunt->phase == HUNT_FLYING;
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
    int wanted = min_int(3 + hunt->round / 2, HUNT_STAR_MAX);
    for (int tries = 0; hunt->stars.count < wanted; tries++) {
        int x = rng_int(&hunt->rng, 0, GRID_WIDTH - 1);
        Spot spot = {x, rng_int(&hunt->rng, 0, GRID_HEIGHT - 1)};
        double gap = tries < TRIES ? STAR_GAP : STAR_GAP / 2;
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
    hunt->way.count = 0;
    hunt->lives -= hunt->lives && (phase == HUNT_WRECKED || phase == HUNT_LATE);
}

static void deal_round(Hunt *hunt)
{
    Spot here = spot_under(hunt->drone.place);
    hunt->origin = spot_on_grid(here) ? here : hunt->origin; /* only an edited save is not */
    hunt->fuse = hunt_round_ticks(hunt);
    hunt->stars.count = hunt->rocks.count = 0;
    scatter_stars(hunt);
    scatter_rocks(hunt);
}

void hunt_begin(Hunt *hunt, int to_beat)
{
    *hunt = (Hunt){.phase = HUNT_READY,
                   .rng = hunt->rng,
                   .round = 1,
                   .lives = HUNT_LIVES,
                   .to_beat = to_beat,
                   .gathered = hunt->gathered,
                   .drone.place = vec3(6, 10, 0)};
    deal_round(hunt);
}

/* A drone that hovers has time to face its new waypoint. */
void hunt_lay(Hunt *hunt, Spot spot)
{
    Route *way = &hunt->way;
    if (!hunt_takes_waypoints(hunt) || !spot_on_grid(spot) || map_is_solid(hunt_tile(hunt, spot)) ||
        way->count == ROUTE_MAX || route_find(way, spot) >= 0)
        return;
    if (!way->count) {
        Vec3 ahead = vec_sub(spot_middle(spot), hunt->drone.place);
        hunt->drone = (Drone){.place = hunt->drone.place, .heading = arctan2(ahead.y, ahead.x)};
    }
    route_insert(way, way->count, (Waypoint){.spot = spot});
    hunt->phase = HUNT_FLYING;
}

static void count_up(int *count)
{
    *count += *count < INT_MAX;
}

bool hunt_fly(Hunt *hunt)
{
    if (!hunt->way.count)
        return true;
    if (drone_step(&hunt->drone, &hunt->way, hunt_speed(hunt), RATE))
        route_remove(&hunt->way, 0);
    hunt->drone.target = 0;
    for (int i = hunt->stars.count - 1; i >= 0; i--)
        if (drone_within(&hunt->drone, spot_middle(hunt->stars.points[i].spot), STAR_REACH)) {
            route_remove(&hunt->stars, i);
            count_up(&hunt->run);
            count_up(&hunt->gathered);
        }
    return !map_is_solid(hunt_tile(hunt, spot_under(hunt->drone.place)));
}

/* After a crash the round goes on with a full clock. One that ran out is dealt again. */
static void go_on(Hunt *hunt)
{
    if (!hunt->lives) {
        enter(hunt, HUNT_OVER);
        return;
    }
    if (hunt->phase == HUNT_WRECKED)
        hunt->drone.place = spot_middle(hunt->origin);
    hunt->round = min_int(hunt->round + !hunt->stars.count, ROUND_MAX);
    hunt->fuse = hunt_round_ticks(hunt);
    if (hunt->phase == HUNT_LATE || !hunt->stars.count)
        deal_round(hunt);
    enter(hunt, hunt->phase == HUNT_CLEARED ? HUNT_FLYING : HUNT_READY);
}

void hunt_tick(Hunt *hunt)
{
    if (hunt->phase != HUNT_FLYING) {
        hunt->rest = min_int(hunt->rest + 1, HUNT_REST_TICKS);
        if (hunt->rest == HUNT_REST_TICKS && hunt->phase > HUNT_FLYING && hunt->phase < HUNT_OVER)
            go_on(hunt);
        return;
    }
    hunt->fuse = max_int(hunt->fuse - 1, 0);
    if (!hunt_fly(hunt))
        enter(hunt, HUNT_WRECKED);
    else if (!hunt->stars.count)
        enter(hunt, HUNT_CLEARED);
    else if (!hunt->fuse)
        enter(hunt, HUNT_LATE);
}

static void spots_fields(Route *spots, const char *name, Fields *fields)
{
    fields_enter(fields, name, -1);
    route_fields(spots, 0, fields);
    fields_leave(fields);
}

void hunt_fields(Hunt *hunt, Fields *fields)
{
    static const char *const phases[] = {"off",     "ready", "flying", "cleared",
                                         "wrecked", "late",  "over",   NULL};
    field_int(fields, "stars", &hunt->gathered, 0, INT_MAX);
    field_int(fields, "run", &hunt->run, 0, INT_MAX);
    field_int(fields, "fuse", &hunt->fuse, 0, FUSE_MAX);
    fields_enter(fields, "hunt", -1);
    hunt->phase = field_enum(fields, "phase", hunt->phase, phases);
    field_rng(fields, "rng", &hunt->rng);
    field_int(fields, "round", &hunt->round, 0, ROUND_MAX);
    field_int(fields, "lives", &hunt->lives, 0, HUNT_LIVES);
    field_int(fields, "rest", &hunt->rest, 0, HUNT_REST_TICKS);
    field_int(fields, "to_beat", &hunt->to_beat, 0, INT_MAX);
    field_int(fields, "origin.x", &hunt->origin.x, 0, GRID_WIDTH - 1);
    field_int(fields, "origin.y", &hunt->origin.y, 0, GRID_HEIGHT - 1);
    spots_fields(&hunt->stars, "star", fields);
    spots_fields(&hunt->rocks, "rock", fields);
    spots_fields(&hunt->way, "way", fields);
    drone_fields(&hunt->drone, &(Route){.count = 1}, fields);
    fields_leave(fields);
}
