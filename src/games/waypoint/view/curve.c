#include "curve.h"

#include <string.h>

#define BESIDE 3.0          /* units from a depot */
#define CIRCLING (1.5 * PI) /* more of a turn than any leg needs */
/* In units. */
#define RETRACING 0.8
#define NARROW_MISS 3.0
#define CLOSE_SHAVE 0.3

static bool is_close(const Trip *trip, const Map *map)
{
    bool close = false;
    for (int corner = 0; corner < 4; corner++) {
        Vec3 aside = vec3(corner % 2 ? 1 : -1, corner < 2 ? 1 : -1, 0);
        close |= map_blocks(map, spot_under(vec_along(trip->drone.place, aside, CLOSE_SHAVE)),
                            trip->ticks);
    }
    for (int i = 0; i < map->guard_count; i++)
        close |= drone_within(&trip->drone, map_guard_place(&map->guards[i], trip->ticks),
                              GUARD_REACH + 2 * CLOSE_SHAVE);
    return close;
}

static CurvePoint point_of(const Trip *trip, const Map *map)
{
    return (CurvePoint){(float)trip->drone.place.x,
                        (float)trip->drone.place.y,
                        (uint8_t)trip->passed,
                        trip->laden,
                        trip_is_boosting(trip),
                        is_close(trip, map),
                        false};
}

/* The way home is left out, for it passes depots by chance while a loop is half laid. */
static bool is_traced(const Curve *curve, const Trip *trip, const Map *map)
{
    bool near = true;
    for (int i = 0; i < map->depot_count && near; i++) {
        near = trip->touched_at[i];
        for (int leg = 0; leg < curve->loop.count - 1; leg++)
            near |= curve_gap(curve, leg, map->depots[i]) < NARROW_MISS ||
                    spot_distance(curve->loop.points[leg + 1].spot, map->depots[i]) <= NARROW_MISS;
    }
    return near;
}

static bool retraces(const Curve *curve, int first_lap, int tick)
{
    for (int before = 0; before < first_lap; before += 2)
        if (curve->points[before].leg == curve->points[tick].leg &&
            vec_distance(curve_place(curve, before), curve_place(curve, tick)) < RETRACING)
            return true;
    return false;
}

int curve_blocked_ticks(const Curve *curve, const Map *map, int leg)
{
    int ticks = 0;
    for (int tick = 0; tick < curve->count; tick++)
        ticks += curve->points[tick].leg == leg &&
                 map_is_solid(map_tile(map, spot_under(curve_place(curve, tick))));
    return ticks;
}

/* One that stands on another depot was meant for that. */
static bool has_waypoint_beside(const Map *map, const Route *loop, Spot depot)
{
    for (int i = 1; i < loop->count; i++) {
        Spot spot = loop->points[i].spot;
        if (spot_distance(spot, depot) < BESIDE && !map_is_depot(map_tile(map, spot)))
            return true;
    }
    return false;
}

bool curve_update_boosted(Curve *curve, const Map *map, const Route *loop, int boost)
{
    if (route_equal(&curve->loop, loop) && curve->laps == map->laps && curve->boost == boost &&
        !memcmp(curve->tiles, map->tiles, sizeof map->tiles))
        return false;
    curve->loop = *loop;
    curve->laps = map->laps;
    curve->boost = boost;
    memcpy(curve->tiles, map->tiles, sizeof map->tiles);
    Trip trip = trip_start_boosted(loop, boost);
    curve->points[0] = point_of(&trip, map);
    curve->overshot = 0;
    memset(curve->refused, 0, sizeof curve->refused);
    for (int first_lap = 0; !trip.ending;) {
        trip_pass(&trip, map, loop);
        curve->points[trip.ticks] = point_of(&trip, map);
        if (trip.lap == 1)
            first_lap = trip.ticks;
        else
            curve->points[trip.ticks].retraced = retraces(curve, first_lap, trip.ticks);
        if (!curve->overshot && trip.drone.turned > CIRCLING)
            curve->overshot = trip.drone.target;
        for (int i = 0; i < map->depot_count; i++)
            curve->refused[i] =
                !trip.touched_at[i] &&
                (curve->refused[i] || (trip_reaches(&trip, map, i) && !trip_suits(&trip, map, i)));
    }
    for (int i = 0; i < map->depot_count; i++)
        curve->skirted[i] = !trip.touched_at[i] && has_waypoint_beside(map, loop, map->depots[i]);
    curve->count = trip.ticks + 1;
    curve->complete = trip.ending == TRIP_DELIVERED;
    curve->traced = is_traced(curve, &trip, map);
    return true;
}

bool curve_update(Curve *curve, const Map *map, const Route *loop)
{
    return curve_update_boosted(curve, map, loop, 0);
}

Vec3 curve_place(const Curve *curve, int tick)
{
    return vec3(curve->points[tick].x, curve->points[tick].y, 0);
}

Drone curve_drone(const Curve *curve, int tick)
{
    Vec3 place = curve_place(curve, tick),
         way = vec_sub(place, curve_place(curve, max_int(tick - 1, 0)));
    return (Drone){.place = place, .heading = arctan2(way.y, way.x)};
}

int curve_lap_end(const Curve *curve, int tick)
{
    while (tick < curve->count - 1 && curve->points[tick + 1].leg >= curve->points[tick].leg)
        tick++;
    return tick;
}

int curve_tick_over(const Curve *curve, Spot square, int until)
{
    for (int tick = 1; tick < curve->count && tick <= until; tick++)
        if (spot_equal(spot_under(curve_place(curve, tick)), square))
            return tick;
    return 0;
}

double curve_gap(const Curve *curve, int leg, Spot square)
{
    double gap = GRID_WIDTH + GRID_HEIGHT;
    for (int tick = 0; tick < curve->count; tick++)
        if (curve->points[tick].leg == leg)
            gap = fmin(gap, vec_distance(curve_place(curve, tick), spot_middle(square)));
    return gap;
}
