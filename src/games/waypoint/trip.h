/* A drone's flight round a route on a map. The preview and the flight are both one of these. */
#ifndef WAYPOINT_TRIP_H
#define WAYPOINT_TRIP_H

#include "drone.h"
#include "map.h"

#define COURIER_RATE 3.0
#define ICE_RATE 1.2
#define WIND_SPEED 3.0
#define GUARD_REACH 1.25
#define BATTERY_TICKS (BATTERY_TENTHS * TICKS_A_TENTH)
#define STARS_MAX 3

typedef enum {
    TRIP_FLYING,
    TRIP_DELIVERED,
    TRIP_MISSED, /* came home without touching every depot */
    TRIP_FLAT,   /* the battery ran out */
    TRIP_HIT_WALL,
    TRIP_HIT_GATE,
    TRIP_CAUGHT,
} Ending;

/* The track is kept by half cells, which are square. A dot is 0, a Gear plus 1, or DOT_GHOST. */
#define DOT_GHOST (GEAR_COUNT + 1)

typedef struct {
    Drone drone;
    int ticks, lap;
    int passed; /* the waypoint that it reached last */
    Ending ending;
    int touched_at[DEPOT_MAX]; /* the tick on this lap, or 0 */
    uint8_t dots[GRID_HEIGHT * 2][GRID_WIDTH * 2];
    uint16_t entered_at[GRID_HEIGHT][GRID_WIDTH]; /* the first tick in each square, or 0 */
} Trip;

void trip_start(Trip *trip, const Route *route);
/* Flies on until it ends, or that tick has been flown. */
void trip_fly(Trip *trip, const Map *map, const Route *route, int until);
/* The whole flight; and after a crash, as ghost dots, where the rest of the lap would have gone. */
void trip_preview(Trip *trip, const Map *map, const Route *route);

bool trip_crashed(const Trip *trip);
int trip_depots_left(const Trip *trip, const Map *map);
/* Rounded up, so that the time shown is the time that is held against par. */
int trip_tenths(const Trip *trip);
/* Each is false or 0 unless the trip has delivered. */
bool trip_in_time(const Trip *trip, const Map *map);
bool trip_in_waypoints(const Trip *trip, const Map *map, const Route *route);
int trip_stars(const Trip *trip, const Map *map, const Route *route);

#endif
