/* The figures that the patrol offers. */
#ifndef WAYPOINT_PATTERNS_H
#define WAYPOINT_PATTERNS_H

#include "../flight/route.h"

#define PATTERN_COUNT 5
/* Of the first, on which it opens. */
#define PATROL_SPEED 4
#define PATROL_RATE 10

typedef struct {
    const char *name;
    int speed, rate; /* at which it looks best */
    Route route;
} Pattern;

extern const Pattern patterns[PATTERN_COUNT];

#endif
