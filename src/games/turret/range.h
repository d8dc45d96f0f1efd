/* The `range` mode: a sandbox with one target, for watching the two axes work. */
#ifndef TURRET_RANGE_H
#define TURRET_RANGE_H

#include "flak.h"
#include "gun.h"
#include "ttyarcade/game.h"

#define RANGE_EXTENT 70.0 /* of the target, along each axis */
#define RANGE_TARGET_RADIUS 5.0
#define RANGE_STEP 10.0
#define RANGE_TILT_MAX (40 * DEGREE)
#define RANGE_TILT_STEP (5 * DEGREE)
#define RANGE_RATE 90 /* degrees a second, when constant */
#define RANGE_RATE_STEP 15
#define RANGE_RATE_MAX 360

typedef struct {
    Gun gun;
    Lean tilt;
    bool eased;
    int rate;
    Vec3 target;
    bool flying;
    Vec3 velocity, goal; /* of its flight */
    bool tilting;        /* the direction keys tilt the base instead of moving the target */
    Sky sky;
    int shots, hits;
    Rng rng;
} Range;

extern const Rules range_rules;
extern const Bot range_bots[]; /* whose mind is an int */

Drive range_drive(const Range *range);
void range_draw(const void *state, Canvas *canvas);

#endif
