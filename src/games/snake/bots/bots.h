/* The bots of classic, campaign and duel. */
#ifndef SNAKE_BOTS_H
#define SNAKE_BOTS_H

#include "../rules/game.h"
#include "tour.h"

#define LOOK_TICKS 45 /* before a bot begins, so that a demo shows the board */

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
    int press_in; /* ticks until it presses `direction`; 0 if it has no turn in hand */
    Direction direction;
} SnakeMind;

extern const Bot snake_bots[];

#endif
