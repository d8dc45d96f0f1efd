#include "wager.h"

#include <stdio.h>
#include <string.h>

#include "../rules/stakes.h"
#include "alarm.h"

#define EASY_STYLE (RGB(4, 5, 3) | PAPER(RGB(0, 1, 0)))
#define HARM_STYLE (RGB(5, 5, 3) | PAPER(RGB(2, 1, 0)))
#define STAKED_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define TEMPTING_STYLE (RGB(5, 4, 1) | PAPER(GREY(6)))

static void draw_row(Canvas *text, int y, Style style, const char *hint, const char *value)
{
    canvas_fill(text, 0, y, text->width, 1, style, ' ');
    canvas_hint(text, 1, y, style, hint);
    canvas_text(text, text->width - 1 - (int)strlen(value), y, style | BOLD, value);
}

/* What the next wave would cost if the guns were left to themselves. */
static void draw_forecast(Canvas *text, int y, const Defend *defend, const Rehearsal *rehearsal)
{
    char cost[24];
    snprintf(cost, sizeof cost, "-%d hull", rehearsal->harm);
    if (defend->raises)
        draw_row(text, y, HARM_STYLE, "Forecast", "unknown");
    else if (rehearsal->harm)
        draw_row(text, y, rehearsal->harm < defend->hull ? HARM_STYLE : ALARM_STYLE, "Forecast",
                 cost);
    else
        draw_row(text, y, EASY_STYLE, "Forecast", rehearsal->close ? "close" : "easy");
}

/* Many a gun makes no odds to the hull, but any that fires moves this. */
static void draw_advance(Canvas *text, int y, const Rehearsal *rehearsal)
{
    char share[16];
    snprintf(share, sizeof share, "%d%% in", rehearsal->advance);
    draw_row(text, y, PLAIN, "Average gets", share);
}

void wager_draw(Canvas *text, int y, const Defend *defend, const WaveOutlook *outlook)
{
    bool raid = defend->phase == DEFEND_RAID;
    int pot = raid ? defend->pot : stakes_prize(defend, defend->raises);
    char hint[24], value[24] = "";
    snprintf(hint, sizeof hint, "%sStakes x%d", raid ? "" : "{r} ", defend->raises + 1);
    if (pot && raid && defend->strikes)
        text_copy(value, sizeof value, "pot lost");
    else if (pot)
        snprintf(value, sizeof value, "pot %d", defend_share(defend, pot));
    if (outlook->forecast)
        draw_forecast(text, y - 1, defend, &outlook->standing);
    if (outlook->forecast && !defend->raises)
        draw_advance(text, y + 1, &outlook->standing);
    if (defend->raises && defend->phase <= DEFEND_RAID)
        draw_row(text, y,
                 !raid             ? STAKED_STYLE
                 : defend->strikes ? DIM
                                   : TEMPTING_STYLE,
                 hint, value);
    else if (outlook->forecast && stakes_are_open(defend))
        draw_row(text, y, outlook->standing.harm ? DIM : TEMPTING_STYLE, "{r} raises the stakes",
                 "");
}
