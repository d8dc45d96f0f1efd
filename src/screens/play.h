/* The play screen's state, which play.c changes and play_view.c draws. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "ttyarcade/arcade.h"
#include "ttyarcade/session.h"
#include "ttyarcade/ticker.h"

typedef enum {
    PLAY_RUNNING,    /* the game has the keys and the clock */
    PLAY_COUNTING,   /* 3, 2, 1, into a game that was moving */
    PLAY_PAUSED,     /* for the reason in `pause` */
    PLAY_CONFIRMING, /* asking whether a new game should take this one's place */
    PLAY_OVER,       /* the result is shown */
    PLAY_LOOKING,    /* Esc has put the result aside, to see the board */
    PLAY_UNSEEN,     /* nobody seems to have seen the end, so going back is offered */
    PLAY_MOVED,      /* another terminal has taken the game */
    PLAY_LEAVING
} PlayState;

typedef enum { PAUSE_ASKED, PAUSE_SAVED, PAUSE_AWAY, PAUSE_SILENCE } Pause;

/* When a key was last pressed, and the time before that. */
typedef struct {
    Micros last, before;
} Rhythm;

typedef struct {
    Arcade *arcade;
    Session session;
    Chrome chrome; /* as of the last frame */
    Ticker ticker;

    PlayState state;
    Pause pause;
    int count;    /* in PLAY_COUNTING */
    bool help;    /* lies over any state, and holds it */
    Micros alarm; /* ends a count, a demo's rest or the wait for a sign of life; or NEVER */

    Rhythm any_key, act_key, enter_key;
    int prepared; /* percent, while the game is busy */
    Micros saved_at, prepare_at;
    int bells;
    bool stale; /* the screen needs drawing */
} Play;

void play_draw_stage(Play *play, Canvas *stage);

#endif
