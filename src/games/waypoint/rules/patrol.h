/* The patrol mode: a sandbox in which a drone follows waypoints that are edited as it flies,
 * and paints a figure wherever it passes a lamp on its outline. */
#ifndef WAYPOINT_PATROL_H
#define WAYPOINT_PATROL_H

#include "../flight/drone.h"
#include "../levels/patterns.h"
#include "editor.h"

#define PATROL_SPEED_MAX 16
#define PATROL_RATE_MAX 20
#define LAP_TICKS_MAX (999 * TICK_RATE)
#define TRAIL_MAX 400

enum {
    PATROL_STEER = EDIT_END, /* the other way */
    PATROL_DIAL_SPEED,       /* the new speed */
    PATROL_DIAL_RATE,        /* the new rate */
    PATROL_FIGURE,           /* the next one, with its speed and rate */
};

typedef enum { STEERING_SMOOTH, STEERING_SNAP } Steering;
extern const char *const patrol_steering_names[];

/* Where the drone has been, the newest last, and how it was steering there. Places are in sixths of
 * a unit from the grid's corner. */
typedef struct {
    int count;
    uint8_t x[TRAIL_MAX], y[TRAIL_MAX], snapped[TRAIL_MAX];
} Trail;

/* In ticks, from waypoint 1 round to it again, on the loop as it now is; 0 for none. */
typedef struct {
    int clock;  /* from 1; or 0, until it next passes waypoint 1 */
    bool mixed; /* the steering has changed in this lap, so it is no best */
    int last;
    int best[2]; /* for each Steering, of the laps that painted it all */
} Laps;

typedef struct {
    Drone drone;
    Trail trail;
} Flier;

typedef struct {
    Editor editor;
    Flier own, ghost; /* which flies the same loop with the other steering */
    Laps laps;        /* of its own drone */
    Steering steering;
    int speed, rate;
    int figure;             /* that was brought in last */
    uint64_t lit, last_lit; /* a bit for each lamp that has been passed, on this lap and the last */
    int painted;            /* a bit for each figure that has had all its lamps lit in one lap */
    int bests[PATTERN_COUNT]; /* ticks of the quickest such lap with smooth steering, or 0 */
} Patrol;

/* The share of the lamps, out of 100. */
int patrol_percent(uint64_t lit);
bool patrol_is_painted(const Patrol *patrol, int figure);
bool patrol_has_par(const Patrol *patrol, int figure);
/* On this lap or the last. */
bool patrol_is_lit(const Patrol *patrol, int lamp);
/* Whether a waypoint there would be beside a lamp that is dark. */
bool patrol_is_dark_at(const Patrol *patrol, Spot square);
Vec3 trail_place(const Trail *trail, int index);

bool patrol_start(void *state, const Setup *setup, Error *error);
void patrol_move(void *state, const Move *move);
void patrol_tick(void *state, Lag lag);
void patrol_status(const void *state, int seat, Status *status);
void patrol_fields(void *state, Fields *fields);

#endif
