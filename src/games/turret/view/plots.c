#include "plots.h"

#include "../rules/cover.h"

#define LEAK_WEIGHT 4 /* of a flight, in the worth of a plot */
#define PICKS 3
#define PICK_STYLE (RGB(5, 5, 5) | PAPER(RGB(0, 2, 1)) | BOLD)

static void rate(const Defend *defend, WeaponId weapon, const Rehearsal *rehearsal,
                 int worth[PLOT_COUNT])
{
    const Wave *wave = defend_current_wave(defend);
    int number = defend_wave_in_hand(defend);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        worth[plot] = -1;
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        worth[plot] = 0;
        Tower tower = tower_on(&defend->land, plot, weapon);
        for (int i = 0; i < wave_flights(wave); i++) {
            BreedId breed = wave->flights[i].breed;
            bool leaks = rehearsal->leaks[defend_route(defend, number, i)][breed];
            worth[plot] += (leaks ? LEAK_WEIGHT : 1) * tower_percent_against(&tower, breed) *
                           cover_steps(defend, &tower, number, i);
        }
    }
}

static int greatest(const int worth[PLOT_COUNT])
{
    int best = 0;
    for (int plot = 1; plot < PLOT_COUNT; plot++)
        best = worth[plot] > worth[best] ? plot : best;
    return best;
}

int plots_best(const Defend *defend, WeaponId weapon, const Rehearsal *rehearsal)
{
    int worth[PLOT_COUNT];
    rate(defend, weapon, rehearsal, worth);
    return greatest(worth);
}

void plots_draw(Canvas *canvas, const Chart *chart, const Defend *defend, WeaponId weapon,
                const Rehearsal *rehearsal)
{
    int worth[PLOT_COUNT];
    rate(defend, weapon, rehearsal, worth);
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        ChartCell at = chart_ground(chart, defend->land.plots[plot].place);
        Colour paper = style_paper(canvas_at(canvas, at.x, at.y).style);
        if (worth[plot] >= 0)
            canvas_put(canvas, at.x, at.y, colour_lit(paper, 1.3), '+');
    }
    for (int pick = 0; pick < PICKS && worth[greatest(worth)] > 0; pick++) {
        int plot = greatest(worth);
        ChartCell at = chart_ground(chart, defend->land.plots[plot].place);
        canvas_sprite(canvas, at.x - 1, at.y, PICK_STYLE, "[+]");
        worth[plot] = 0;
    }
}
