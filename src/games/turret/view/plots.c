#include "plots.h"

#include "../rules/cover.h"

#define LEAD_WEIGHT 6 /* of the first flight, in the worth of a plot */

static int worth_of(const Defend *defend, const Tower *tower)
{
    const Wave *wave = defend_next_wave(defend);
    int worth = 0;
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        worth += (i ? 1 : LEAD_WEIGHT) * tower_percent_against(tower, breed) *
                 cover_steps(defend, tower, defend->wave, i);
    }
    return worth;
}

int plots_best(const Defend *defend, WeaponId weapon)
{
    int best = 0, most = -1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tower = tower_on(&defend->land, plot, weapon);
        int worth = worth_of(defend, &tower);
        if (worth > most) {
            best = plot;
            most = worth;
        }
    }
    return best;
}
