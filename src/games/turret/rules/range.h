/* The `range` mode: a sandbox with one target, for watching the two axes work, and rounds of
 * targets against the clock. */
#ifndef TURRET_RANGE_H
#define TURRET_RANGE_H

#include "../levels/rounds.h"
#include "flak.h"
#include "gun.h"
#include "ttyarcade/rules.h"

#define RANGE_EXTENT 70.0 /* of the target, along each axis */
#define RANGE_TARGET_RADIUS 5.0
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
    RANGE_TILT, /* the base, by -1 to 1 steps east and north; in a led round, see range_is_led */
    RANGE_LEVEL,
    RANGE_RATE_CHANGE, /* by -1 or 1 steps */
    RANGE_EASE,
    RANGE_FLY,
    RANGE_FIRE,
    RANGE_RUN /* begins the round of that number, or with 0 the next; or gives one up */
} RangeMove;

typedef struct {
    bool on;
    int round, downed, ticks;
    int sight; /* its bearing in degrees, in a led round */
} RangeRun;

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
    RangeRun run;
    Rng rng;
    Progress progress;
} Range;

const RangeRound *range_round(const Range *range);
/* A round's best time in ticks, or 0; and a time to keep if it is better. */
int range_best(const Range *range, int round);
void range_record(Range *range, int round, int ticks);
/* A round opens once the one before it has been finished. */
bool range_round_is_open(const Range *range, int round);
/* The first that has not been finished, or else the last that was played. */
int range_next_round(const Range *range);
/* Whether a led round is on. A tilt then swings the sight, and dips the base toward it. */
bool range_is_led(const Range *range);
/* What the gun tracks: the target, or the sight, which keeps to the target's height. */
Vec3 range_mark(const Range *range);
/* In a led round: where the target will be when a shell fired now bursts. */
Vec3 range_lead(const Range *range);
/* Whether a shell fired now would hit, if the target keeps its course. */
bool range_would_hit(const Range *range);
/* Clockwise from north. */
double range_bearing(Vec3 place);

Drive range_drive(const Range *range);

/* The parts of its Rules. */
bool range_start(void *state, const Setup *setup, Error *error);
void range_move(void *state, const Move *move);
void range_tick(void *state, Lag lag);
void range_status(const void *state, int seat, Status *status);
void range_fields(void *state, Fields *f);
Progress *range_progress(void *state);

#endif
