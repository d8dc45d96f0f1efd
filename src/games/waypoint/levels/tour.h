/* The built-in maps, and the order in which they are played.
 *
 * A map's id, from 0, never changes, so saves and progress go by it. Its stop, from 0, is its place
 * in the tour, and the player sees that plus one. */
#ifndef WAYPOINT_TOUR_H
#define WAYPOINT_TOUR_H

#include "../flight/map.h"
#include "districts.h"

#define MAP_COUNT (DISTRICT_COUNT * DISTRICT_MAPS)

void tour_map(Map *map, int id);
District tour_district(int id);
int tour_id(int stop);
int tour_stop(int id);

#endif
