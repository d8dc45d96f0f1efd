/* The hunt's rounds: three in each of four lands. */
#ifndef WAYPOINT_JOURNEY_H
#define WAYPOINT_JOURNEY_H

#include "../flight/map.h"

#define LAND_COUNT 4
#define LAND_STAGES 3
#define STAGE_COUNT (LAND_COUNT * LAND_STAGES)
#define ROSTER_MAX 16

typedef struct {
    char roster[ROSTER_MAX + 1]; /* its seekers in order, by the initials of their kinds */
    int launch_ticks;            /* between them; longer where wind or ice is trouble enough */
    Map map;
} JourneyStage;

extern const char *const land_names[LAND_COUNT];
extern const JourneyStage journey[STAGE_COUNT];

#endif
