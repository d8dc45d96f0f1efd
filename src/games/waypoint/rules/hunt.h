/* The star hunt: a short game in the sandbox's bay. The drone never stops, and makes for one
 * waypoint, which the player moves. Each round has stars to gather, rocks between them, and seekers
 * that steer as the drone does, but swing wider. */
#ifndef WAYPOINT_HUNT_H
#define WAYPOINT_HUNT_H

#include "../flight/drone.h"
#include "../flight/map.h"

#define HUNT_LIVES 3
#define HUNT_ROUND_MAX 999
#define HUNT_STAR_MAX 7
#define HUNT_ROCK_MAX 7
#define HUNT_SEEKER_MAX 6
#define HUNT_REST_TICKS 75 /* after a round, or the loss of a life */
#define HUNT_STRIDE 3      /* squares that an arrow moves the waypoint, so stars lie as far apart */
#define HUNT_BEAT_MAX (6 * TICK_RATE)
#define HUNT_SPARKLE_TICKS (TICK_RATE / 2)
#define HUNT_BOUNTY_MAX 999
#define SEEKER_POINTS 2
#define SEEKER_FURY_MAX 24
#define SEEKER_WARNING TICK_RATE
#define SEEKER_WRECK_TICKS TICK_RATE
#define SEEKER_WAKE 4

typedef enum {
    HUNT_OFF,
    HUNT_READY, /* all waits for the waypoint to move */
    HUNT_FLYING,
    HUNT_CLEARED,
    HUNT_WRECKED,
    HUNT_OVER,
} HuntPhase;

typedef struct {
    Drone drone;
    int fury;               /* the more, the faster it flies and turns */
    int warning;            /* ticks for which it has yet to wait at the edge */
    int wreck;              /* ticks since it was wrecked, from 1; or 0 */
    Vec3 wake[SEEKER_WAKE]; /* where it has been, the newest first */
} Seeker;

typedef struct {
    HuntPhase phase;
    Rng rng;
    int round, lives;
    int fuse;     /* ticks until the next seeker */
    int launched; /* seekers, since the round or the life began */
    int rest;     /* ticks for which the phase has lasted, up to HUNT_REST_TICKS */
    int beat;     /* counts ticks, round and round */
    int run;      /* this hunt's points */
    int bounty;   /* for seekers wrecked, which the round's last star pays and a crash forfeits */
    int to_beat;  /* and the best before it */
    int gathered; /* points in all hunts */
    Spot origin;  /* where the round began, and the drone comes back after a crash */
    Route stars, rocks; /* of which only the spots matter */
    Route way;          /* its last is the waypoint */
    Drone drone;
    Spot taken;  /* the star that was gathered last, */
    int sparkle; /* and for how many more ticks it shows */
    int seeker_count;
    Seeker seekers[HUNT_SEEKER_MAX];
} Hunt;

/* With no rocks in it. */
extern const Map hunt_bay;

void hunt_begin(Hunt *hunt, int to_beat);
/* Moves the waypoint, if it can be moved now. */
void hunt_steer(Hunt *hunt, Spot spot);
/* One tick of the drone's flight alone. False if it hits something solid. */
bool hunt_fly(const Hunt *hunt, Drone *drone);
void hunt_tick(Hunt *hunt);
void hunt_fields(Hunt *hunt, Fields *fields);

bool hunt_is_steerable(const Hunt *hunt);
Spot hunt_waypoint(const Hunt *hunt);
/* So many strides from the waypoint, on the lattice that the stars are on. */
Spot hunt_stepped(const Hunt *hunt, int across, int down);
/* To the drone; or the waypoint, if there is none. */
Spot hunt_nearest_star(const Hunt *hunt);
char hunt_tile(const Hunt *hunt, Spot spot);

#endif
