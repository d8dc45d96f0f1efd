/* A drone's flight round a route on a map. The preview and the flight are both one of these. */
#ifndef WAYPOINT_TRIP_H
#define WAYPOINT_TRIP_H

#include "drone.h"
#include "map.h"

#define COURIER_RATE 3.0
#define ICE_RATE 1.2
#define LADEN_SHARE 0.6 /* of its rate that is left to a drone with a crate */
#define HOOP_RADIUS 1.5
#define HOOP_COSINE 0.5 /* of the widest angle to a hoop's arrows that counts */
#define WIND_SPEED 3.0
#define GUARD_REACH 1.25
#define BATTERY_TICKS (BATTERY_TENTHS * TICKS_A_TENTH)
#define STARS_MAX 3
#define BOOST_TICKS 36
#define BOOST_FACTOR 1.75

typedef enum {
    TRIP_FLYING,
    TRIP_DELIVERED,
    TRIP_MISSED, /* came home without touching every depot */
    TRIP_FLAT,   /* the battery ran out */
    TRIP_HIT_WALL,
    TRIP_HIT_GATE,
    TRIP_CAUGHT,
} TripEnding;

typedef struct {
    Drone drone;
    int ticks, lap;
    int passed;    /* the waypoint that it reached last */
    int boost;     /* the first tick that is boosted, or 0 */
    bool laden;    /* with a crate */
    bool in_mouth; /* of the tunnel that it has just come out of */
    TripEnding ending;
    int touched_at[DEPOT_MAX]; /* the tick on this lap, or 0 */
} Trip;

Trip trip_start(const Route *route);
/* The same, with a boost from that tick; or with 0, none. */
Trip trip_start_boosted(const Route *route, int boost);
bool trip_is_boosting(const Trip *trip);
/* Lets any wind on that tile carry a drone for a tick, and returns its rate of turn there. */
double trip_ride(Drone *drone, char tile);
/* Flies on until it ends, or that tick has been flown. */
void trip_fly(Trip *trip, const Map *map, const Route *route, int until);
Trip trip_whole(const Map *map, const Route *route);
Trip trip_whole_boosted(const Map *map, const Route *route, int boost);
/* Whether a boost fired now would bring it home, delivered, by that tick. */
bool trip_boost_delivers(Trip trip, const Map *map, const Route *route, int until);
/* One tick, straight through whatever is in the way. Returns the crash that it would have been, or
 * TRIP_FLYING. */
TripEnding trip_pass(Trip *trip, const Map *map, const Route *route);
/* How long a route takes, which may be empty; 0 unless it delivers. */
int trip_delivery_ticks(const Map *map, const Route *route);

/* Whether a place is over the house, crate, shop or tunnel on that square, as it is drawn at any
 * size. */
bool trip_is_over(Vec3 place, Spot square);
bool trip_reaches(const Trip *trip, const Map *map, int depot);
/* Whether that depot would count now: a hoop wants the right heading, a crate an empty hook, and a
 * shop a crate. */
bool trip_suits(const Trip *trip, const Map *map, int depot);
bool trip_crashed(const Trip *trip);
/* Whether a trial finishes the leg on which another trip crashed. Its loop has `added` more
 * waypoints up to the end of that leg. */
bool trip_clears(const Trip *trial, const Trip *crashed, int added);
int trip_depots_left(const Trip *trip, const Map *map);
/* Of a depot that it has touched on this lap: 1 for the first, and so on. */
int trip_depot_rank(const Trip *trip, const Map *map, int depot);
/* Each is false or 0 unless the trip has delivered. */
bool trip_in_time(const Trip *trip, const Map *map);
bool trip_in_waypoints(const Trip *trip, const Map *map, const Route *route);
int trip_stars(const Trip *trip, const Map *map, const Route *route);

#endif
