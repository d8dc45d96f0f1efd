#include "lap.h"

#define SETTLING_LAPS 2
#define PITCH 0.3 /* units between points, at least */

Vec3 lap_place(const Lap *lap, int index)
{
    return vec3(lap->points[index].x, lap->points[index].y, 0);
}

static void fly_round(Lap *lap, Drone *drone, const Route *route, double speed, double rate)
{
    lap->count = 0;
    for (bool turns = true; lap->count < LAP_MAX; turns = drone_step(drone, route, speed, rate)) {
        if (!turns && drone_within(drone, lap_place(lap, lap->count - 1), PITCH))
            continue;
        lap->points[lap->count].x = (float)drone->place.x;
        lap->points[lap->count].y = (float)drone->place.y;
        lap->points[lap->count++].turns = turns;
        if (turns && drone->target == 1 && lap->count > 1)
            return;
    }
}

void lap_fly(Lap *lap, const Route *route, double speed, double rate)
{
    Drone drone = drone_launch(route);
    lap->count = 0;
    for (int i = 0; i <= SETTLING_LAPS && route->count > 1; i++)
        fly_round(lap, &drone, route, speed, rate);
}

int lap_nearest(const Lap *lap, Vec3 place, double reach)
{
    int nearest = -1;
    double least = reach * reach;
    for (int i = 0; i < lap->count; i++) {
        Vec3 gap = vec_sub(lap_place(lap, i), place);
        if (vec_dot(gap, gap) <= least) {
            least = vec_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}
