/* Following a route: the steering behind every mode. */
#ifndef WAYPOINT_DRONE_H
#define WAYPOINT_DRONE_H

#include "route.h"
#include "ttyarcade/time.h"

#define TRIGGER_RADIUS 0.9
/* Much further than the widest swing, so only an edited save is ever held back by it. */
#define DRONE_RANGE 200.0
/* At this rate the whole of a turn is made in one tick. */
#define RATE_SNAP TICK_RATE

typedef struct {
    Vec3 place;
    double heading; /* radians, clockwise on the screen from pointing right */
    int target;     /* in the route */
    double turned;  /* radians, since it last reached a waypoint */
} Drone;

/* On the route's first waypoint, facing the second. */
Drone drone_launch(const Route *route);
/* One tick: turns by min(1, rate x dt) of the angle to the target, and moves along the new heading
 * at `speed` units a second. Returns whether it reached the target, and so took the next. */
bool drone_step(Drone *drone, const Route *route, double speed, double rate);
void drone_take_next(Drone *drone, const Route *route);
bool drone_within(const Drone *drone, Vec3 place, double radius);
void drone_fields(Drone *drone, const Route *route, Fields *fields);

#endif
