#include "ttyarcade/ticker.h"

#define BOT_WAIT 6 /* a bot may move at any tick, even in a game that waits */
#define STALL_TICKS (TICK_RATE / 2)

Ticker ticker_start(Micros now)
{
    return (Ticker){now, 0, -FRAME_TICKS};
}

static int ticks_to_wait(const Ticker *ticker, const Match *match)
{
    int wait = match->status.wait;
    if (match->bot && (!wait || wait > 2 * BOT_WAIT))
        wait = BOT_WAIT;
    if (!wait || match->status.outcome != OUTCOME_PLAYING)
        return 0;
    return ticker->done + wait < ticker->frame + FRAME_TICKS ? FRAME_TICKS : wait;
}

Micros ticker_deadline(const Ticker *ticker, const Match *match)
{
    int wait = ticks_to_wait(ticker, match);
    return wait ? ticker->origin + ((ticker->done + wait) * SECOND + TICK_RATE - 1) / TICK_RATE
                : NEVER;
}

int ticker_take(Ticker *ticker, const Match *match, Micros now)
{
    int wait = ticks_to_wait(ticker, match);
    int64_t due = (now - ticker->origin) * TICK_RATE / SECOND - ticker->done;
    if (!wait || due > wait + STALL_TICKS) {
        *ticker = ticker_start(now);
        return wait;
    }
    if (due >= wait)
        ticker->frame = ticker->done + wait;
    ticker->done += due;
    return (int)due;
}
