#include "wager.h"

#include <stdio.h>
#include <string.h>

#include "../rules/course.h"
#include "../rules/stakes.h"
#include "alarm.h"

#define BUTTON_STYLE (RGB(5, 5, 5) | PAPER(GREY(6)))
#define EASY_STYLE (RGB(2, 5, 2) | PAPER(SLATE))
#define HARM_STYLE (RGB(5, 5, 3) | PAPER(RGB(2, 1, 0)))
#define STAKED_STYLE (RGB(0, 0, 0) | PAPER(RGB(5, 4, 1)))
#define TEMPTING_STYLE (RGB(5, 4, 1) | PAPER(SLATE))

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
    else if (rehearsal->harm >= defend->hull)
        draw_row(text, y, ALARM_STYLE | BOLD, "FATAL", cost);
    else if (rehearsal->harm)
        draw_row(text, y, HARM_STYLE, "Forecast", cost);
    else
        draw_row(text, y, EASY_STYLE, "Forecast", rehearsal->close ? "close call" : "easy");
}

static void draw_button(Canvas *text, const Defend *defend, int seat)
{
    canvas_fill(text, 0, 0, text->width, 1, BUTTON_STYLE, ' ');
    if (course_counts_down(defend))
        canvas_centre(text, 0, BUTTON_STYLE, "%s %2d s",
                      defend->crews[seat].ready ? "You are ready" : "{act} when ready",
                      (LULL_TICKS - 1 - defend->clock) / TICK_RATE + 1);
    else
        canvas_centre(text, 0, BUTTON_STYLE, "{act} starts wave %d", defend->wave + 1);
}

void wager_draw(Canvas *sky, const Defend *defend, int seat, const WaveOutlook *outlook)
{
    Canvas sign = canvas_view(sky, sky->width - WAGER_WIDTH, 0, WAGER_WIDTH, sky->height);
    Canvas *text = &sign;
    int y = WAGER_STAKES_ROW;
    bool raid = defend->phase == DEFEND_RAID;
    int pot = raid ? defend->pot : stakes_prize(defend, defend->raises);
    char hint[24], value[24] = "";
    snprintf(hint, sizeof hint, "%sStakes x%d", raid ? "" : "{r} ", defend->raises + 1);
    if (pot && raid && defend->strikes)
        text_copy(value, sizeof value, "no prize");
    else if (pot)
        snprintf(value, sizeof value, "win %d", defend_share(defend, pot));
    if (outlook->forecast)
        draw_forecast(text, y - 1, defend, &outlook->standing);
    if (defend->phase == DEFEND_LULL)
        draw_button(text, defend, seat);
    if (defend->raises && defend->phase <= DEFEND_RAID)
        draw_row(text, y,
                 !raid             ? STAKED_STYLE
                 : defend->strikes ? DIM | PAPER(SLATE)
                                   : TEMPTING_STYLE,
                 hint, value);
    else if (outlook->forecast && stakes_are_open(defend) && !outlook->standing.harm)
        draw_row(text, y, TEMPTING_STYLE, "{r} raises the stakes", "");
}
