/* The search works as a player does: it changes a waypoint, flies the loop, and keeps the change if
 * the loop is better, or early on if it is not much worse.
 *
 * Most loops crash, and all crashes would look equally bad. So a trial flies on through walls and
 * guards, and is charged for each tick inside one and for how far it passes from each depot. That
 * gives a slope to follow from a hopeless loop to a clean one. All costs are in ticks. */
#include "search.h"

#include <limits.h>

#define FAILURE_COST 60
#define CRASH_COST 5     /* a tick */
#define MISS_COST 60     /* a unit */
#define WAYPOINT_COST 12 /* each */
#define SURPLUS_COST 50  /* more, for each over par */
#define FIRST_SLACK 36   /* how much worse a change may be at the start of a spell, and be kept */
#define SPELL 400        /* flights */
#define TOP_SPEED (8 + WIND_SPEED)

typedef struct {
    int cost, stars;
} LoopRating;

/* A trial flight, as far as it has got. */
typedef struct {
    Trip trip;
    int crash_cost;
    double nearest_squared[DEPOT_MAX];
} TrialFlight;

/* A loop, and its flight as it was at each waypoint of the first lap. A loop that begins the same
 * way need only be flown from where the two part, unless a tunnel can pass waypoints by. */
typedef struct {
    Route loop;
    int reached; /* the last waypoint that has a flight */
    TrialFlight flights[ROUTE_MAX];
} Candidate;

static int misses_cost(const TrialFlight *flight, const Map *map)
{
    const Trip *trip = &flight->trip;
    int cost = (map->laps - trip->lap) * trip->ticks / trip->lap;
    for (int i = 0; i < map->depot_count; i++)
        if (!trip->touched_at[i])
            cost += nearest_int(MISS_COST * sqrt(flight->nearest_squared[i]));
    return cost;
}

static TrialFlight resume(Candidate *candidate, const Route *loop)
{
    int same = 0;
    while (same <= candidate->reached && same < loop->count &&
           waypoint_equal(loop->points[same], candidate->loop.points[same]))
        same++;
    candidate->loop = *loop;
    candidate->reached = max_int(same - 1, 0);
    TrialFlight flight = {.trip = trip_start(loop)};
    for (int i = 0; i < DEPOT_MAX; i++)
        flight.nearest_squared[i] = GRID_WIDTH * GRID_WIDTH;
    if (candidate->reached) {
        flight = candidate->flights[candidate->reached];
        flight.trip.drone.target = same % loop->count;
    }
    return flight;
}

/* Makes the loop the candidate's. Gives up as soon as the cost is sure to be over the limit. */
static LoopRating judge(const Map *map, Candidate *candidate, const Route *loop, int limit)
{
    TrialFlight flight = resume(candidate, loop);
    Trip *trip = &flight.trip;
    int laid = loop->count - 1;
    int cost = laid * WAYPOINT_COST + max_int(laid - map->par_waypoints, 0) * SURPLUS_COST;
    while (!trip->ending) {
        if (cost + flight.crash_cost + trip->ticks > limit)
            return (LoopRating){INT_MAX, 0};
        if (trip_pass(trip, map, loop))
            flight.crash_cost += flight.crash_cost ? CRASH_COST : FAILURE_COST;
        for (int i = 0; i < map->depot_count && trip->ticks % 4 == 0; i++) {
            Vec3 gap = vec_sub(spot_middle(map->depots[i]), trip->drone.place);
            if (vec_dot(gap, gap) < flight.nearest_squared[i] && trip_suits(trip, map, i))
                flight.nearest_squared[i] = vec_dot(gap, gap);
        }
        if (trip->passed == candidate->reached + 1 && !map->mouth_count)
            candidate->flights[++candidate->reached] = flight;
    }
    return (LoopRating){cost + flight.crash_cost + trip->ticks + misses_cost(&flight, map),
                        flight.crash_cost ? 0 : trip_stars(trip, map, loop)};
}

static Spot near(Rng *rng, Spot spot, int reach)
{
    spot.x = clamp_int(spot.x + rng_int(rng, -reach, reach), 0, GRID_WIDTH - 1);
    spot.y = clamp_int(spot.y + rng_int(rng, -reach, reach), 0, GRID_HEIGHT - 1);
    return spot;
}

static void reverse(Route *loop, int first, int last)
{
    for (; first < last; first++, last--) {
        Waypoint kept = loop->points[first];
        loop->points[first] = loop->points[last];
        loop->points[last] = kept;
    }
}

