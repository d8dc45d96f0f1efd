/* The menu's window on a game that a bot is playing. It stops after a while, so the menu sleeps. */
#ifndef SCREENS_PREVIEW_H
#define SCREENS_PREVIEW_H

#include "ttyarcade/ticker.h"

typedef struct {
    Match match;
    Ticker ticker;
    Micros until;
} Preview;

/* Start from {0}; end with match_free. */
void preview_start(Preview *preview, const Game *game, int mode, uint64_t seed);
Micros preview_deadline(const Preview *preview);
/* Once the deadline has come. */
void preview_advance(Preview *preview, Micros now);
void preview_draw(Preview *preview, Canvas *window);

#endif
