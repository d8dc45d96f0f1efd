#include "plots.h"

#include "../rules/cover.h"

#define LEAD_WEIGHT 6 /* of the chosen flight, in the worth of a plot */

static int worth_of(const Defend *defend, const Tower *tower, int flight)
{
    const Wave *wave = defend_next_wave(defend);
    int worth = 0;
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        worth += (i == flight ? LEAD_WEIGHT : 1) * tower_percent_against(tower, breed) *
                 cover_steps(defend, tower, defend->wave, i);
    }
    return worth;
}

int plots_best(const Defend *defend, WeaponId weapon, int flight)
{
    int best = 0, most = -1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&defend->land.plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tower = tower_on(&defend->land, plot, weapon);
        int worth = worth_of(defend, &tower, flight);
        if (worth > most) {
            best = plot;
            most = worth;
        }
    }
    return best;
}

int plots_pioneer(const Defend *defend)
{
    const Wave *wave = defend_next_wave(defend);
    int worst = -1, most = 0;
    for (int i = 0; defend->wave && i < wave_flights(wave); i++) {
        int harm = wave->flights[i].count * turret_breeds[wave->flights[i].breed].harm;
        if (harm > most &&
            defend_route_opens(defend, defend_route(defend, defend->wave, i)) == defend->wave) {
            worst = i;
            most = harm;
        }
    }
    return worst;
}
