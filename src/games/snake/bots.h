/* The bots, which play through the same keys as a player. */
#ifndef SNAKE_BOTS_H
#define SNAKE_BOTS_H

#include "pilot.h"
#include "snake.h"

typedef struct {
    Rng rng;
    int idle;          /* ticks spent looking at a game that waits */
    int score, hunger; /* the score last seen, and the steps since it rose */
    bool tour_planned;
    Tour tour;

    /* The human bot. */
    int eaten;
    int absorbed; /* ticks until it has found the next fruit */
    int startled; /* ticks until it reacts to its own slip */
    int press_in; /* ticks until it presses `way`; 0 if it has no turn in hand */
    Way way;
} SnakeMind;

extern const Bot snake_bots[];

#endif
