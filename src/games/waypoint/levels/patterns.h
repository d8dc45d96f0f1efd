/* The figures that the patrol offers. */
#ifndef WAYPOINT_PATTERNS_H
#define WAYPOINT_PATTERNS_H

#include "../flight/route.h"

#define PATTERN_COUNT 5
#define LAMP_COUNT 40 /* round each outline */
#define CORNER_MAX 24
/* Of the first, on which it opens. */
#define PATROL_SPEED 4
#define PATROL_RATE 10

typedef struct {
    const char *name;
    int par;                  /* ticks for a lap that paints it all, with smooth steering */
    int speed, rate;          /* of the rough loop */
    Route route;              /* which leaves some of the outline for the player to reach */
    Spot outline[CORNER_MAX]; /* ends at the first that is 0, 0 */
} Pattern;

extern const Pattern patterns[PATTERN_COUNT];

int pattern_corners(const Pattern *pattern);
/* Evenly spaced along its outline. */
void pattern_lamps(const Pattern *pattern, Vec3 lamps[LAMP_COUNT]);

#endif
