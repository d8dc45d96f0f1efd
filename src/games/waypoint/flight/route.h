/* A loop of waypoints on the grid that both modes share. x runs right and y down, and the middle
 * of each square is at whole numbers. */
#ifndef WAYPOINT_ROUTE_H
#define WAYPOINT_ROUTE_H

#include "ttyarcade/fields.h"

#define GRID_WIDTH 40
#define GRID_HEIGHT 20
#define ROUTE_MAX 11 /* a courier's home and ten more */

typedef enum { GEAR_SLOW, GEAR_MEDIUM, GEAR_FAST, GEAR_COUNT } Gear;
extern const char *const route_gear_names[GEAR_COUNT + 1];

typedef struct {
    int x, y;
} Spot;

#define NOWHERE ((Spot){-1, -1})

typedef struct {
    Spot spot;
    Gear gear; /* a courier's speed from here on, so also through the turn that starts here */
} Waypoint;

typedef struct {
    int count;
    Waypoint points[ROUTE_MAX];
} Route;

static inline bool spot_equal(Spot a, Spot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool waypoint_equal(Waypoint a, Waypoint b)
{
    return spot_equal(a.spot, b.spot) && a.gear == b.gear;
}

static inline bool spot_on_grid(Spot spot)
{
    return spot.x >= 0 && spot.x < GRID_WIDTH && spot.y >= 0 && spot.y < GRID_HEIGHT;
}

static inline Spot spot_clamped(Spot spot)
{
    return (Spot){clamp_int(spot.x, 0, GRID_WIDTH - 1), clamp_int(spot.y, 0, GRID_HEIGHT - 1)};
}

static inline Vec3 spot_middle(Spot spot)
{
    return vec3(spot.x, spot.y, 0);
}

static inline double spot_distance(Spot a, Spot b)
{
    return vec_distance(spot_middle(a), spot_middle(b));
}

static inline Spot spot_under(Vec3 place)
{
    return (Spot){nearest_int(place.x), nearest_int(place.y)};
}

/* The index of the waypoint on that spot, or -1. */
int route_find(const Route *route, Spot spot);
bool route_equal(const Route *a, const Route *b);
/* The route must have room. */
void route_insert(Route *route, int index, Waypoint waypoint);
void route_remove(Route *route, int index);
/* Refuses a route of fewer than `least` waypoints. */
void route_fields(Route *route, int least, Fields *fields);

#endif
