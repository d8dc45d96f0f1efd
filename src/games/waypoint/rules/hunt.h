/* The hunt mode. The drone makes for one waypoint, which the player moves, and time runs only while
 * it flies. Each round of the journey has seekers that give chase, and kegs to lure them into. */
#ifndef WAYPOINT_HUNT_H
#define WAYPOINT_HUNT_H

#include "../flight/drone.h"
#include "../levels/journey.h"
#include "ttyarcade/rules.h"

#define HUNT_LIVES 3
#define HUNT_LIVES_MAX 5
#define HUNT_SEEKER_MAX 16                /* with those that burn */
#define HUNT_REST_TICKS 150               /* after a round, or the loss of a life */
#define HUNT_FINALE_TICKS (6 * TICK_RATE) /* after the last round */
#define HUNT_STRIDE 3 /* squares that an arrow moves the waypoint, so stars lie as far apart */
#define HUNT_CLOCK_MAX (60 * TICK_RATE) /* a whole number of the gates' turns */
#define HUNT_FUSE_MAX (3 * TICK_RATE)
#define HUNT_CHARGE_TICKS (5 * TICK_RATE)
#define HUNT_CHAIN_TICKS (2 * TICK_RATE)
#define HUNT_CHAIN_MAX 5
#define HUNT_FORESIGHT (8 * TICK_RATE)
#define HUNT_ORIGIN ((Spot){5, 10})
#define HUNT_BEAT 28 /* ticks of a wait, which is as long as a stride */
#define HUNT_MOVES_MAX 999
#define HUNT_ARROWS 4
#define HUNT_KEYS (HUNT_ARROWS + 1)
#define PRIZE_POINTS 100 /* for a star */
#define PAR_POINTS 500   /* for a round cleared in par, */
#define MOVE_POINTS 50   /* less these for each move over, and more for each under */
#define WRECK_POINTS 20
#define KEG_POINTS 50
#define WARDEN_POINTS 250 /* for the first hit, and as many more for each after */
#define WARDEN_REACH 2.1
#define LIFE_POINTS 500 /* at the journey's end */
#define SEEKER_WARNING TICK_RATE
#define SEEKER_WRECK_TICKS TICK_RATE
#define LANCE_TICKS 70 /* of a lancer's charge, */
#define AIM_TICKS 45   /* and before it */
#define LANCE_SPEED 15.0
#define WARDEN_HITS 3
#define KEG_REACH 1.5
#define KEG_TOUCH 1.1 /* beyond a seeker's own reach */
#define KEG_BLAST 6.5
#define WRECK_BLAST 4.0
#define GLOW_TICKS 75
#define WAVE_TICKS (4 * HUNT_BEAT) /* before the wrecked are replaced, unless all are */

enum {
    HUNT_PLACE = 1, /* the waypoint: x, y */
    HUNT_STEP,      /* a stride on the lattice that the stars are on: across, down */
    HUNT_POISE,     /* as HUNT_PLACE, but the drone waits */
    HUNT_VENTURE,   /* as HUNT_PLACE, but the drone stops short of a seeker that would catch it */
    HUNT_WAIT,      /* the drone hovers for a beat */
    HUNT_HURRY,     /* to the end of the flight, as a step or a wait does first */
};

typedef enum {
    HUNT_READY, /* all waits for the waypoint to move */
    HUNT_FLYING,
    HUNT_CLEARED,
    HUNT_WRECKED,
    HUNT_OVER,
} HuntPhase;

typedef enum {
    SEEKER_DART,
    SEEKER_OWL,
    SEEKER_LANCER,
    SEEKER_WARDEN,
    SEEKER_KEG, /* only ever a wreck */
    SEEKER_KINDS
} SeekerKind;
extern const char *const seeker_names[SEEKER_KINDS + 1];

typedef struct {
    SeekerKind kind;
    Drone drone;
    int warning; /* ticks until it sets off, or until a blast that has wrecked it gets there */
    int lance;   /* ticks left of its aim and charge, if it is a lancer or the Warden */
    int wreck;   /* ticks since it was wrecked, from 1; or 0 */
} Seeker;

typedef struct {
    HuntPhase phase;
    Rng rng;    /* deals the rounds alone, so all in a race get the same */
    Rng inlets; /* where seekers come in */
    int round, lives, score;
    int clock;          /* ticks of flight, round and round */
    int rest;           /* ticks for which the phase has lasted, while nothing flies */
    int fuse;           /* ticks until the next wave */
    int launched;       /* of the roster */
    int wrecks;         /* in this round */
    int hits;           /* on the Warden */
    int charge;         /* ticks of flight for which the drone can still ram */
    int chain;          /* prizes, each soon after the last; it multiplies their points */
    int linger;         /* ticks until the chain breaks, of flight */
    int glow;           /* ticks for which the last prize is still shown */
    int haul;           /* wrecks that came with it, all at once */
    int prize;          /* the points of the last, */
    Spot taken;         /* and where it was won */
    int brake;          /* ticks until the drone stops short, or 0 */
    int hover;          /* ticks left of a wait */
    int moves;          /* strides and waits, in this round */
    Route stars, bolts; /* of which only the spots matter */
    Route kegs;         /* solid, until a seeker sets one off */
    Spot waypoint;
    Drone drone;
    int seeker_count;
    Seeker seekers[HUNT_SEEKER_MAX];
} Hunt;

