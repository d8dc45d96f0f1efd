#include "plots.h"

#include "../rules/cover.h"
#include "../rules/rehearsal.h"

#define LEAK_WEIGHT 4 /* of a flight, in the worth of a plot */

static int worth_of(const Defend *defend, const Tower *tower, const Rehearsal *rehearsal)
{
    const Wave *wave = defend_next_wave(defend);
    int worth = 0;
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        bool leaks = rehearsal->leaks[defend_route(defend, defend->wave, i)][breed];
        worth += (leaks ? LEAK_WEIGHT : 1) * tower_percent_against(tower, breed) *
                 cover_steps(defend, tower, defend->wave, i);
    }
    return worth;
}

int plots_best(const Defend *defend, WeaponId weapon)
{
    Rehearsal rehearsal = rehearse(defend);
    int best = 0, most = -1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tower = tower_on(&defend->land, plot, weapon);
        int worth = worth_of(defend, &tower, &rehearsal);
        if (worth > most) {
            best = plot;
            most = worth;
        }
    }
    return best;
}
