/* Who attacks a site in one game. An army puts its own breed in place of one flight in each wave,
 * and the later routes open in either order, so the best battery differs from game to game. */
#ifndef TURRET_ARMIES_H
#define TURRET_ARMIES_H

#include "sites.h"

#define ARMY_COUNT 4
#define NO_ARMY (-1)

typedef struct {
    const char *name;
    BreedId breed;
    int worth; /* of one of them, in the bounty of the raiders whose place it takes */
} Army;

typedef struct {
    int army; /* its place in turret_armies, or NO_ARMY */
    Wave waves[WAVE_COUNT];
    int order[ROUTE_COUNT]; /* the routes, as they open */
} Invasion;

extern const Army turret_armies[ARMY_COUNT];

Invasion invasion_as_written(const Site *site);
Invasion invasion_drawn(const Site *site, uint64_t seed);

#endif
