/* The menu's window on a game that a bot is playing. It stops after a while, so the menu sleeps. */
#ifndef APP_PREVIEW_H
#define APP_PREVIEW_H

#include "ticker.h"

#define PREVIEW_WIDTH 54
#define PREVIEW_HEIGHT 17

typedef struct {
    Match match;
    Ticker ticker;
    Micros until;
    int x, y; /* of the window, on the game's canvas */
} Preview;

/* Start from {0}; end with match_free. */
void preview_start(Preview *preview, const Game *game, int mode, uint64_t seed);
Micros preview_deadline(const Preview *preview);
/* Once the deadline has come. */
void preview_advance(Preview *preview, Micros now);
void preview_draw(const Preview *preview, Canvas *window);

#endif
