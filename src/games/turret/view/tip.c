#include "tip.h"

#include <stdio.h>
#include <stdlib.h>

#include "../rules/course.h"
#include "../rules/cover.h"
#include "emplacement.h"

#define TIP_PLOTS 2 /* that its label is wide */

/* Whether the tilt would reach more of a flight that gets through. */
static bool may_help(const Defend *defend, const Rehearsal *standing, const Tower *tower, Jack jack)
{
    const Wave *wave = defend_next_wave(defend);
    Tower now = tower_tilted(tower, &defend->land, tower->jack);
    Tower tilted = tower_tilted(tower, &defend->land, jack);
    for (int i = 0; i < wave_flights(wave); i++)
        if (standing->leaks[defend_route(defend, defend->wave, i)][wave->flights[i].breed] &&
            turret_breeds[wave->flights[i].breed].harm &&
            cover_steps(defend, &tilted, defend->wave, i) >
                cover_steps(defend, &now, defend->wave, i))
            return true;
    return false;
}

TiltTip tip_against(const Defend *defend, int seat, const Rehearsal *standing)
{
    static const Jack jacks[] = {JACK_LEVEL, JACK_BACK, JACK_FORWARD};
    TiltTip best = {0};
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count; tower++)
        for (int i = 0; i < COUNT(jacks) && best.saves < standing->harm; i++) {
            if (tower->seat != seat || !may_help(defend, standing, tower, jacks[i]))
                continue;
            int saves = standing->harm - rehearse_tilt(defend, tower->plot, jacks[i]).harm;
            if (saves > best.saves)
                best = (TiltTip){tower->plot, jacks[i], saves};
        }
    return best;
}

TiltTip tip_find(const Defend *defend, int seat)
{
    if (defend->phase != DEFEND_LULL)
        return (TiltTip){0};
    Rehearsal standing = rehearse(defend);
    return tip_against(defend, seat, &standing);
}

bool tip_would_rescue(const Defend *defend, int seat)
{
    Defend again = *defend;
    course_retry(&again);
    TiltTip tip = tip_find(&again, seat);
    return tip.saves && rehearse_tilt(&again, tip.plot, tip.jack).harm < again.hull;
}

/* Whether a tip to one side of a plot would cover a gun or leave the site. */
static bool is_blocked(const Defend *defend, int plot, int side)
{
    for (int step = side; abs(step) <= TIP_PLOTS; step += side) {
        int column = plot % PLOT_COLUMNS + step;
        if (column < 0 || column >= PLOT_COLUMNS || defend_tower_at(defend, plot + step) >= 0)
            return true;
    }
    return false;
}

TipLabel tip_label(const Chart *chart, const Defend *defend, TiltTip tip)
{
    ChartCell at = chart_ground(chart, chart->land->plots[tip.plot].place);
    int half = chart->large ? 6 : 4, under = at.y + 1 + chart->large;
    char text[24];
    int length = snprintf(text, sizeof text, " tilt saves %d ", tip.saves);
    bool east = !is_blocked(defend, tip.plot, 1),
         beside = east || !is_blocked(defend, tip.plot, -1);
    bool after = beside ? east : at.x + length < chart->width;
    int gap = beside ? half : 0;
    TipLabel label = {.at = {after ? at.x + gap : at.x - gap - length, beside ? at.y - 1 : under}};
    const char *arrow = !beside ? "^" : after ? "<" : ">";
    snprintf(label.text, sizeof label.text, "%s%s%s", after ? arrow : "", text, after ? "" : arrow);
    return label;
}

void tip_draw(Canvas *battle, const Chart *chart, const Defend *defend, TiltTip tip)
{
    TipLabel label = tip_label(chart, defend, tip);
    canvas_text(battle, label.at.x, label.at.y, RGB(0, 0, 0) | PAPER(style_ink(JACK_INK)) | BOLD,
                label.text);
}
