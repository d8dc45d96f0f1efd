/* The best loops on the generated maps delivered last. They fill the feats of a Progress that the
 * built-in maps and the counts leave free, and the oldest makes way for a new one. */
#ifndef WAYPOINT_ALBUM_H
#define WAYPOINT_ALBUM_H

#include "../levels/recipe.h"
#include "../levels/tour.h"
#include "best.h"

#define ALBUM_FIRST (DISTRICT_IDS + GRADE_COUNT)
#define ALBUM_END FIRST_TRICK_ID

/* With a score of 0 if there is none. */
Feat album_find(const Progress *progress, Grade grade, int seed);
void album_keep(Progress *progress, Grade grade, int seed, const Feat *best);

#endif
