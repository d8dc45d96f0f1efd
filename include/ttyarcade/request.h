/* What a player has asked to play. */
#ifndef TTYARCADE_REQUEST_H
#define TTYARCADE_REQUEST_H

#include "ttyarcade/game.h"

typedef struct {
    const Game *game;
    Setup setup;
    bool seeded; /* the player chose the seed */
    bool custom; /* the player gave a level or rules */
    /* The date as YYYYMMDD, or 0. With `setup.challenge` it is that day's challenge, and without,
     * the day's seed in a mode of the player's choice. */
    int daily;
    bool fresh; /* a new game, even if one is saved */
    bool demo;
} Request;

/* Gives it the day's challenge, or else the day's seed and its mode's usual options. */
void request_make_daily(Request *request, Day day, bool challenge);
const Mode *request_mode(const Request *request);

/* By the clock. */
Day day_now(void);
/* As YYYYMMDD. */
int day_date(Day day);

/* A date such as 20270102 as "2027-01-02". */
typedef struct {
    char text[11];
} DateText;
DateText date_text(int date);

#endif
