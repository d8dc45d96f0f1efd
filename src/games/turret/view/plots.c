#include "plots.h"

#include "../rules/cover.h"

#define LEAD_WEIGHT 6 /* of the chosen flight, in the worth of a plot */
#define NO_LEAD (-1)
#define FAIR_PERCENT 50 /* of the worth of the best plot */
#define BEST_PERCENT 80

static bool is_free(const Defend *defend, int plot)
{
    return plot_takes_gun(&defend->land.plots[plot]) && defend_tower_at(defend, plot) < 0;
}

static int worth_of(const Defend *defend, int plot, WeaponId weapon, int flight)
{
    Tower tower = tower_on(&defend->land, plot, weapon);
    const Wave *wave = defend_next_wave(defend);
    int worth = 0;
    for (int i = 0; i < wave_flights(wave); i++) {
        BreedId breed = wave->flights[i].breed;
        worth += (i == flight ? LEAD_WEIGHT : 1) * tower_percent_against(&tower, breed) *
                 cover_steps(defend, &tower, defend->wave, i);
    }
    return worth;
}

/* How many plots are better, or as good and earlier. */
static int rank_of(const int worths[PLOT_COUNT], int plot)
{
    int rank = 0;
    for (int other = 0; other < PLOT_COUNT; other++)
        rank += worths[other] > worths[plot] || (worths[other] == worths[plot] && other < plot);
    return rank;
}

void plots_grade(const Defend *defend, WeaponId weapon, Pad pads[PLOT_COUNT])
{
    int worths[PLOT_COUNT], most = 1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        worths[plot] = is_free(defend, plot) ? worth_of(defend, plot, weapon, NO_LEAD) : 0;
        most = max_int(most, worths[plot]);
    }
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        int percent = rank_of(worths, plot) < PADS_PRAISED ? 100 * worths[plot] / most : 0;
        /* A Beam aims both low and high, so it stands for any other gun. */
        bool useful =
            worths[plot] || (is_free(defend, plot) && worth_of(defend, plot, WEAPON_BEAM, NO_LEAD));
        pads[plot] = percent >= BEST_PERCENT   ? PAD_BEST
                     : percent >= FAIR_PERCENT ? PAD_FAIR
                     : useful                  ? PAD_POOR
                                               : PAD_NONE;
    }
}

int plots_best(const Defend *defend, WeaponId weapon, int flight)
{
    int best = 0, most = -1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!is_free(defend, plot))
            continue;
        int worth = worth_of(defend, plot, weapon, flight);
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
