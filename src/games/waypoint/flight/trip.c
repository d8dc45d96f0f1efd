#include "trip.h"

static const double gear_speeds[GEAR_COUNT] = {4, 6, 8};

Trip trip_start_boosted(const Route *route, int boost)
{
    return (Trip){.drone = drone_launch(route),
                  .lap = 1,
                  .boost = boost,
                  .ending = route->count == 1 ? TRIP_MISSED : TRIP_FLYING};
}

Trip trip_start(const Route *route)
{
    return trip_start_boosted(route, 0);
}

bool trip_is_boosting(const Trip *trip)
{
    int age = trip->ticks + 1 - trip->boost;
    return trip->boost && age >= 0 && age < BOOST_TICKS;
}

static Vec3 wind(char tile)
{
    return vec3((tile == TILE_WIND_RIGHT) - (tile == TILE_WIND_LEFT),
                (tile == TILE_WIND_DOWN) - (tile == TILE_WIND_UP), 0);
}

double trip_ride(Drone *drone, char tile)
{
    drone->place = vec_along(drone->place, wind(tile), WIND_SPEED * TICK_SECONDS);
    return tile == TILE_ICE ? ICE_RATE : COURIER_RATE;
}

/* One tick in the air, heedless of what is in the way. Returns whether it has come home. */
static bool glide(Trip *trip, const Map *map, const Route *route)
{
    Drone *drone = &trip->drone;
    char tile = map_tile(map, spot_under(drone->place));
    int target = drone->target;
    double rate = trip_ride(drone, tile) * (trip->laden ? LADEN_SHARE : 1);
    double speed = gear_speeds[route->points[trip->passed].gear];
    if (!drone_step(drone, route, trip_is_boosting(trip) ? speed * BOOST_FACTOR : speed, rate))
        return false;
    trip->passed = target;
    return target == 0;
}

/* A waypoint over the mouth is passed on the way in, or the drone would come back for it. */
static void take_tunnels(Trip *trip, const Map *map, const Route *route)
{
    Drone *drone = &trip->drone;
    int mouth = 0;
    while (mouth < map->mouth_count && !trip_is_over(drone->place, map->mouths[mouth]))
        mouth++;
    bool was_in = trip->in_mouth;
    trip->in_mouth = mouth < map->mouth_count;
    if (!trip->in_mouth || was_in)
        return;
    drone->place = spot_middle(map->mouths[mouth ^ 1]);
    if (drone->target &&
        trip_is_over(spot_middle(route->points[drone->target].spot), map->mouths[mouth])) {
        trip->passed = drone->target;
        drone_take_next(drone, route);
    }
}

static TripEnding collision(const Trip *trip, const Map *map, Spot from)
{
    Spot to = spot_under(trip->drone.place);
    if (map_blocks(map, to, trip->ticks))
        return map_is_gate(map_tile(map, to)) ? TRIP_HIT_GATE : TRIP_HIT_WALL;
    /* There is no slipping between two squares that touch at a corner. */
    if (from.x != to.x && from.y != to.y && map_blocks(map, (Spot){from.x, to.y}, trip->ticks) &&
        map_blocks(map, (Spot){to.x, from.y}, trip->ticks))
        return TRIP_HIT_WALL;
    for (int i = 0; i < map->guard_count; i++)
        if (drone_within(&trip->drone, map_guard_place(&map->guards[i], trip->ticks), GUARD_REACH))
            return TRIP_CAUGHT;
    return TRIP_FLYING;
}

/* It takes in the whole of a trigger, so a waypoint on a house always touches it. */
bool trip_is_over(Vec3 place, Spot square)
{
    static const double side = 1.25, roof = 1.5, step = 1.0;
    return fabs(place.x - square.x) <= side && place.y >= square.y - roof &&
           place.y <= square.y + step;
}

bool trip_suits(const Trip *trip, const Map *map, int depot)
{
    char tile = map_tile(map, map->depots[depot]);
    double heading = trip->drone.heading;
    if (map_is_hoop(tile))
        return vec_dot(map_hoop_way(tile), vec3(cosine(heading), sine(heading), 0)) > HOOP_COSINE;
    return tile == TILE_DEPOT || trip->laden == (tile == TILE_SHOP);
}

