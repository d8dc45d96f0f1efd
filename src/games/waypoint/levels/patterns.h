/* The figures that the patrol offers. Each is the lap of a hidden loop, with lamps along it. */
#ifndef WAYPOINT_PATTERNS_H
#define WAYPOINT_PATTERNS_H

#include "../flight/lap.h"

#define LAMP_MAX 64

enum { KITE, BALLOON, STAR, PLANET, BUTTERFLY, FISH, CAT, HEART, DUCK, WHALE, PATTERN_COUNT };

typedef struct {
    const char *name;
    int speed, rate;
    int given; /* how many of its waypoints are laid already */
    int par;
    Spot spots[ROUTE_MAX];
    double reach; /* units from the lap, within which a lamp lights */
} Pattern;

typedef struct {
    Lap outline;
    int count;
    Vec3 places[LAMP_MAX];
} Lamps;

extern const Pattern patterns[PATTERN_COUNT];

/* The first so many waypoints of its loop. */
Route pattern_route(const Pattern *pattern, int count);
/* One wherever the lap turns for another waypoint, and the rest evenly between. */
void pattern_lamps(const Pattern *pattern, Lamps *lamps);

#endif
