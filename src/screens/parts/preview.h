/* The menu's window on a game that a bot is playing. It stops after a while, so the menu sleeps. */
#ifndef SCREENS_PREVIEW_H
#define SCREENS_PREVIEW_H

#include "ttyarcade/ticker.h"

typedef struct {
    Match match;
    Ticker ticker;
    Micros until;
} Preview;

/* Starts at the mode's busy moment. Start from {0}; end with match_free. */
void preview_start(Preview *preview, const Game *game, int mode, uint64_t seed);
Micros preview_deadline(const Preview *preview);
/* Once the deadline has come. */
void preview_advance(Preview *preview, Micros now);

/* A still of the mode's busy moment. */
void preview_draw_still(Canvas *window, const Game *game, int mode);
/* A still of a game before its first move. */
void preview_draw_opening(Canvas *window, const Game *game, const Setup *setup);

#endif