/* The drone's flight to a waypoint, seekers aside. */
typedef struct {
    int ticks;
    bool safe;
    Vec3 places[HUNT_FORESIGHT + 1];
} HuntWay;

bool hunt_start(void *state, const Setup *setup, Error *error);
void hunt_move(void *state, const Move *move);
void hunt_tick(void *state, Lag lag);
void hunt_status(const void *state, int seat, Status *status);
void hunt_fields(void *state, Fields *fields);

static inline const JourneyStage *hunt_stage(const Hunt *hunt)
{
    return &journey[hunt->round - 1];
}

static inline const Map *hunt_map(const Hunt *hunt)
{
    return &hunt_stage(hunt)->map;
}

static inline double hunt_bearing(Vec3 from, Vec3 to)
{
    return arctan2(to.y - from.y, to.x - from.x);
}

/* One unit long. */
static inline Vec3 hunt_way(double angle)
{
    return vec3(cosine(angle), sine(angle), 0);
}

void hunt_foresee(const Hunt *hunt, Spot waypoint, HuntWay *way);
/* The arrows, clockwise from right, and then a wait. */
extern const Move hunt_keys[HUNT_KEYS];
/* On to the end of the flight, seekers and all. Returns the ticks taken. */
int hunt_play_out(Hunt *hunt);
/* Plays a move out. False if it costs a life. */
bool hunt_survives(Hunt *then, const Move *key);
/* Whether some run of so many keys leaves the drone alive. */
bool hunt_can_last(const Hunt *hunt, int keys);
/* Which of hunt_keys leaves the drone where it can wait safely until a keg blows; or -1. It is told
 * only for the journey's first keg, and to a player who is well over par. */
int hunt_cover_key(const Hunt *hunt);
bool hunt_is_steerable(const Hunt *hunt);
/* The drone waits with its waypoint laid elsewhere. */
bool hunt_is_poised(const Hunt *hunt);
/* From which an arrow moves the waypoint. */
Spot hunt_step_origin(const Hunt *hunt);
/* So many strides from the point of the lattice that is nearest to a spot. */
Spot hunt_stride(Spot spot, int across, int down);
/* Beyond the grid, the square at its edge goes on. */
Spot hunt_square(Vec3 place);
/* Whether a star may lie there. */
bool hunt_has_room(const Map *map, Spot spot);
/* Whether that place is inside something solid at that tick. */
bool hunt_is_aground(const Map *map, Vec3 place, int tick);
/* Which keg is within that reach of a place, or -1. */
int hunt_keg_at(const Hunt *hunt, Vec3 place, double reach);
/* The name of what is solid there. */
const char *hunt_obstacle(const Hunt *hunt, Vec3 place);
/* A random point of the lattice that has room. */
Spot hunt_open_spot(const Map *map, Rng *rng);
/* Whether the Warden is down. */
bool hunt_is_won(const Hunt *hunt);
/* Of a drone that is down: "Hit the rocks", "Caught by an owl". */
void hunt_describe_loss(const Hunt *hunt, char *text, size_t size);
/* For clearing the round in the moves made so far. */
int hunt_par_points(const Hunt *hunt);
void hunt_add_points(Hunt *hunt, int points);
/* Pays for a prize that was won there, and lengthens the chain. */
void hunt_award(Hunt *hunt, Vec3 place, int points);

/* Stands the first at the round's posts. */
void seekers_muster(Hunt *hunt);
/* A tick nearer to the next wave, which comes in at the round's doors. */
void seekers_reinforce(Hunt *hunt);
void seeker_move(const Hunt *hunt, Seeker *seeker);
/* The one that has hold of the drone, or NULL. */
const Seeker *seekers_captor(const Hunt *hunt);
bool seeker_is_flying(const Seeker *seeker);
/* On the field, and not wrecked. */
int seekers_alive(const Hunt *hunt);
/* The keg that it would set off where it is, or -1. */
int seeker_keg(const Hunt *hunt, const Seeker *seeker);
/* Where its charge ends, or its flight to a drone that stays put. Returns the keg there, or -1. */
int seeker_course(const Hunt *hunt, const Seeker *seeker, Vec3 *end);
double seeker_reach(const Seeker *seeker);

/* Wrecks it if it has hit anything, and whatever the blast takes with it. */
void wrecks_collide(Hunt *hunt, Seeker *seeker);
/* Sets off that keg, if it is not -1. */
void wrecks_ignite(Hunt *hunt, int keg);
/* A tick of their fires, which burn on while all else waits. */
void wrecks_burn(Hunt *hunt);

#endif
