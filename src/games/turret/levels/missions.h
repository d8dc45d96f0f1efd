/* The missions of `rescue`. Places are in one upright plane, with x to the east and y up. */
#ifndef TURRET_MISSIONS_H
#define TURRET_MISSIONS_H

#include "ttyarcade/base.h"

#define MISSION_COUNT 6
#define MISSION_STARS 3
#define MISSION_GUNS 2
#define MISSION_STACKS 2
#define MISSION_BERTHS 4
#define MISSION_MOORINGS 3

typedef enum { FOOTING_ROCK, FOOTING_SHIP, FOOTING_CITADEL } Footing;

typedef struct {
    int x, y;
} MissionSpot;

/* A string of TNT balloons: the first, and the step to each of the others. */
typedef struct {
    double x, y, east, up;
} Mooring;

typedef struct {
    const char *name, *news;
    int goal;     /* castaways to save */
    int deadline; /* seconds in which to lift them all; or 0 */
    int ship;     /* the middle of its deck */

    int gun_count, stack_count, berth_count;
    MissionSpot guns[MISSION_GUNS];     /* their pivots */
    MissionSpot stacks[MISSION_STACKS]; /* their tops */
    int berths[MISSION_BERTHS];         /* where castaways may wait */
    Mooring moorings[MISSION_MOORINGS];

    Footing footing; /* a citadel must be wrecked, and a ship rolls */
    int armour;
    int reload, warning; /* ticks between shots, and of those with the line shown */
    int tilt;            /* ticks for the base to dip a notch toward what is too low; or 0 */
    double speed;        /* of a shell */
    bool leads, fans, searchlight;
} RescueMission;

extern const RescueMission rescue_missions[MISSION_COUNT];

#endif
