/* The figures that the patrol offers. Each is the lap of a hidden loop, with lamps along it. */
#ifndef WAYPOINT_PATTERNS_H
#define WAYPOINT_PATTERNS_H

#include "../flight/lap.h"

#define LAMP_MAX 64
#define PATROL_SPEED 4 /* at first */
#define PATROL_RATE 10

enum { KITE, BALLOON, STAR, PLANET, BUTTERFLY, FISH, CAT, HEART, DUCK, WHALE, PATTERN_COUNT };

enum { BRUSH_SNAP, BRUSH_TIGHT, BRUSH_ROUND, BRUSH_WIDE, BRUSH_WILD, BRUSH_COUNT };

/* A setting of the drone's dials. Each swings wider than the one before. */
typedef struct {
    const char *name;
    int speed, rate;
} Brush;

typedef struct {
    const char *name;
    int brush;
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

extern const Brush brushes[BRUSH_COUNT];
extern const Pattern patterns[PATTERN_COUNT];

/* The first so many waypoints of its loop. */
Route pattern_route(const Pattern *pattern, int count);
/* One wherever the lap turns for another waypoint, and the rest evenly between. */
void pattern_lamps(const Pattern *pattern, Lamps *lamps);

#endif
