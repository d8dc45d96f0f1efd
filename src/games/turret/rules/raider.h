/* One raider, and where it is along its route. */
#ifndef TURRET_RAIDER_H
#define TURRET_RAIDER_H

#include "land.h"
#include "ttyarcade/time.h"

#define RAIDER_MAX 64
#define TRAVEL_UNIT 1000 /* of Raider.travelled, to a step of the track */
#define SINK_MAX 60      /* ticks of a tractor that bring a raider right down */
/* A boss's weak spot is shut and then open, by turns. */
#define SHUT_TICKS (7 * TICK_RATE)
#define OPEN_TICKS (4 * TICK_RATE)
#define WAKE_TICKS 6
#define WAKE_LENGTH (LAG_MAX / WAKE_TICKS + 2)

typedef struct {
    int serial; /* from 1, and never used twice: moves and locks name a raider by it */
    BreedId breed;
    int route, travelled;
    int lane; /* how far off the route it keeps, from -LANE_MAX to LANE_MAX */
    int age, health, full_health;
    int sunk;
    bool shielded;
    /* Ticks left of each. */
    int slowed, dragged, stunned, burning, flash;
    int burn, burner, igniter; /* the fire's damage, and the seat and plot of the gun that lit it */
    /* `travelled` at every WAKE_TICKS of its age, newest first, to judge a late click by. */
    int wake[WAKE_LENGTH];
    Vec3 place; /* derived */
} Raider;

#define LANE_MAX 4

const Breed *raider_breed(const Raider *raider);
/* Whether it is a boss that has lost half its health, and so fights in its second way. */
bool raider_furious(const Raider *raider);
/* Where it is once it has travelled so far. */
Vec3 raider_place(const Raider *raider, const Land *land, int travelled);
/* How far it had travelled so many ticks ago, up to LAG_MAX. */
int raider_travelled_before(const Raider *raider, int ticks);
/* A sub is, for half its way. */
bool raider_submerged(const Raider *raider);
/* A boss is, until it is in full view. */
bool raider_is_entering(const Raider *raider);
/* Whether it is out of all harm, in either of those ways or as a Baron with its bay shut. */
bool raider_is_safe(const Raider *raider);
/* Whether it is a boss whose weak spot is open; and the ticks until that opens, or shuts. */
bool raider_is_open(const Raider *raider);
int raider_ticks_to_change(const Raider *raider);
/* The travel left to the base. */
int raider_to_go(const Raider *raider, const Land *land);
/* Its travel in one tick, when a free raider goes at so many percent of its speed. */
int raider_pace(const Raider *raider, int percent);
/* Flies it for one tick, and runs its timers down. */
void raider_fly(Raider *raider, const Land *land, int percent);

#endif
