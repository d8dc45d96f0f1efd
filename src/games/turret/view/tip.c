#include "tip.h"

#include <stdio.h>
#include <stdlib.h>

#include "../rules/rehearsal.h"
#include "../rules/tilt.h"
#include "emplacement.h"

#define TIP_PLOTS 2 /* that its label is wide */

TiltTip tip_find(const Defend *defend, int seat)
{
    TiltTip best = {0};
    int harm = defend->phase == DEFEND_LULL ? rehearse(defend).harm : 0;
    for (int i = 0; i < defend->tower_count && best.saves < harm; i++) {
        const Tower *tower = &defend->towers[i];
        TiltAdvice advice = tilt_advice(defend, tower);
        if (tower->seat != seat || !advice.gain)
            continue;
        int saves = harm - rehearse_tilt(defend, tower->plot, advice.jack);
        if (saves > best.saves)
            best = (TiltTip){tower->plot, advice.jack, saves};
    }
    return best;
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

void tip_draw(Canvas *battle, const Chart *chart, const Defend *defend, TiltTip tip)
{
    ChartCell at = chart_ground(chart, chart->land->plots[tip.plot].place);
    Style style = RGB(0, 0, 0) | PAPER(style_ink(JACK_INK)) | BOLD;
    int half = chart->large ? 6 : 4;
    char text[24];
    int length = snprintf(text, sizeof text, " tilt saves %d ", tip.saves);
    if (!is_blocked(defend, tip.plot, 1))
        canvas_print(battle, at.x + half, at.y - 1, style, "<%s", text);
    else if (!is_blocked(defend, tip.plot, -1))
        canvas_print(battle, at.x - half - length, at.y - 1, style, "%s>", text);
    else if (at.x + length < battle->width)
        canvas_print(battle, at.x, at.y + 1 + chart->large, style, "^%s", text);
    else
        canvas_print(battle, at.x - length, at.y + 1 + chart->large, style, "%s^", text);
}
