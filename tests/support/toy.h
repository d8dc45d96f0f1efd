/* A game small enough to see through, for testing what drives games. Space scores a point, Enter
 * wins, and it is lost after TOY_LIFE ticks with no move. */
#ifndef TESTS_TOY_H
#define TESTS_TOY_H

#include "ttyarcade/game.h"

#define TOY_LIFE 120

typedef struct {
    uint64_t seed;
    int score, idle, posts;
    bool won;
    Lag move_lag, tick_lag; /* the last of each */
    Progress progress;      /* Tab raises the first mark, and posts the score */
} Toy;

enum { TOY_PLAIN, TOY_POSTING };
extern const Game toy_game;

#endif
