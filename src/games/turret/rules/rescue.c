#include "rescue.h"

#define GUN_BERTH 6 /* which the helicopter gives it, beside and above */
#define STACK_BERTH 3
#define STAR_POINTS 500
#define PAR_SECONDS 90
#define SECOND_POINTS 20

Vec3 rescue_pivot(const Rescue *rescue, int which)
{
    MissionSpot spot = rescue_mission(rescue)->guns[which];
    return vec3(spot.x, spot.y, 0);
}

int rescue_armour(const Rescue *rescue)
{
    int armour = 0;
    for (int i = 0; i < MISSION_GUNS; i++)
        armour += rescue->gunners[i].armour;
    return armour;
}

int rescue_floor(const Rescue *rescue, double x)
{
    const RescueMission *mission = rescue_mission(rescue);
    int lowest = RESCUE_LOW;
    for (int i = 0; i < mission->gun_count; i++)
        if (fabs(x - mission->guns[i].x) < GUN_BERTH)
            lowest = max_int(lowest, mission->guns[i].y + GUN_BERTH);
    for (int i = 0; i < mission->stack_count; i++)
        if (fabs(x - mission->stacks[i].x) < STACK_BERTH)
            lowest = max_int(lowest, mission->stacks[i].y + RESCUE_ROPE);
    return lowest;
}

Vec3 rescue_goal(const Rescue *rescue)
{
    return vec3(rescue->mark_x, max_int(rescue->mark_y, rescue_floor(rescue, rescue->mark_x)), 0);
}

static bool hovers_over(const Rescue *rescue, int x, double reach)
{
    return rescue->phase == RESCUE_FLYING && fabs(rescue->place.x - x) <= reach &&
           fabs(rescue->place.y - rescue_floor(rescue, x)) < 1.5;
}

int rescue_berth_below(const Rescue *rescue)
{
    const RescueMission *mission = rescue_mission(rescue);
    for (int i = 0; i < mission->berth_count && rescue->aboard < RESCUE_SEATS; i++)
        if (rescue->waiting[i] && hovers_over(rescue, mission->berths[i], RESCUE_STEP_X / 2.0))
            return i;
    return -1;
}

bool rescue_is_unloading(const Rescue *rescue)
{
    return rescue->aboard && hovers_over(rescue, rescue_mission(rescue)->ship, RESCUE_STEP_X + 1);
}

bool rescue_is_moving(const Rescue *rescue)
{
    return rescue->phase > RESCUE_READY && rescue->phase < RESCUE_WON;
}

bool rescue_is_last(const Rescue *rescue)
{
    return rescue->mission == MISSION_COUNT - 1;
}

int rescue_stars(const Rescue *rescue)
{
    return 1 + !rescue_armour(rescue) + !rescue->hits;
}

int rescue_bonus(const Rescue *rescue)
{
    return STAR_POINTS * rescue_stars(rescue) +
           SECOND_POINTS * max_int(PAR_SECONDS - rescue->clock / TICK_RATE, 0);
}
