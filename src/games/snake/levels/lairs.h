/* The bosses: where each lives, and the round of acts that it goes through. */
#ifndef SNAKE_LAIRS_H
#define SNAKE_LAIRS_H

#include "mazes.h"

#define MAZES_A_BOSS 3
#define SCRIPT_MAX 8

/* In the order in which they are met. */
typedef enum {
    BOSS_NONE,
    BOSS_TOAD,
    BOSS_MOLE,
    BOSS_SPIDER,
    BOSS_WALRUS,
    BOSS_CRAB,
    BOSS_DRAGON,
    BOSS_KINDS
} BossKind;

typedef enum {
    ACT_REST,
    ACT_CROUCH, /* it picks a place by the snake, which is marked */
    ACT_LEAP,   /* to that place, out of reach on the way */
    ACT_DIG,    /* the same, under the ground */
    ACT_AIM,    /* it picks a straight lane towards the snake, which is marked */
    ACT_CHARGE, /* down that lane, a cell a step */
    ACT_BURN,   /* it fills that lane with flames */
    ACT_WALK,   /* slowly, turning back from the snake's body */
    ACT_SPIN,   /* the same, leaving webs */
    ACT_TUNNEL  /* under the ground after the head, until it meets the snake */
} BossAct;

/* What a coil must go round to hurt it. */
typedef enum {
    WEAK_BODY,
    WEAK_MOUND, /* over its tunnel, or its body if there is time */
    WEAK_PEGS,  /* any of those that hold its threads */
    WEAK_ICE,   /* bare ice, which leaves a hole for it to slide into */
    WEAK_POLES, /* both at once */
    WEAK_EMBER  /* which its own fire leaves */
} BossWeakness;

typedef struct {
    BossAct act;
    int steps; /* 0 ends a script */
} BossTurn;

typedef struct {
    Maze maze;                    /* its name is the boss's */
    const char *advice, *warning; /* on how to hurt it, and for when it strikes */
    const char *missiles;         /* what it throws when a fight drags on; or NULL */
    bool gentle;                  /* a path shows the first ring, and only a wall costs a life */
    BossWeakness weakness;
    int health;
    /* The first turn is its flight from a squeeze. The rest go round and round. */
    BossTurn script[SCRIPT_MAX + 1];
} Lair;

extern const Lair lairs[BOSS_KINDS];

#endif
