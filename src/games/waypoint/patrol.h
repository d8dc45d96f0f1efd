/* The patrol mode: a sandbox in which a drone follows waypoints that are edited as it flies. */
#ifndef WAYPOINT_PATROL_H
#define WAYPOINT_PATROL_H

#include "drone.h"
#include "editor.h"
#include "ttyarcade/game.h"

#define PATROL_SPEED 4
#define PATROL_SPEED_MAX 16
#define PATROL_RATE 10
#define PATROL_RATE_MAX 20
#define TRAIL_MAX 160

typedef enum { STEERING_SMOOTH, STEERING_SNAP } Steering;
extern const char *const patrol_steering_names[];

/* The cells that the drone has been in, the newest last, and how it was steering in each. */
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

typedef struct {
    int rest; /* ticks until the bot's next key */
    int cue;  /* its place in its script */
} PatrolMind;

extern const Rules patrol_rules;
extern const Bot patrol_bots[];

void patrol_draw(const void *state, Canvas *canvas);

#endif
