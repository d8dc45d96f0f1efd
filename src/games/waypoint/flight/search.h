/* Looking for good loops: to set a generated map's par, to give hints, and to rate the maps. */
#ifndef WAYPOINT_SEARCH_H
#define WAYPOINT_SEARCH_H

#include "trip.h"

typedef enum { UNTIL_SPENT, UNTIL_THREE_STARS } SearchGoal;

/* Replaces the loop with the best that it finds in at most that many trial flights, and returns
 * how many it took. A loop that delivers is only ever replaced by another that does. */
int search_improve(const Map *map, Route *loop, int flights, SearchGoal goal, uint64_t seed);
/* Where anyone would begin: a waypoint on each depot, the nearest first. */
Route search_first_guess(const Map *map);
/* Whether waypoints on depots alone, in any order and all at one speed, deliver within that time.
 */
bool search_depots_suffice(const Map *map, int ticks);

#endif
