/* The figures that the patrol offers. Each is the lap of a hidden loop, with lamps along it. On
 * some, a formation of drones flies copies of the lap, as in a kaleidoscope. */
#ifndef WAYPOINT_PATTERNS_H
#define WAYPOINT_PATTERNS_H

#include "../flight/lap.h"

#define LAMP_MAX 96
#define HUB_X 20.0 /* what a formation is mirrored in, or turned about */
#define HUB_Y 9.0
#define MIRRORED 2     /* drones; any more are turned evenly */
#define PATROL_SPEED 4 /* at first */
#define PATROL_RATE 10

enum {
    KITE,
    BALLOON,
    CROWN,
    FISH,
    FLOWER,
    CAT,
    PINWHEEL,
    WHALE,
    BUTTERFLY,
    SNOWFLAKE,
    PATTERN_COUNT
};

enum { BRUSH_SNAP, BRUSH_TIGHT, BRUSH_ROUND, BRUSH_WIDE, BRUSH_WILD, BRUSH_COUNT };

/* A setting of the drone's dials. Each swings wider than the one before. */
typedef struct {
    const char *name;
    int speed, rate;
} Brush;

typedef struct {
    const char *name;
    int drones;
    int brush;
    int given; /* how many of its waypoints are laid already */
    int par;
    Spot spots[ROUTE_MAX];
    double reach; /* units from the lap, within which a lamp lights */
} Pattern;

typedef struct {
    Lap outline; /* of the first drone */
    int count;
    Vec3 places[LAMP_MAX];
} Lamps;

extern const Brush brushes[BRUSH_COUNT];
extern const Pattern patterns[PATTERN_COUNT];

/* The first so many waypoints of its loop. */
Route pattern_route(const Pattern *pattern, int count);
/* Where that drone of the formation is, when the first is at a place. */
Vec3 pattern_echo(const Pattern *pattern, int drone, Vec3 place);
void pattern_echo_lap(const Pattern *pattern, int drone, const Lap *lap, Lap *echo);
/* Whether any drone comes within reach of a place, when the first flies that lap. */
bool pattern_reaches(const Pattern *pattern, const Lap *lap, Vec3 place);
/* One wherever the lap turns for another waypoint, and the rest evenly between; and
 * then the same for each other drone, but for those that would crowd a lamp. */
void pattern_lamps(const Pattern *pattern, Lamps *lamps);

#endif
