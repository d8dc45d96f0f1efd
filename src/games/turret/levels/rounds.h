/* The ladder of `range`: rounds of targets against the clock. */
#ifndef TURRET_ROUNDS_H
#define TURRET_ROUNDS_H

#include "ttyarcade/base.h"

#define ROUND_COUNT 4
#define ROUND_TARGETS_MAX 10
#define ROUND_STARS 3

typedef struct {
    int pitch; /* degrees; those below -10 take a tilt */
    int speed; /* degrees a second, clockwise round the gun; in the first round, any but 0 roams */
} RoundTarget;

typedef struct {
    const char *name;
    bool led; /* shells are slow, and the gun follows a sight that the player swings */
    int count;
    int seconds[ROUND_STARS - 1]; /* for two stars, and for three */
    RoundTarget targets[ROUND_TARGETS_MAX];
} RangeRound;

extern const RangeRound range_rounds[ROUND_COUNT];

/* What a round done in so many ticks earns. */
int round_stars(const RangeRound *round, int ticks);

#endif
