#include "armies.h"

#include <string.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"

#define FLIGHT_SIZE_MAX 10

const Army turret_armies[ARMY_COUNT] = {
    {"Air Fleet", BREED_BOMBER, 9},
    {"Iron Legion", BREED_TANK, 14},
    {"Swarm", BREED_WASP, 4},
    {"Missile Corps", BREED_MISSILE, 7},
};

Invasion invasion_as_written(const Site *site)
{
    Invasion invasion = {.army = NO_ARMY, .order = {0, 1, 2}};
    memcpy(invasion.waves, site->waves, sizeof invasion.waves);
    return invasion;
}

/* The first flight gives a wave its name, so it stays, as do balloons and escorts. A flight that is
 * alone gives up half its number instead. */
static void enlist(Wave *wave, const Army *army, Rng *rng)
{
    if (wave_flights(wave) == 1) {
        wave->flights[1] = (Flight){wave->flights->breed, wave->flights->count / 2, 7, false};
        wave->flights->count -= wave->flights[1].count;
    }
    int others = wave_flights(wave) - 1, from = rng_int(rng, 0, others - 1);
    for (int i = 0; i < 2 * others; i++) {
        Flight *flight = &wave->flights[1 + (from + i) % others];
        const Breed *breed = &turret_breeds[flight->breed];
        if (flight->escort || !breed->harm || flight->breed == army->breed)
            continue;
        if (flight->breed == BREED_WASP && i < others) /* a last resort, or Rails alone would win */
            continue;
        int count = (flight->count * breed->bounty + army->worth / 2) / army->worth;
        flight->count = clamp_int(count, 1, FLIGHT_SIZE_MAX);
        flight->breed = army->breed;
        return;
    }
}

Invasion invasion_drawn(const Site *site, uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Invasion invasion = invasion_as_written(site);
    invasion.army = rng_int(&rng, 0, ARMY_COUNT - 1);
    invasion.order[1] = rng_int(&rng, 1, 2);
    invasion.order[2] = 3 - invasion.order[1];
    for (int wave = 0; wave < WAVE_COUNT; wave++)
        enlist(&invasion.waves[wave], &turret_armies[invasion.army], &rng);
    return invasion;
}