bool trip_reaches(const Trip *trip, const Map *map, int depot)
{
    Spot spot = map->depots[depot];
    Vec3 gap = vec_sub(trip->drone.place, spot_middle(spot));
    if (fabs(gap.x) > HOOP_RADIUS || fabs(gap.y) > HOOP_RADIUS)
        return false;
    if (map_is_hoop(map_tile(map, spot)))
        return fabs(vec_dot(gap, map_hoop_way(map_tile(map, spot)))) <= TRIGGER_RADIUS;
    if (map->strict && map_tile(map, spot) == TILE_DEPOT)
        return drone_within(&trip->drone, spot_middle(spot), TRIGGER_RADIUS);
    return trip_is_over(trip->drone.place, spot);
}

static void touch_depots(Trip *trip, const Map *map)
{
    for (int i = 0; i < map->depot_count; i++) {
        if (trip->touched_at[i] || !trip_reaches(trip, map, i) || !trip_suits(trip, map, i))
            continue;
        char tile = map_tile(map, map->depots[i]);
        trip->touched_at[i] = trip->ticks;
        trip->laden ^= tile == TILE_CRATE || tile == TILE_SHOP;
    }
}

static TripEnding end_lap(Trip *trip, const Map *map)
{
    if (trip_depots_left(trip, map))
        return TRIP_MISSED;
    if (trip->lap == map->laps)
        return TRIP_DELIVERED;
    trip->lap++;
    for (int i = 0; i < map->depot_count; i++)
        trip->touched_at[i] = 0;
    return TRIP_FLYING;
}

TripEnding trip_pass(Trip *trip, const Map *map, const Route *route)
{
    Spot from = spot_under(trip->drone.place);
    bool home = glide(trip, map, route);
    trip->ticks++;
    touch_depots(trip, map);
    if (home)
        trip->ending = end_lap(trip, map);
    if (!trip->ending && trip->ticks == BATTERY_TICKS)
        trip->ending = TRIP_FLAT;
    TripEnding crash = collision(trip, map, from);
    take_tunnels(trip, map, route);
    return crash;
}

void trip_fly(Trip *trip, const Map *map, const Route *route, int until)
{
    while (!trip->ending && trip->ticks < until) {
        TripEnding crash = trip_pass(trip, map, route);
        if (crash)
            trip->ending = crash;
    }
}

Trip trip_whole_boosted(const Map *map, const Route *route, int boost)
{
    Trip trip = trip_start_boosted(route, boost);
    trip_fly(&trip, map, route, BATTERY_TICKS);
    return trip;
}

bool trip_boost_delivers(Trip trip, const Map *map, const Route *route, int until)
{
    trip.boost = trip.ticks + 1;
    trip_fly(&trip, map, route, until);
    return trip.ending == TRIP_DELIVERED;
}

Trip trip_whole(const Map *map, const Route *route)
{
    return trip_whole_boosted(map, route, 0);
}

int trip_delivery_ticks(const Map *map, const Route *route)
{
    if (!route->count)
        return 0;
    Trip trip = trip_whole(map, route);
    return trip.ending == TRIP_DELIVERED ? trip.ticks : 0;
}

bool trip_crashed(const Trip *trip)
{
    return trip->ending >= TRIP_HIT_WALL;
}

bool trip_clears(const Trip *trial, const Trip *crashed, int added)
{
    return !trip_crashed(trial) || trial->lap > crashed->lap ||
           (trial->lap == crashed->lap && trial->passed > crashed->passed + added);
}

int trip_depots_left(const Trip *trip, const Map *map)
{
    int left = 0;
    for (int i = 0; i < map->depot_count; i++)
        left += !trip->touched_at[i];
    return left;
}

int trip_depot_rank(const Trip *trip, const Map *map, int depot)
{
    int rank = 0;
    for (int i = 0; i < map->depot_count; i++)
        rank += trip->touched_at[i] && trip->touched_at[i] <= trip->touched_at[depot];
    return rank;
}

bool trip_in_time(const Trip *trip, const Map *map)
{
    return trip->ending == TRIP_DELIVERED && trip->ticks <= map->par_tenths * TICKS_A_TENTH;
}

bool trip_in_waypoints(const Trip *trip, const Map *map, const Route *route)
{
    return trip->ending == TRIP_DELIVERED && route->count - 1 <= map->par_waypoints;
}

int trip_stars(const Trip *trip, const Map *map, const Route *route)
{
    return (trip->ending == TRIP_DELIVERED) + trip_in_time(trip, map) +
           trip_in_waypoints(trip, map, route);
}