/* False if the dice asked for a change that cannot be made. */
static bool change(const Map *map, Route *loop, Rng *rng)
{
    int roll = rng_int(rng, 0, 99), index = rng_int(rng, 0, loop->count - 1);
    Waypoint *point = &loop->points[index];
    if (roll < 16) {
        point->gear = point->gear == GEAR_FAST ? (Gear)rng_int(rng, 0, 1) : GEAR_FAST;
        return !map->no_brakes;
    }
    if (roll < 24) {
        Spot next = loop->points[(index + 1) % loop->count].spot;
        Spot spot =
            near(rng, (Spot){(point->spot.x + next.x) / 2, (point->spot.y + next.y) / 2}, 4);
        if (loop->count > map->budget || route_find(loop, spot) >= 0)
            return false;
        route_insert(loop, index + 1, (Waypoint){spot, point->gear});
    } else if (index == 0 || (roll < 34 && loop->count == 2)) {
        return false;
    } else if (roll < 34) {
        route_remove(loop, index);
    } else if (roll < 38) {
        reverse(loop, index, rng_int(rng, index, loop->count - 1));
    } else {
        Spot spot = near(rng, point->spot, roll < 72 ? 1 : roll < 90 ? 2 : 5);
        if (route_find(loop, spot) >= 0)
            return false;
        point->spot = spot;
    }
    return true;
}

static bool is_better(LoopRating a, LoopRating b)
{
    return a.stars != b.stars ? a.stars > b.stars : a.cost < b.cost;
}

int search_improve(const Map *map, Route *loop, int flights, SearchGoal goal, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Candidate now = {0};
    LoopRating best = judge(map, &now, loop, INT_MAX);
    int cost = best.cost, flown = 1;
    while (flown < flights && (goal == UNTIL_SPENT || best.stars < STARS_MAX)) {
        Route trial = now.loop;
        if (!change(map, &trial, &rng) || (rng_chance(&rng, 0.3) && !change(map, &trial, &rng)))
            continue;
        int limit = cost + rng_int(&rng, 0, FIRST_SLACK * (SPELL - flown++ % SPELL) / SPELL);
        Candidate next = now;
        LoopRating rating = judge(map, &next, &trial, limit);
        if (is_better(rating, best)) {
            best = rating;
            *loop = trial;
        }
        if (rating.cost <= limit) {
            cost = rating.cost;
            now = next;
        }
    }
    return flown;
}

Route search_first_guess(const Map *map)
{
    Route loop = {1, {{map->home, GEAR_FAST}}};
    while (loop.count <= min_int(map->depot_count, map->budget)) {
        Spot from = loop.points[loop.count - 1].spot, nearest = {-GRID_WIDTH, -GRID_WIDTH};
        for (int i = 0; i < map->depot_count; i++)
            if (route_find(&loop, map->depots[i]) < 0 &&
                spot_distance(from, map->depots[i]) < spot_distance(from, nearest))
                nearest = map->depots[i];
        route_insert(&loop, loop.count, (Waypoint){nearest, GEAR_FAST});
    }
    return loop;
}

/* The least time in which the drone could take in the furthest depot left and get home. */
static double ticks_needed(const Trip *trip, const Map *map)
{
    double way = 0;
    for (int i = 0; i < map->depot_count; i++)
        if (!trip->touched_at[i])
            way = fmax(way, vec_distance(trip->drone.place, spot_middle(map->depots[i])) +
                                spot_distance(map->depots[i], map->home) - 3 * TRIGGER_RADIUS);
    return way / TOP_SPEED * TICK_RATE;
}

/* Depth first: each order of depots goes on from the flight so far of the one that it extends. */
bool search_depots_suffice(const Map *map, int ticks)
{
    int lap_ticks = ticks / map->laps + TICK_RATE; /* the first lap may be the slowest */
    for (Gear gear = map->no_brakes ? GEAR_FAST : GEAR_SLOW; gear < GEAR_COUNT; gear++) {
        Route loop = {1, {{map->home, gear}}};
        Trip reached[ROUTE_MAX];
        int tried[ROUTE_MAX + 1] = {0};
        while (loop.count) {
            int depth = loop.count, depot = tried[depth]++;
            if (depot == map->depot_count || depth == ROUTE_MAX) {
                loop.count--;
                continue;
            }
            if (route_find(&loop, map->depots[depot]) >= 0)
                continue;
            route_insert(&loop, depth, (Waypoint){map->depots[depot], gear});
            Trip trip = depth == 1 ? trip_start(&loop) : reached[depth - 1];
            trip.drone.target = depth;
            while (!trip.ending && trip.passed != depth)
                trip_fly(&trip, map, &loop, trip.ticks + 1);
            reached[depth] = trip;
            bool hopeless = trip.ending || trip.ticks + ticks_needed(&trip, map) > lap_ticks;
            tried[depth + 1] = hopeless ? map->depot_count : 0;
            if (!hopeless && (depth == map->depot_count || !trip_depots_left(&trip, map)))
                trip_fly(&trip, map, &loop, ticks);
            if (trip.ending == TRIP_DELIVERED)
                return true;
        }
    }
    return false;
}
