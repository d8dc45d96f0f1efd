/* The `range` mode: a sandbox with one balloon, for watching the two axes work. */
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
#define RANGE_RATE 90 /* degrees a second, when constant */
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

typedef struct {
    Gun gun;
    Lean tilt;
    bool eased;
    int rate;
    Vec3 target;
    bool flying;
    Vec3 velocity, goal; /* of its flight */
    Salvo salvo;
    int shots, hits;
    Rng rng;
} Range;

/* Whether a shell fired now would hit, if the target keeps its course. */
bool range_would_hit(const Range *range);
bool range_is_too_low(const Range *range);
Drive range_drive(const Range *range);
/* The limits of its gun, with motors of so many degrees a second. */
Drive range_motors(double rate, bool eased);

/* The parts of its Rules. */
bool range_start(void *state, const Setup *setup, Error *error);
void range_move(void *state, const Move *move);
void range_tick(void *state, Lag lag);
void range_status(const void *state, int seat, Status *status);
void range_fields(void *state, Fields *f);

#endif
