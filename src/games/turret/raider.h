/* The four kinds of enemy. A path is a function of age alone, so the gun can lead it exactly. */
#ifndef TURRET_RAIDER_H
#define TURRET_RAIDER_H

#include "ttyarcade/fields.h"

#define RAIDER_LIFE_MAX 3600 /* ticks */

typedef enum { SKIMMER, BOMBER, ORBITER, PINCER, BREED_COUNT } BreedId;

/* A point on a path: at this share of the flight, so far off, so high and so far round. */
typedef struct {
    double share, distance;
    double elevation, turn; /* degrees */
} Leg;

typedef struct {
    const char *name, *sprite, *habit;
    int seconds; /* from the rim to impact */
    int armour;  /* shells to kill it */
    int harm;    /* to the hull */
    int points;
    Leg path[4];
} Breed;

extern const Breed raider_breeds[BREED_COUNT];

/* A raider that is down or has struck keeps its label for a moment, to say so. */
typedef enum { RAIDER_NONE, RAIDER_FLYING, RAIDER_DOWN, RAIDER_STRUCK } RaiderState;

typedef struct {
    RaiderState state;
    BreedId breed;
    int age, life;  /* ticks; the age starts again with each state */
    double bearing; /* where it came from */
    bool clockwise;
    int damage;
    int promised; /* the damage, once the shells now in the air have burst */
} Raider;

/* Where it will be in so many ticks. */
Vec3 raider_place(const Raider *raider, int ahead);
/* How fast its bearing will then be changing, in radians a second. */
double raider_sweep(const Raider *raider, int ahead);
int raider_ticks_left(const Raider *raider);
/* Flying, and not already doomed by shells on their way. */
bool raider_threatens(const Raider *raider);
void raider_fields(Raider *raider, Fields *fields);

#endif
