/* The built-in maps, and the order in which they are played.
 *
 * A map's id never changes, so saves and progress go by it. The districts' maps have the first ids,
 * and those built round a trick have the last. Its stop, from 0, is its place in the tour, and the
 * player sees that plus one. */
#ifndef WAYPOINT_TOUR_H
#define WAYPOINT_TOUR_H

#include "../flight/map.h"
#include "districts.h"

#define DISTRICT_IDS (DISTRICT_COUNT * DISTRICT_MAPS)
#define TRICK_IDS (3 * TRICK_MAPS)
#define FIRST_TRICK_ID 48
#define ID_LIMIT (FIRST_TRICK_ID + TRICK_IDS)
#define MAP_COUNT (DISTRICT_IDS + TRICK_IDS)

bool tour_has(int id);
void tour_map(Map *map, int id);
int tour_id(int stop);
int tour_stop(int id);
/* The name of its score table, which stays the same wherever the map comes in the tour. */
void tour_table(const Map *map, char *name, size_t size);

#endif
