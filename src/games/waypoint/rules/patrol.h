/* The patrol mode: a sandbox in which a drone follows waypoints that are edited as it flies.
 * Its lap lights the lamps that it passes, and a figure is done when nearly all are lit. */
#ifndef WAYPOINT_PATROL_H
#define WAYPOINT_PATROL_H

#include "../flight/drone.h"
#include "../levels/patterns.h"
#include "editor.h"

#define PATROL_SPEED_MAX 16
#define PATROL_RATE_MAX 20
#define PATROL_STARS 3
#define PATROL_SPARE 2 /* waypoints over par that cost only one star */
#define GLOW_MAX (60 * TICK_RATE)
#define TRAIL_MAX 400

enum {
    PATROL_STEER = EDIT_END, /* the other way */
    PATROL_DIAL_SPEED,       /* the new speed */
    PATROL_DIAL_RATE,        /* the new rate */
    PATROL_FIGURE,           /* 1 for the next, or -1 for the one before */
    PATROL_BRUSH,            /* which */
    PATROL_HINT,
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
    Progress progress; /* each figure's stars, and the loop that did best on it */
    Editor editor;
    Drone drone;
    Trail trail;
    Steering steering;
    int speed, rate;
    int figure;
    int hint; /* the waypoint of its hidden loop that is shown, from 1; or 0 */
    int glow; /* ticks since it was done, or since the last move until then;
                 past GLOW_MAX, it goes back by half */

    /* These follow from the rest, and are not saved. */
    Lamps lamps;
    Lap lap;
    int lit_count;
    bool lit[LAMP_MAX];
} Patrol;

/* What would come of laying a waypoint. */
typedef struct {
    int after; /* the waypoint that it would follow */
    Lap lap;
    int lit_count;
    bool lit[LAMP_MAX];
} Trial;

int patrol_lamps_needed(const Patrol *patrol);
/* What the loop earns as it is now. */
int patrol_stars(const Patrol *patrol);
int patrol_total_stars(const Progress *progress);
/* The first figure that has no stars, or else the first that lacks one; or -1. */
int patrol_unfinished(const Progress *progress);
/* The brush that is most like the dials' setting. */
int patrol_brush(const Patrol *patrol);
/* A new waypoint follows `chosen` while the loop is short of par, and after that whichever lights
 * most lamps for the least detour. The loop must have room. */
void patrol_try(const Patrol *patrol, Spot square, int chosen, Trial *trial);
Vec3 trail_place(const Trail *trail, int index);

bool patrol_start(void *state, const Setup *setup, Error *error);
void patrol_move(void *state, const Move *move);
void patrol_tick(void *state, Lag lag);
void patrol_status(const void *state, int seat, Status *status);
void patrol_fields(void *state, Fields *fields);
Progress *patrol_progress(void *state);

#endif
