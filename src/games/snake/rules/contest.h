/* The kinds of round that the arena can hold. The day's challenge goes through the twists. */
#ifndef SNAKE_CONTEST_H
#define SNAKE_CONTEST_H

#include "world.h"

typedef enum {
    TWIST_NONE,
    TWIST_HARVEST,
    TWIST_TRAILS,
    TWIST_GOLD,
    TWIST_NIGHT,
    TWIST_GIANTS,
    TWIST_HUNTED,
    TWISTS
} ArenaTwist;

typedef struct {
    const char *title, *about;
    SnakeTerms terms;
    int seconds;
    int snakes;      /* to which bots make up the numbers */
    int bonus_every; /* steps, or 0 for no bonus */
    int par_percent; /* of the first bot's score, as the day's challenge */
    bool scattered;  /* random walls, in place of a built-in pit */
    bool dark;       /* other snakes' bodies are seen only from close by */
    bool hunted;     /* every bot goes after the players */
} Contest;

extern const Contest contests[TWISTS];
extern const char *const twist_names[TWISTS + 1];

#endif
