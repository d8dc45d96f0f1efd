#include "ttyarcade/ticker.h"

#define BOT_WAIT 6
#define STALL_TICKS (TICK_RATE / 2)

Ticker ticker_start(Micros now)
{
    return (Ticker){now, 0, -FRAME_TICKS};
}

int wait_with_bot(int wait)
{
    return !wait || wait > 2 * BOT_WAIT ? BOT_WAIT : wait;
}

int match_wait(const Match *match)
{
    if (match->status.outcome)
        return 0;
    return match->bot ? wait_with_bot(match->status.wait) : match->status.wait;
}

/* A frame does not crowd the one before. */
static int spaced(const Ticker *ticker, int wait)
{
    return wait && ticker->done + wait < ticker->frame + FRAME_TICKS ? FRAME_TICKS : wait;
}

Micros ticker_deadline(const Ticker *ticker, int wait)
{
    wait = spaced(ticker, wait);
    return wait ? ticker->origin + ((ticker->done + wait) * SECOND + TICK_RATE - 1) / TICK_RATE
                : NEVER;
}

int ticker_take(Ticker *ticker, int wait, Micros now)
{
    wait = spaced(ticker, wait);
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
