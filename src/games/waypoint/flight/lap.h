/* The lap into which a drone settles on a loop, from its first waypoint round to it again. */
#ifndef WAYPOINT_LAP_H
#define WAYPOINT_LAP_H

#include "drone.h"

#define LAP_MAX 1500

typedef struct {
    int count;
    struct {
        float x, y;
        bool turns; /* it reaches a waypoint here */
    } points[LAP_MAX];
} Lap;

/* One that is too long to keep is cut short. A lone waypoint has none. */
void lap_fly(Lap *lap, const Route *route, double speed, double rate);
Vec3 lap_place(const Lap *lap, int index);
/* The index of its nearest point within that many units, or -1. */
int lap_nearest(const Lap *lap, Vec3 place, double reach);

#endif
