/* The star hunt: a short game in the sandbox's bay. Each round has stars to gather against the
 * clock, and rocks between them. The drone steers as ever, but takes up each waypoint that it
 * reaches, and hovers when there is none. */
#ifndef WAYPOINT_HUNT_H
#define WAYPOINT_HUNT_H

#include "../flight/drone.h"
#include "../flight/map.h"

#define HUNT_LIVES 3
#define HUNT_STAR_MAX 7
#define HUNT_ROCK_MAX 9
#define HUNT_REST_TICKS 75 /* after a round, or the loss of a life */

typedef enum {
    HUNT_OFF,
    HUNT_READY, /* the clock waits for a waypoint */
    HUNT_FLYING,
    HUNT_CLEARED,
    HUNT_WRECKED,
    HUNT_LATE,
    HUNT_OVER,
} HuntPhase;

typedef struct {
    HuntPhase phase;
    Rng rng;
    int round, lives;
    int fuse;           /* ticks left in the round */
    int rest;           /* ticks for which the phase has lasted, up to HUNT_REST_TICKS */
    int run;            /* stars gathered in this hunt */
    int to_beat;        /* and in the best before it */
    int gathered;       /* in all hunts */
    Spot origin;        /* where the round began, and the drone comes back after a crash */
    Route stars, rocks; /* of which only the spots matter */
    Route way;          /* the drone's target is always the first */
    Drone drone;
} Hunt;

/* With no rocks in it. */
extern const Map hunt_bay;

void hunt_begin(Hunt *hunt, int to_beat);
/* Lays a waypoint after the last, if one can be laid there now. */
void hunt_lay(Hunt *hunt, Spot spot);
/* One tick of flight alone: the clock and the lives stay as they are. False if it crashes. */
bool hunt_fly(Hunt *hunt);
void hunt_tick(Hunt *hunt);
void hunt_fields(Hunt *hunt, Fields *fields);

bool hunt_takes_waypoints(const Hunt *hunt);
char hunt_tile(const Hunt *hunt, Spot spot);
/* This round's, in units a second. */
int hunt_speed(const Hunt *hunt);
int hunt_round_ticks(const Hunt *hunt);

#endif
