/* The relay's game: its clock, the bots that hold seats, and its end. */
#ifndef LIVE_REFEREE_H
#define LIVE_REFEREE_H

#include "relay.h"

/* Of a Status.wait: a game of turns, which may show a clock but no more. */
static inline bool is_leisurely(int wait)
{
    return !wait || wait >= TICK_RATE / 2;
}

/* Runs whatever has fallen due. Call it before a move or a change of seats takes its turn. */
void referee_catch_up(Relay *relay);
/* A player's move, made `late` ticks before it arrived. */
void referee_move(Relay *relay, int seat, Move move, int late);
/* After anything has changed: ends a game that is over, and sets the alarms. */
void referee_plan(Relay *relay);
/* When those who keep the others waiting are next looked for, or NEVER. */
Micros referee_call_at(const Relay *relay);
/* The bot that next holds this seat starts with a clear mind. */
void referee_forget(Relay *relay, int seat);

#endif
