/* The bots that play a person's seat in the arena, through moves. */
#ifndef SNAKE_ARENA_BOTS_H
#define SNAKE_ARENA_BOTS_H

#include "../rules/arena.h"

#define SENT_MAX 3

typedef struct {
    Direction direction;
    int tick;
    int number; /* what the arena's count of the seat's turns will be once it has come */
} SentTurn;

typedef struct {
    Rng rng;
    int idle;                /* ticks spent looking at a round that waits */
    int step;                /* the last at which it thought */
    SentTurn sent[SENT_MAX]; /* not yet seen, the oldest first */
    int sent_count;
} ArenaMind;

extern const Bot arena_bots[];

#endif
