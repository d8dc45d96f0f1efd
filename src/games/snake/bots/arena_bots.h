/* The bots that play a person's seat in the arena, through moves. */
#ifndef SNAKE_ARENA_BOTS_H
#define SNAKE_ARENA_BOTS_H

#include "../rules/arena.h"

typedef struct {
    Rng rng;
    int idle;    /* ticks spent looking at a round that waits */
    int step;    /* the last at which it thought */
    bool turned; /* at that step, to this heading */
    Direction heading;
} ArenaMind;

extern const Bot arena_bots[];

#endif
