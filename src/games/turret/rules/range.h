/* The `range` mode: a sandbox with one balloon, for watching the two axes work.
 *
 * Bursting it calls helicopters, one at a time. Each darts in, hovers and darts away, and the gun
 * never leads, so a shell hits only one that is all but still. They alone make a streak. */
#ifndef TURRET_RANGE_H
#define TURRET_RANGE_H

#include "flak.h"
#include "gun.h"
#include "ttyarcade/rules.h"

#define RANGE_EXTENT 70.0 /* of the target, along each axis */
#define RANGE_TARGET_RADIUS 7.0
#define RANGE_STEP 10.0
#define RANGE_TILT_MAX (40 * DEGREE)
#define RANGE_TILT_STEP (5 * DEGREE)
#define RANGE_TILT_THROW (20 * DEGREE) /* where one key puts it, while helicopters come */
#define RANGE_RATE 90                  /* degrees a second, when constant */
#define RANGE_RATE_STEP 15
#define RANGE_RATE_MAX 360

/* A Move's kind, and its arguments. */
typedef enum {
    RANGE_NUDGE = 1, /* the target, by -1 to 1 steps east, north and up */
    RANGE_PLACE,     /* the target, so far east and north */
    RANGE_TILT,      /* the base, by -1 to 1 steps east and north */
    RANGE_LEVEL,
    RANGE_RATE_CHANGE, /* by -1 or 1 steps */
    RANGE_EASE,
    RANGE_FLY,
    RANGE_FIRE
} RangeMove;

typedef enum { TRICK_HIGH, TRICK_OVERHEAD, TRICK_LOW, TRICK_LEVEL, TRICK_SEAM, TRICK_COUNT } Trick;

/* A helicopter's, by way of the Range's goal. */
typedef struct {
    bool on, scared;
    Vec3 from, to;
    double phase; /* -1 as it comes, 0 as it hovers, and 1 when it has gone */
} Flypast;

typedef struct {
    Gun gun;
    Lean tilt;
    bool eased;
    int rate;
    Vec3 target;
    bool flying;
    Vec3 velocity, goal; /* of its flight */
    Salvo salvo;
    int shots, hits, escaped;
    int streak, best; /* helicopters in a row; the streak stands until the next begins */
    Flypast visit;
    Rng rng;
} Range;

/* Whether a shell fired now would hit, if the target keeps its course. */
bool range_would_hit(const Range *range);
/* Whether the target is too low for the base as it leans, or will be when it hovers. */
bool range_is_too_low(const Range *range);
/* How far through its dash a helicopter is at a phase: 0 while it hovers, and 1 out of sight. */
double range_dash(const Range *range, double phase);
/* Seconds until a shell would come too late for it. */
double range_time_left(const Range *range);
/* Whether it flies a trick that has never been beaten. The streak then says which. */
bool range_is_teaching(const Range *range);
Drive range_drive(const Range *range);

/* The parts of its Rules. */
bool range_start(void *state, const Setup *setup, Error *error);
void range_move(void *state, const Move *move);
void range_tick(void *state, Lag lag);
void range_status(const void *state, int seat, Status *status);
void range_fields(void *state, Fields *f);

#endif
