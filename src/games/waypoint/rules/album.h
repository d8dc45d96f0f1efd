/* Where a Progress keeps best loops. Each built-in map has the feat at its id. Those that are free
 * from ALBUM_FIRST on are pages for the generated maps delivered last, and the oldest page makes
 * way for a new one, or for a built-in map's first best. */
#ifndef WAYPOINT_ALBUM_H
#define WAYPOINT_ALBUM_H

#include "../levels/recipe.h"
#include "../levels/tour.h"
#include "best.h"

#define ALBUM_FIRST (DISTRICT_IDS + GRADE_COUNT)

/* Each has a score of 0 if there is none. */
Feat album_find(const Progress *progress, Grade grade, int seed);
Feat album_find_built_in(const Progress *progress, int id);
void album_keep(Progress *progress, Grade grade, int seed, const Feat *best);
void album_keep_built_in(Progress *progress, int id, const Feat *best);

#endif
