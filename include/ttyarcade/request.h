/* What a player has asked to play. */
#ifndef TTYARCADE_REQUEST_H
#define TTYARCADE_REQUEST_H

#include "ttyarcade/game.h"

typedef struct {
    const Game *game;
    Setup setup;
    bool seeded; /* the player chose the seed */
    bool custom; /* the player gave a level or rules */
    int daily;   /* the day whose seed it has, as YYYYMMDD; or 0 */
    bool fresh;  /* a new game, even if one is saved */
    bool demo;
} Request;

/* The day's seed and the usual options. */
void request_make_daily(Request *request);
/* Today in UTC, as YYYYMMDD. */
int today(void);

#endif
