#include "gauges.h"

#include <stdio.h>
#include <string.h>

#include "../rules/mothership.h"
#include "pane.h"
#include "ttyarcade/widgets.h"

#define SHELLS_SHOWN 10
#define SHIP_WARNING_TICKS (15 * TICK_RATE)
#define ALARM_TICKS 15
#define BAR GREY(0)

/* The middle of the row, where a wide window leaves the gauges near enough to see at once. */
static Canvas open_bar(Canvas *row)
{
    canvas_fill(row, 0, 0, row->width, 1, PAPER(BAR), ' ');
    int margin = max_int(row->width - FIELD_WIDTH, 0) / 4;
    return canvas_view(row, margin + 1, 0, row->width - 2 * margin - 2, 1);
}

static void draw_right(Canvas *bar, Style style, const char *text)
{
    canvas_text(bar, bar->width - (int)strlen(text), 0, style, text);
}

void ufo_draw_classic_gauges(Canvas *row, const UfoClassic *classic)
{
    Canvas bar = open_bar(row);
    int due = CLASSIC_ROUND_POINTS * classic->round;
    int x = canvas_print(&bar, 0, 0, PLAIN, "Next round at %d points ", due);
    meter(&bar, x, 0, 22, PLAYER_GOLD, (double)classic->gallery.score / due);
    char peak[32];
    snprintf(peak, sizeof peak, "Highest score %d", classic->peak);
    draw_right(&bar, PLAIN, peak);
}

static void draw_shells(Canvas *bar, const Trials *trials)
{
    bool wide = trials->gallery.wide;
    if (ufo_sky_settled(&trials->gallery.sky)) {
        canvas_text(bar, 0, 0, DIM, "Shells");
    } else if (trials->shells) {
        int x = canvas_text(bar, 0, 0, wide ? CYAN | BOLD : PLAIN, wide ? "Shotgun " : "Shells ");
        for (int i = 0; i < min_int(trials->shells, SHELLS_SHOWN); i++)
            canvas_put(bar, x + 2 * i, 0, GREY(0) | PAPER(PLAYER_GOLD) | BOLD, '!');
    } else if (trials->reloading) {
        meter(bar, canvas_text(bar, 0, 0, RED | BOLD, "Reloading "), 0, 12, PLAYER_GOLD,
              (double)trials->reloading / RELOAD_TICKS);
    } else {
        canvas_text(bar, 0, 0, RED | BOLD | REVERSE, " Out of shells ");
    }
}

void ufo_draw_trials_gauges(Canvas *row, const Trials *trials, int round)
{
    Canvas bar = open_bar(row);
    draw_shells(&bar, trials);

    bool struck = ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_STRUCK, 0, EFFECT_TICKS);
    Style style = struck ? RED | BOLD | REVERSE : trials->shield > 1 ? CYAN : RED | BOLD;
    canvas_centre(&bar, 0, style, " %d shield%s ", trials->shield, trials->shield == 1 ? "" : "s");

    int percent = ufo_tally_percent(&trials->tally), quota = ufo_round_quota(trials, round);
    char text[32] = "";
    if (ufo_tally_discs(&trials->tally))
        snprintf(text, sizeof text, quota ? "Hit %d%%, need %d%%" : "Hit %d%%", percent, quota);
    else if (quota)
        snprintf(text, sizeof text, "Hit %d%% to go on", quota);
    draw_right(&bar, percent < quota ? RED | BOLD | REVERSE : PLAIN, text);
}

bool ufo_draw_streak(Canvas *row, const Trials *trials)
{
    int multiplier = ufo_round_multiplier(trials);
    bool risen = multiplier > 1 && trials->streak == (multiplier - 1) * STREAK_STEP &&
                 ufo_effects_recent(&trials->gallery.sky.effects, EFFECT_BURST, 0, EFFECT_TICKS);
    if (risen)
        canvas_centre(row, 0, PLAYER_GOLD | BOLD, "* * *  %d IN A ROW! Points x%d  * * *",
                      trials->streak, multiplier);
    return risen;
}

bool ufo_draw_ship_gauge(Canvas *row, const Trials *trials)
{
    static const char *const orders[] = {[SHIP_GUNS] = "Hit its guns (OOO)",
                                         [SHIP_HANGAR] = "Now its hangar (XXX)",
                                         [SHIP_CORE] = "Hit the core on top!"};
    const Disc *ship = ufo_pool_find(&trials->gallery.sky.pool, ROLE_MOTHERSHIP);
    if (!ship)
        return false;
    Canvas bar = open_bar(row);
    if (ship->age < ARRIVAL_TICKS) {
        Style alarm = GREY(23) | PAPER(ship->age / ALARM_TICKS % 2 ? RGB(1, 0, 0) : RGB(4, 0, 0));
        canvas_fill(row, 0, 0, row->width, 1, alarm, '/');
        canvas_centre(row, 0, alarm | BOLD, "   T H E   M O T H E R S H I P   ");
        return true;
    }
    int strength = max_int(ufo_round_ship_strength(trials), 1), left = ship->life - ship->age;
    meter(&bar, canvas_text(&bar, 0, 0, PLAIN, "Hull "), 0, 20, MAGENTA | BOLD,
          (ship->armour + 1.0) / strength);
    canvas_centre(&bar, 0, CYAN | BOLD, "%s", orders[ufo_ship_phase(ship, strength)]);
    char text[32];
    snprintf(text, sizeof text, "It lands in %d s", max_int(left + TICK_RATE - 1, 0) / TICK_RATE);
    draw_right(&bar, left < SHIP_WARNING_TICKS ? RED | BOLD : PLAIN, text);
    return true;
}
