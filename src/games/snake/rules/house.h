/* The house bots, which steer the arena's empty seats. They are part of the rules, so every
 * player's process runs all of them at every step: each looks only a few cells ahead. */
#ifndef SNAKE_HOUSE_H
#define SNAKE_HOUSE_H

#include "melee.h"

typedef enum { PREY_NONE, PREY_NEAREST, PREY_LEADER, PREY_PEOPLE } Prey;

typedef struct {
    const char *name, *about;
    Prey prey;
    int range;      /* cells within which it leaves its food to hunt */
    int gold_range; /* the same, for the bonus */
    int caution;    /* how many steps out of its way it goes to keep clear of other heads */
    int foresight;  /* the largest dead end that it notices, in cells */
    int daydreams;  /* the percentage of steps on which it is too slow for a snake that cuts in */
    int dashes;     /* the percentage of its chances to dash that it takes */
    int coils;      /* cells within which it goes to coil round something */
} HouseBot;

extern const HouseBot house_bots[SNAKE_MAX];

typedef struct {
    Direction direction;
    bool dash;
} HouseChoice;

/* Who steers which snake, and the generator of their whims. */
typedef struct {
    const HouseBot *bot;
    int who;
    Rng *rng;
    int dawdles; /* the percentage of steps on which it keeps safe, but makes for nothing */
    bool fair;   /* it never cuts in so close to a person that they have no time to turn */
} SnakeDriver;

/* The flood must have been begun by world_flood. One will do for all the snakes. */
HouseChoice house_steer(const Melee *melee, const SnakeDriver *driver, Flood *flood);

#endif
