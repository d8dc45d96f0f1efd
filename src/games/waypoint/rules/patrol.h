/* The patrol mode: a sandbox in which a drone follows waypoints that are edited as it flies. */
#ifndef WAYPOINT_PATROL_H
#define WAYPOINT_PATROL_H

#include "../flight/drone.h"
#include "editor.h"

#define PATROL_SPEED 4
#define PATROL_SPEED_MAX 16
#define PATROL_RATE 10
#define PATROL_RATE_MAX 20
#define TRAIL_MAX 400

enum {
    PATROL_STEER = EDIT_END, /* the other way */
    PATROL_DIAL_SPEED,       /* the new speed */
    PATROL_DIAL_RATE,        /* the new rate */
};

typedef enum { STEERING_SMOOTH, STEERING_SNAP } Steering;
extern const char *const patrol_steering_names[];

/* Where the drone has been, the newest last, and how it was steering there. Places are in sixths of
 * a unit from the grid's corner. */
typedef struct {
    int count;
    uint8_t x[TRAIL_MAX], y[TRAIL_MAX], snapped[TRAIL_MAX];
} Trail;

typedef struct {
    Editor editor;
    Drone drone;
    Steering steering;
    int speed, rate;
    Trail trail;
} Patrol;

Vec3 trail_place(const Trail *trail, int index);

bool patrol_start(void *state, const Setup *setup, Error *error);
void patrol_move(void *state, const Move *move);
void patrol_tick(void *state, Lag lag);
void patrol_status(const void *state, int seat, Status *status);
void patrol_fields(void *state, Fields *fields);

#endif
