/* The hunt mode. The drone makes for one waypoint, which the player moves. Each round has stars to
 * gather, rocks between them, and seekers that steer as the drone does, but swing wider. */
#ifndef WAYPOINT_HUNT_H
#define WAYPOINT_HUNT_H

#include "../flight/drone.h"
#include "../levels/bay.h"
#include "ttyarcade/rules.h"

#define HUNT_LIVES 3
#define HUNT_LESSONS 2 /* rounds in which all waits at the waypoint, and a crash costs no life */
#define HUNT_ROUND_MAX 999
#define HUNT_STAR_MAX 7
#define HUNT_ROCK_MAX 7
#define HUNT_SEEKER_MAX 6
#define HUNT_REST_TICKS 75 /* after a round, or the loss of a life */
#define HUNT_STRIDE 3      /* squares that an arrow moves the waypoint, so stars lie as far apart */
#define HUNT_BEAT_MAX (6 * TICK_RATE)
#define HUNT_SPARKLE_TICKS (TICK_RATE / 2)
#define HUNT_FUSE_MAX (5 * TICK_RATE)
#define HUNT_WRECK_MAX 99
#define HUNT_POINTS 10 /* for a star, and the first wreck */
#define HUNT_RANK_COUNT 5
#define SEEKER_FURY_MAX 24
#define SEEKER_WARNING TICK_RATE
#define SEEKER_WRECK_TICKS TICK_RATE
#define SEEKER_WAKE 4

enum {
    HUNT_PLACE = 1, /* the waypoint: x, y */
    HUNT_STEP,      /* a stride on the lattice that the stars are on: across, down */
    HUNT_TO_STAR,   /* the nearest */
};

typedef enum {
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
    Rng rng;    /* deals the rounds alone, so all in a race get the same */
    Rng inlets; /* where seekers come in */
    int round, lives, score;
    int fuse;           /* ticks until the next seeker */
    int launched;       /* seekers, since the round or the life began */
    int rest;           /* ticks for which the phase has lasted, up to HUNT_REST_TICKS */
    int beat;           /* counts ticks of flight, round and round */
    int wrecks;         /* for a bounty, which the round's last star pays and a crash forfeits */
    Route stars, rocks; /* of which only the spots matter */
    Spot waypoint;
    Drone drone;
    Spot taken;  /* the star that was gathered last, */
    int sparkle; /* and for how many more ticks it shows */
    int seeker_count;
    Seeker seekers[HUNT_SEEKER_MAX];
} Hunt;

typedef struct {
    int points;
    const char *name;
} HuntRank;

extern const HuntRank hunt_ranks[HUNT_RANK_COUNT];

bool hunt_start(void *state, const Setup *setup, Error *error);
void hunt_move(void *state, const Move *move);
void hunt_tick(void *state, Lag lag);
void hunt_status(const void *state, int seat, Status *status);
void hunt_fields(void *state, Fields *fields);

/* One tick of the drone's flight alone. False if it hits something solid. */
bool hunt_fly(const Hunt *hunt, Drone *drone);
bool hunt_has_arrived(const Hunt *hunt, const Drone *drone);
bool hunt_is_steerable(const Hunt *hunt);
bool hunt_is_lesson(const Hunt *hunt);
int hunt_rank(const Hunt *hunt);
int hunt_bounty(int wrecks);
/* To the drone; or the waypoint, if there is none. */
Spot hunt_nearest_star(const Hunt *hunt);
char hunt_tile(const Hunt *hunt, Spot spot);

#endif
