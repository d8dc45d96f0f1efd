/* A game that is just large enough to test rooms on. Each move scores. */
#ifndef TESTS_PARTY_H
#define TESTS_PARTY_H

#include "ttyarcade/game.h"

enum {
    PARTY_TURNS,  /* up to four, who take turns to throw; it waits for each */
    PARTY_RUSH,   /* up to eight, who drop in; it runs by the clock */
    PARTY_SPRINT, /* alone, so a room is a race */
    PARTY_TABLE   /* drop in; it waits, and never ends */
};
enum { PARTY_SCORE = 1, PARTY_CRASH };

#define PARTY_THROWS 5 /* each */
#define PARTY_STEP 6   /* ticks between frames */
#define PARTY_TICKS (120 * TICK_RATE)

typedef struct {
    int mode, seats, turn, ticks;
    int scores[SEAT_MAX], taken[SEAT_MAX];
    int move_lag, tick_lag; /* the most that it has been told */
    bool crashed;
    Rng rng;
} Party;

extern const Game party_game;

#endif
