/* The hunt's rounds: three in each of four lands. */
#ifndef WAYPOINT_JOURNEY_H
#define WAYPOINT_JOURNEY_H

#include "../flight/map.h"

#define LAND_COUNT 4
#define LAND_STAGES 3
#define STAGE_COUNT (LAND_COUNT * LAND_STAGES)
#define ROSTER_MAX 16

#define POST_MAX 6

/* Each list of spots ends at the first with no x. */
typedef struct {
    char roster[ROSTER_MAX + 1]; /* its seekers in order, by the initials of their kinds */
    int par;                     /* moves: two more than the fewest keys that a search found */
    Spot posts[POST_MAX + 1];    /* where the first of them stand as it opens */
    Spot doors[POST_MAX + 1];    /* where each later wave comes in */
    Spot kegs[POST_MAX + 1], bolts[POST_MAX + 1];
    Map map;
} JourneyStage;

extern const char *const land_names[LAND_COUNT];
extern const JourneyStage journey[STAGE_COUNT];

#endif
