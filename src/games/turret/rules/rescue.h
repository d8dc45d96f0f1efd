/* One mission of `rescue`: the player flies the gun's target, and lifts castaways to a ship. */
#ifndef TURRET_RESCUE_H
#define TURRET_RESCUE_H

#include "../levels/missions.h"
#include "gun.h"
#include "ttyarcade/time.h"

/* The mark goes so far each way, in such steps. */
#define RESCUE_EDGE 16
#define RESCUE_LOW (-5)
#define RESCUE_HIGH 10
#define RESCUE_STEP_X 4
#define RESCUE_STEP_Y 3
#define RESCUE_ROPE 4 /* from the helicopter to what it hovers over */
#define RESCUE_SEA (-8.5)
#define RESCUE_FAR 30

#define RESCUE_HULL 5
#define RESCUE_SEATS 4
#define RESCUE_RAFT 2 /* castaways at a berth */
#define RESCUE_KEGS 4
#define RESCUE_SHELLS 12
#define RESCUE_FLARES 16
#define RESCUE_COUNT_MAX 9999999
#define RESCUE_WINCH_TICKS 48
#define RESCUE_FLARE_TICKS 48
#define RESCUE_TRAIL_TICKS 120
#define RESCUE_DAZE_TICKS 90
#define RESCUE_STUN_TICKS 100
#define RESCUE_CHEER_TICKS 120
#define RESCUE_FINALE_TICKS 420

typedef enum {
    RESCUE_READY,
    RESCUE_FLYING,
    RESCUE_FALLING,
    RESCUE_CHEERING,
    RESCUE_WON,
    RESCUE_LOST
} RescuePhase;
typedef enum { FLARE_KEG, FLARE_HIT, FLARE_WRECK, FLARE_CHIP, FLARE_SPLASH, FLARE_FARE } FlareKind;

typedef struct {
    Vec3 place, velocity;
    bool ember; /* from the TNT: it harms only a gun */
} RescueShell;

typedef struct {
    FlareKind kind;
    Vec3 place;
    int age, points;
} Flare;

/* The way that the last ember has come. */
typedef struct {
    Vec3 from, to;
    int ticks; /* for which it still shows */
} EmberTrail;

typedef struct {
    Gun gun;
    int armour;
    int notches; /* by which the base dips to the east */
    int strain;  /* ticks toward the next notch, or into the ship's roll */
    int reload;  /* ticks until it fires, if it can be laid in time */
    int stun;
    int flash;   /* ticks left of the muzzle's */
    double lead; /* the share of the helicopter's way by which it aims this shot ahead */
} Gunner;

typedef struct {
    int mission;
    RescuePhase phase;
    int clock; /* ticks flown */
    int cheer; /* ticks since the mission was won */

    Vec3 place, velocity;
    int mark_x, mark_y;
    int hull, hits, daze; /* nothing hits it while it is dazed */
    int aboard, landed;   /* the second, from this load */
    int winch;            /* ticks for which someone has been on the rope */
    int waiting[MISSION_BERTHS], berth;

    Gunner gunners[MISSION_GUNS];
    int shots;
    Vec3 kegs[RESCUE_KEGS];
    int keg_count, mooring, keg_wait;
    RescueShell shells[RESCUE_SHELLS];
    Flare flares[RESCUE_FLARES];
    int shell_count, flare_count;
    EmberTrail trail;

    int score, saved;
    Rng rng;
} Rescue;

static inline const RescueMission *rescue_mission(const Rescue *rescue)
{
    return &rescue_missions[rescue->mission];
}

Vec3 rescue_pivot(const Rescue *rescue, int which);
/* What the guns have left, all told. */
int rescue_armour(const Rescue *rescue);
/* How low the helicopter can fly there. */
int rescue_floor(const Rescue *rescue, double x);
/* Where it is bound: the mark, lifted clear of guns and stacks. */
Vec3 rescue_goal(const Rescue *rescue);
/* The berth whose castaway can climb aboard now; or -1. */
int rescue_berth_below(const Rescue *rescue);
bool rescue_is_unloading(const Rescue *rescue);
bool rescue_is_moving(const Rescue *rescue);
bool rescue_is_last(const Rescue *rescue);
/* One for the castaways, one for wrecking every gun, and one for taking no hit. */
int rescue_stars(const Rescue *rescue);
/* For the stars, and for speed. */
int rescue_bonus(const Rescue *rescue);

#endif
