#include "drone.h"

#define FULL_CIRCLE (2 * PI)
#define TURNED_MAX 100.0

static double bearing(const Drone *drone, const Route *route)
{
    Vec3 way = vec_sub(spot_middle(route->points[drone->target].spot), drone->place);
    return arctan2(way.y, way.x);
}

Drone drone_launch(const Route *route)
{
    Drone drone = {.place = spot_middle(route->points[0].spot), .target = 1 % route->count};
    drone.heading = bearing(&drone, route);
    return drone;
}

bool drone_within(const Drone *drone, Vec3 place, double radius)
{
    Vec3 gap = vec_sub(place, drone->place);
    return vec_dot(gap, gap) <= radius * radius;
}

/* A drone that misses its target settles into an orbit of radius 2 x speed / (PI x rate), which
 * may lie wholly outside the trigger. So after a full circle its rate climbs, and it spirals in. */
static double tightened(const Drone *drone, double rate)
{
    return drone->turned > FULL_CIRCLE ? rate * (1 + drone->turned - FULL_CIRCLE) : rate;
}

/* In a plane, a slerp is a share of the angle, taken the short way. A target straight behind has
 * no short way, and angle_wrap picks the left. */
static void turn(Drone *drone, const Route *route, double rate)
{
    double share = clamp(tightened(drone, rate) * TICK_SECONDS, 0, 1);
    double angle = share * angle_wrap(bearing(drone, route) - drone->heading);
    drone->heading = angle_wrap(drone->heading + angle);
    drone->turned = clamp(drone->turned + fabs(angle), 0, TURNED_MAX);
}

void drone_take_next(Drone *drone, const Route *route)
{
    drone->target = (drone->target + 1) % route->count;
    drone->turned = 0;
}

bool drone_step(Drone *drone, const Route *route, double speed, double rate)
{
    turn(drone, route, rate);
    double distance = speed * TICK_SECONDS;
    drone->place.x =
        clamp(drone->place.x + distance * cosine(drone->heading), -DRONE_RANGE, DRONE_RANGE);
    drone->place.y =
        clamp(drone->place.y + distance * sine(drone->heading), -DRONE_RANGE, DRONE_RANGE);
    if (!drone_within(drone, spot_middle(route->points[drone->target].spot), TRIGGER_RADIUS))
        return false;
    drone_take_next(drone, route);
    return true;
}

void drone_fields(Drone *drone, const Route *route, Fields *fields)
{
    field_real(fields, "x", &drone->place.x, -DRONE_RANGE, DRONE_RANGE);
    field_real(fields, "y", &drone->place.y, -DRONE_RANGE, DRONE_RANGE);
    field_real(fields, "heading", &drone->heading, -FULL_CIRCLE, FULL_CIRCLE);
    field_int(fields, "target", &drone->target, 0, route->count - 1);
    field_real(fields, "turned", &drone->turned, 0, TURNED_MAX);
}
