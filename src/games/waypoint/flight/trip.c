#include "trip.h"

static const double gear_speeds[GEAR_COUNT] = {4, 6, 8};

Trip trip_start(const Route *route)
{
    return (Trip){.drone = drone_launch(route),
                  .lap = 1,
                  .ending = route->count == 1 ? TRIP_MISSED : TRIP_FLYING};
}

static Vec3 wind(char tile)
{
    return vec3((tile == TILE_WIND_RIGHT) - (tile == TILE_WIND_LEFT),
                (tile == TILE_WIND_DOWN) - (tile == TILE_WIND_UP), 0);
}

/* One tick in the air, heedless of what is in the way. Returns whether it has come home. */
static bool glide(Drone *drone, int *passed, const Map *map, const Route *route)
{
    char tile = map_tile(map, spot_under(drone->place));
    int target = drone->target;
    drone->place = vec_along(drone->place, wind(tile), WIND_SPEED * TICK_SECONDS);
    if (!drone_step(drone, route, gear_speeds[route->points[*passed].gear],
                    tile == TILE_ICE ? ICE_RATE : COURIER_RATE))
        return false;
    *passed = target;
    return target == 0;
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

/* Depots reach as far as triggers do, so a waypoint on a depot always touches it. */
static void touch_depots(Trip *trip, const Map *map)
{
    for (int i = 0; i < map->depot_count; i++)
        if (!trip->touched_at[i] &&
            drone_within(&trip->drone, spot_middle(map->depots[i]), TRIGGER_RADIUS))
            trip->touched_at[i] = trip->ticks;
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
    bool home = glide(&trip->drone, &trip->passed, map, route);
    trip->ticks++;
    touch_depots(trip, map);
    if (home)
        trip->ending = end_lap(trip, map);
    if (!trip->ending && trip->ticks == BATTERY_TICKS)
        trip->ending = TRIP_FLAT;
    return collision(trip, map, from);
}

void trip_fly(Trip *trip, const Map *map, const Route *route, int until)
{
    while (!trip->ending && trip->ticks < until) {
        TripEnding crash = trip_pass(trip, map, route);
        if (crash)
            trip->ending = crash;
    }
}

Trip trip_whole(const Map *map, const Route *route)
{
    Trip trip = trip_start(route);
    trip_fly(&trip, map, route, BATTERY_TICKS);
    return trip;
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
