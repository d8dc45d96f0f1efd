/* The units of time. Nothing here reads a clock. */
#ifndef TTYARCADE_TIME_H
#define TTYARCADE_TIME_H

#include "ttyarcade/base.h"

/* A game's time. */
#define TICK_RATE 60
#define TICK_SECONDS (1.0 / TICK_RATE)
#define FRAME_TICKS 2 /* the shortest gap between frames: 30 a second */

/* The most that ticks + slack can be: how far back a game must remember. */
#define LAG_MAX 90
/* The same in a room, where a longer rewind would rewrite everyone's screen. */
#define ROOM_LAG_MAX 12

/* The player's screen showed the game as it was `ticks` ago, or up to `slack` ticks before that
 * where the link cannot be measured. Both are 0 for bots. */
typedef struct {
    int ticks, slack;
} Lag;

/* Real time. */
typedef int64_t Micros;
#define MILLISECOND ((Micros)1000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

static inline Micros earlier(Micros a, Micros b)
{
    return a < b ? a : b;
}

/* What is known of the link to the player's terminal. */
typedef struct {
    int64_t seen;      /* the stamp of the frame on the player's screen */
    Micros round_trip; /* 0 when it is not known */
    bool silent;
    bool slow; /* it cannot carry a large picture, or one in many colours */
} LinkReport;

/* What is allowed for a link that cannot be measured, unless the player sets more. */
#define USUAL_LAG_MS 60

/* A day in UTC, counted from 1 January 1970. */
typedef int Day;

#endif
