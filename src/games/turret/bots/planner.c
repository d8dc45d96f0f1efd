/* A gun's worth is the traffic that it covers. Each route is sampled every few steps at each of the
 * three altitudes, and a sample weighs as much as the health that will fly through it, less where
 * other guns already reach. */
#include "planner.h"

#include <string.h>

#include "../rules/orders.h"
#include "../rules/supply.h"

#define LEVELS 3
#define SAMPLE_STEPS 4
#define SAMPLES (TRACK_MAX / SAMPLE_STEPS)
#define COVERED_SHARE 0.8 /* of a sample's weight that is left once one more gun reaches it */

static const double altitudes[LEVELS] = {ALTITUDE_LOW, ALTITUDE_MIDDLE, ALTITUDE_HIGH};

typedef struct {
    double weights[ROUTE_COUNT][LEVELS][SAMPLES];
} Traffic;

static void add_wave(Traffic *traffic, const Defend *defend, int wave, WeaponId weapon,
                     double weight)
{
    const Wave *coming = &defend->invasion.waves[wave];
    for (int i = 0; i < wave_flights(coming); i++) {
        const Flight *flight = &coming->flights[i];
        const Breed *breed = &turret_breeds[flight->breed];
        int level = (breed->altitude > ALTITUDE_LOW) + (breed->altitude > ALTITUDE_MIDDLE);
        double health = flight->count * breed_work(breed) * weight *
                        tower_percent_against(&(Tower){.weapon = weapon}, flight->breed) / 100;
        double *samples = traffic->weights[defend_route(defend, wave, i)][level];
        for (int sample = 0; sample < SAMPLES; sample++)
            samples[sample] += health;
    }
}

/* Sums the weights that the gun covers, and leaves that share of each. */
static double cover(Traffic *traffic, const Land *land, const Tower *tower, double share)
{
    GunRating rating = tower_rating(tower, land);
    double sum = 0;
    for (int route = 0; route < ROUTE_COUNT; route++) {
        const Track *track = &land->tracks[route];
        for (int step = GATE_STEPS + 1; step < track->count - 2; step += SAMPLE_STEPS)
            for (int level = 0; level < LEVELS; level++) {
                double *weight = &traffic->weights[route][level][step / SAMPLE_STEPS];
                if (*weight > 0 &&
                    tower_covers(tower, &rating, land, track->steps[step], altitudes[level])) {
                    sum += *weight;
                    *weight *= share;
                }
            }
    }
    return sum;
}

static int choose_plot(const Defend *defend, WeaponId weapon, const Battery *battery, Rng *rng)
{
    const Land *land = &defend->land;
    Traffic traffic = {0};
    double weight = 1;
    for (int wave = defend_wave_in_hand(defend); wave < WAVE_COUNT; wave++) {
        add_wave(&traffic, defend, wave, weapon, weight);
        weight *= 0.7;
    }
    for (int i = 0; i < defend->tower_count; i++)
        cover(&traffic, land, &defend->towers[i], COVERED_SHARE);
    int best = -1;
    double most = -1;
    for (int plot = 0; plot < PLOT_COUNT; plot++) {
        if (!plot_takes_gun(&land->plots[plot]) || defend_tower_at(defend, plot) >= 0)
            continue;
        Tower tried = tower_on(land, plot, weapon);
        double worth = cover(&traffic, land, &tried, 1);
        for (int jack = JACK_FORWARD; !battery->flat && !battery->careless && jack <= JACK_BACK;
             jack++) {
            Tower tilted = tower_tilted(&tried, land, (Jack)jack);
            worth += cover(&traffic, land, &tilted, 1);
        }
        worth = (battery->careless ? worth > 0 : worth) * rng_real(rng, 0.85, 1);
        if (worth > most) {
            most = worth;
            best = plot;
        }
    }
    return best;
}

static WeaponId weapon_of(char letter)
{
    static const char initials[] = "gfrbGFRB";
    return (WeaponId)((strchr(initials, letter) - initials) % WEAPON_COUNT);
}

/* The branch that the battery gives the first such weapon in its list. */
static int branch_for(const Battery *battery, WeaponId weapon, int earlier)
{
    int branch = 0;
    for (const char *letter = battery->guns; *letter && earlier >= 0; letter++)
        if (weapon_of(*letter) == weapon) {
            branch = *letter < 'a';
            earlier--;
        }
    return branch;
}

static bool upgrade(const Defend *defend, int seat, const Battery *battery, Move *move)
{
    int seen[WEAPON_COUNT] = {0};
    const Tower *best = NULL;
    for (const Tower *tower = defend->towers; tower < defend->towers + defend->tower_count;
         tower++) {
        int branch = branch_for(battery, tower->weapon, seen[tower->weapon]++);
        /* With no Gatling to be had, only a Mortar stops a low swarm. */
        branch |= tower->weapon == WEAPON_FLAK && !defend_offers(defend, WEAPON_GATLING);
        /* With neither Rail nor Flak, only a Drill stops tanks. */
        if (tower->weapon == WEAPON_GATLING && !defend_offers(defend, WEAPON_RAIL) &&
            !defend_offers(defend, WEAPON_FLAK))
            branch = 0;
        if (tower->seat == seat && tower->tier < TIER_MAX && (!best || tower->tier < best->tier)) {
            best = tower;
            *move = order(ORDER_UPGRADE, tower->plot, branch);
        }
    }
    return best;
}

/* The first weapon of the list that the site lacks so many of, and that is to be had. */
static WeaponId next_weapon(const Defend *defend, const Battery *battery)
{
    int built[WEAPON_COUNT] = {0};
    for (int i = 0; i < defend->tower_count; i++)
        built[defend->towers[i].weapon]++;
    for (int i = 0; i < TOWER_MAX * (int)strlen(battery->guns); i++) {
        WeaponId weapon = weapon_of(battery->guns[i % (int)strlen(battery->guns)]);
        if (defend_offers(defend, weapon) && built[weapon]-- <= 0)
            return weapon;
    }
    return WEAPON_GATLING;
}

/* The first that it can use. It saves no scrap, so a bank is of little use to it. */
int planner_card(const Defend *defend, int seat, const Battery *battery)
{
    CardId cards[DROP_CARDS];
    supply_deal(defend, seat, cards);
    for (int i = 0; i < DROP_CARDS; i++) {
        const char *needs = cards[i] == CARD_SHATTER    ? "bB"
                            : cards[i] == CARD_HOT_LEAD ? "gG"
                                                        : NULL;
        if (cards[i] != CARD_BANK && (!needs || strpbrk(battery->guns, needs)))
            return i;
    }
    return 0;
}

bool planner_buy(const Defend *defend, int seat, const Battery *battery, Rng *rng, Move *move)
{
    int guns = defend_guns_of(defend, seat), limit = defend_gun_limit(defend), upgrades = 0;
    for (int i = 0; i < defend->tower_count; i++)
        upgrades += defend->towers[i].seat == seat ? defend->towers[i].tier : 0;
    /* Half the guns first, and then a gun and an upgrade by turns. */
    if (guns >= limit || guns > limit / 2 + upgrades)
        return upgrade(defend, seat, battery, move) && !order_refusal(defend, seat, move);
    WeaponId weapon = next_weapon(defend, battery);
    if (defend->crews[seat].scrap < turret_weapons[weapon].price)
        return false;
    *move = order(ORDER_BUILD, choose_plot(defend, weapon, battery, rng), (int)weapon);
    return !order_refusal(defend, seat, move);
}
