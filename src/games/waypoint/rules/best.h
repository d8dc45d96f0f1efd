/* What a flight scores, and the best loop on a map as a Feat. */
#ifndef WAYPOINT_BEST_H
#define WAYPOINT_BEST_H

#include "../flight/trip.h"
#include "ttyarcade/rules.h"

#define STAR_POINTS 1000
#define CROWN_POINTS 500
#define POINTS_MAX ((STARS_MAX + 1) * STAR_POINTS + CROWN_POINTS)

/* A point for each tick under par, and one off for each over, but never as many as a star is worth.
 * 0 unless it has delivered. */
int best_points(const Trip *trip, const Map *map, const Route *loop);
/* True if it took the place of what was there. */
bool best_offer(Feat *best, const Route *loop, int boost, int points);
/* The tick at which it was boosted, or 0. */
int best_boost(const Feat *best);
/* Empty if there is none, or if it is not a loop that could be laid on the map. */
Route best_loop(const Feat *best, const Map *map);
/* The time in which a three-star loop earns a crown, from the bot's; 0 if the bot has none. */
int best_crown_ticks(const Map *map, int bot_ticks);
/* Of its flight, boost and all. */
int best_stars(const Feat *best, const Map *map);
bool best_is_crowned(const Feat *best, const Map *map);

#endif
