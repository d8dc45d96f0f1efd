/* The play loop's state, which play.c changes and play_view.c draws. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "ttyarcade/session.h"
#include "ttyarcade/ticker.h"

typedef enum { PAUSE_NONE, PAUSE_ASKED, PAUSE_SAVED, PAUSE_AWAY, PAUSE_SILENCE } Pause;

typedef struct {
    Session session;
    Ticker ticker;
    Chrome chrome;
    Pause pause;
    bool help;
    bool result_hidden; /* Esc has closed the game-over panel */
    int countdown;      /* 3, 2, 1; or 0 */
    int prepared;       /* percent, while the game is busy */
    Micros alarm;       /* for the next count, or a demo's next game; or NEVER */
    Micros saved_at, acted_at, prepare_at;
    int bells;
    bool stale; /* the screen needs drawing */
    bool leaving;
} Play;

void play_draw_stage(Play *play, Canvas *stage);

#endif
