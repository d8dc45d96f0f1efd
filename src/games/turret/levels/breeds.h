/* The kinds of raider. Each beats one lazy way of laying out the guns. */
#ifndef TURRET_BREEDS_H
#define TURRET_BREEDS_H

#include "ttyarcade/base.h"

/* Heights above the ground. */
#define ALTITUDE_LOW 2.5
#define ALTITUDE_MIDDLE 5.5
#define ALTITUDE_HIGH 10.0

/* In rising order of how badly one wants locking. */
typedef enum {
    BREED_WASP,
    BREED_TRUCK,
    BREED_MISSILE,
    BREED_BOMBER,
    BREED_TANK,
    BREED_SUB,
    BREED_HIVE,
    BREED_ZEPPELIN,
    BREED_JUGGERNAUT,
    BREED_DRAGON,
    BREED_BALLOON,
    BREED_COPTER,
    BREED_SAUCER,
    BREED_GHOST,
    BREED_BARON,
    BREED_COUNT
} BreedId;

typedef struct {
    const char *name;
    const char *habit; /* up to 44 columns */
    int health;
    double speed; /* units a second */
    double altitude;
    int gap;    /* ticks between two of a flight */
    int harm;   /* to the hull */
    int bounty; /* scrap */
    bool armoured, boss;
    const char *afloat;    /* its name at sea, if that is another */
    const char *fury;      /* what a boss does once it has lost half its health; or NULL */
    const char *weak_spot; /* of a boss, which opens now and then; or NULL */
    const char *tactic;    /* against a boss, in up to 43 columns */
} Breed;

extern const Breed turret_breeds[BREED_COUNT];

/* A boss, or one that guns would not pick by themselves, or not soon enough. */
bool breed_wants_lock(BreedId breed);
/* The health that guns should be placed and tilted for: none of a Baron, who is for rockets. */
int breed_work(const Breed *breed);
/* Of its name, for all that a wave has of it: a boss comes alone. */
const char *breed_ending(BreedId breed);

#endif
