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
/* When the match next has something to show, or NEVER. */
Micros ticker_deadline(const Ticker *ticker, const Match *match);
/* The ticks that have fallen due. Time in which the match was waiting, or the machine stalled, is
 * dropped: a game never rushes to catch up. */
int ticker_take(Ticker *ticker, const Match *match, Micros now);

#endif
