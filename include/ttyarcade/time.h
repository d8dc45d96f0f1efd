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

/* The timeout to give poll, in milliseconds. */
static inline int timeout_until(Micros deadline, Micros now)
{
    if (deadline == NEVER)
        return -1;
    return deadline <= now ? 0 : (int)((deadline - now + MILLISECOND - 1) / MILLISECOND);
}

/* Rounded up. */
static inline int ticks_in(Micros time)
{
    return (int)((time * TICK_RATE + SECOND - 1) / SECOND);
}

/* Rounded up, as a countdown shows them. */
static inline int seconds_in(int ticks)
{
    return (ticks + TICK_RATE - 1) / TICK_RATE;
}

/* For a screen that is so many ticks behind, and may be `hidden` more, within LAG_MAX. */
static inline Lag lag_allowing(int64_t behind, Micros hidden)
{
    int ticks = behind < 0 ? 0 : behind < LAG_MAX ? (int)behind : LAG_MAX;
    int slack = hidden < 0 ? 0 : ticks_in(hidden);
    return (Lag){ticks, slack < LAG_MAX - ticks ? slack : LAG_MAX - ticks};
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
#define DAY_MAX 2932896 /* the end of the year 9999 */

#endif
