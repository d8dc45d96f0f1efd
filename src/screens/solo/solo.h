/* A solo game on the play screen: solo.c runs its clock, state.c changes its state, and view.c
 * draws it. */
#ifndef SCREENS_SOLO_H
#define SCREENS_SOLO_H

#include "feed.h"
#include "ttyarcade/session.h"
#include "ttyarcade/ticker.h"

typedef enum {
    SOLO_RUNNING,    /* the game has the keys and the clock */
    SOLO_COUNTING,   /* 3, 2, 1, into a game that was moving */
    SOLO_PAUSED,     /* for the reason in `pause` */
    SOLO_CONFIRMING, /* asking whether a new game should take this one's place */
    SOLO_OVER,       /* the result is shown */
    SOLO_LOOKING,    /* Esc has put the result aside, to see the board */
    SOLO_UNSEEN,     /* nobody seems to have seen the end, so going back is offered */
    SOLO_MOVED       /* another terminal has taken the game */
} SoloState;

typedef enum { PAUSE_ASKED, PAUSE_SAVED, PAUSE_AWAY, PAUSE_SILENCE } Pause;

typedef struct {
    Play play; /* first, so that the loop's pointer is one to this */
    Session session;
    Feed feed;
    Ticker ticker;
    bool ticking;   /* the clock ran while the loop slept */
    Micros tick_at; /* and its next frame was due then */

    SoloState state;
    Pause pause;
    int count;    /* in SOLO_COUNTING */
    Micros alarm; /* ends a count, a demo's rest or the wait for a sign of life; or NEVER */

    Request onward; /* what the player has left for, if it has a game */

    int prepared; /* percent, while the game is busy */
    Micros saved_at, prepare_at;
} Solo;

static inline Match *match_of(Solo *solo)
{
    return &solo->session.now.match;
}

static inline bool solo_is_demo(const Solo *solo)
{
    return solo->session.now.request.demo;
}

/* The mode that Tab leads to; or NULL. */
static inline const char *solo_offer(const Solo *solo)
{
    return solo_is_demo(solo) ? NULL : solo->play.chrome.offer;
}

/* The challenge to offer after a first attempt at one of today's; or NULL. */
static inline const Game *solo_next_challenge(const Solo *solo)
{
    const Saved *now = &solo->session.now;
    if (now->request.setup.challenge != day_now() || now->practice || now->request.demo)
        return NULL;
    int own = 0;
    while (games[own] != now->request.game)
        own++;
    int next = diary_next(&solo->session.diary, own + 1);
    return next < 0 || next == own ? NULL : games[next];
}

/* Pauses a game that is running or being counted into. */
void solo_hold(Solo *solo, Pause why);
/* Brings the state into line with what has become of the game. */
void solo_follow_session(Solo *solo);
/* One step of a busy game's preparation. */
void solo_prepare(Solo *solo);
void solo_input(Play *play, const Input *input, int key, Micros now);
/* Once `alarm` has come. */
void solo_on_alarm(Solo *solo);

void solo_draw_stage(Solo *solo, Canvas *stage);

#endif
