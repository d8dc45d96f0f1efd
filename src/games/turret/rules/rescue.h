/* The range turned round: the player flies the target, and lifts castaways past the gun.
 *
 * All is in one upright plane through the gun's pivot, with x to the east and y up. The rafts lie
 * east of the rock and the ship west of it, so every trip goes over the gun. */
#ifndef TURRET_RESCUE_H
#define TURRET_RESCUE_H

#include "gun.h"

/* The mark goes so far each way, in such steps. */
#define RESCUE_EDGE 16
#define RESCUE_LOW (-5) /* where the winch reaches the sea */
#define RESCUE_HIGH 10
#define RESCUE_STEP_X 4
#define RESCUE_STEP_Y 3

#define RESCUE_MUZZLE 5.2 /* from the pivot */
#define RESCUE_SHIP (-12) /* the middle of its deck */
#define RESCUE_LIVES 3
#define RESCUE_SEATS 4
#define RESCUE_RAFTS 3
#define RESCUE_BLIMPS 3
#define RESCUE_SHELLS 12
#define RESCUE_FLARES 12
#define RESCUE_FARE 100 /* for the first ashore, twice that for the second, and so on */
#define RESCUE_WINCH_TICKS 36
#define RESCUE_FLARE_TICKS 48

typedef enum { RESCUE_OFF, RESCUE_READY, RESCUE_FLYING, RESCUE_FALLING, RESCUE_OVER } RescuePhase;
/* What the gun learns, in order. From the last on, it only gets quicker. */
typedef enum { TRICK_NONE, TRICK_LEAD, TRICK_MOTORS, TRICK_FLAK, TRICK_FAN, TRICK_HASTE } Trick;
typedef enum { FLARE_FIRE, FLARE_FLAK, FLARE_SPLASH, FLARE_FARE } FlareKind;

typedef struct {
    Vec3 place, velocity;
    int fuse; /* ticks until it bursts; or 0, to fly on */
} RescueShell;

typedef struct {
    FlareKind kind;
    Vec3 place;
    int age, points;
} Flare;

typedef struct {
    RescuePhase phase;
    Vec3 place, velocity;
    int mark_x, mark_y;
    int aboard, landed; /* the second, from this load */
    int winch;          /* ticks for which someone has been on the rope */
    int rafts[RESCUE_RAFTS];
    Vec3 blimps[RESCUE_BLIMPS];
    int blimp_count;

    Gun gun;
    int notches;        /* by which the base dips to the east */
    int strain;         /* ticks toward the next notch */
    int reload;         /* ticks until it fires, if it can be laid in time */
    double lead;        /* the share of the helicopter's way by which it aims this shot ahead */
    int flash;          /* ticks left of the muzzle's */
    int tricks, lesson; /* and the ticks since it learnt the last */
    RescueShell shells[RESCUE_SHELLS];
    Flare flares[RESCUE_FLARES];
    int shell_count, flare_count;

    int lives, score, saved;
    Rng rng;
} Rescue;

Rescue rescue_new(uint64_t seed);
/* Sets the mark that the helicopter swings after, and takes off. */
void rescue_steer(Rescue *rescue, int x, int y);
/* The same, by -1 to 1 steps each way. */
void rescue_nudge(Rescue *rescue, int east, int up);
void rescue_tick(Rescue *rescue);
void rescue_fields(Rescue *rescue, Fields *fields);

/* Where the helicopter is bound: the mark, lifted clear of the gun. */
Vec3 rescue_goal(const Rescue *rescue);
int rescue_raft_x(int raft);
/* The raft whose castaway can climb aboard now; or -1. */
int rescue_raft_below(const Rescue *rescue);
bool rescue_is_unloading(const Rescue *rescue);
/* What those aboard will pay at the ship. */
int rescue_fares(const Rescue *rescue);

#endif
