/* Turns the time into a count of ticks, with no drift, and says when to wake for the next frame. */
#ifndef TTYARCADE_TICKER_H
#define TTYARCADE_TICKER_H

#include "ttyarcade/match.h"

typedef struct {
    Micros origin;
    int64_t done;  /* ticks since then */
    int64_t frame; /* the last tick that was woken for */
} Ticker;

Ticker ticker_start(Micros now);
/* When to wake for a frame that is `wait` ticks away; NEVER for a wait of 0. */
Micros ticker_deadline(const Ticker *ticker, int wait);
/* The ticks that have fallen due. Time in which the game was waiting, or the machine stalled, is
 * dropped: a game never rushes to catch up. */
int ticker_take(Ticker *ticker, int wait, Micros now);

/* A bot may move at any tick, even in a game that waits, so the wait is short while one plays. */
int wait_with_bot(int wait);
/* That of a match, with its bot if it has one; 0 once it is over. */
int match_wait(const Match *match);

#endif
