/* Finding a square to hide on, by playing keys on copies of the hunt. */
#include "hunt.h"

#define COVER_STEPS 6
#define COVER_WAITS 6
#define COVER_REACH 4.5 /* from a keg */

static bool has_blown(const Hunt *hunt, const Hunt *then)
{
    return then->kegs.count < hunt->kegs.count || then->hits > hunt->hits;
}

static bool is_by_keg(const Hunt *hunt, const Hunt *then)
{
    return hunt_keg_at(hunt, then->drone.place, COVER_REACH) >= 0;
}

static bool is_covered(const Hunt *hunt)
{
    bool lured = false;
    for (const Seeker *seeker = hunt->seekers; seeker < hunt->seekers + hunt->seeker_count;
         seeker++)
        lured |= !seeker->wreck && seeker_course(hunt, seeker, &(Vec3){0}) >= 0;
    if (!lured || !is_by_keg(hunt, hunt))
        return false;
    Hunt then = *hunt;
    for (int i = 0; i < COVER_WAITS && hunt_survives(&then, &hunt_keys[HUNT_ARROWS]); i++)
        if (has_blown(hunt, &then))
            return hunt_can_last(&then, 1);
    return false;
}

/* Only by ways that never turn back, which are the ones that a player would take to it. */
static Spot cover_within(const Hunt *hunt, int steps, unsigned barred)
{
    if (!steps)
        return is_covered(hunt) ? hunt_square(hunt->drone.place) : NOWHERE;
    for (int key = HUNT_ARROWS - 1; key >= 0; key--) {
        Hunt then = *hunt;
        if (barred >> key & 1 || !hunt_survives(&then, &hunt_keys[key]))
            continue;
        if (has_blown(hunt, &then) && is_by_keg(hunt, &then))
            return then.waypoint;
        Spot cover = has_blown(hunt, &then)
                         ? NOWHERE
                         : cover_within(&then, steps - 1, barred | 1U << (key ^ 2));
        if (!spot_equal(cover, NOWHERE))
            return cover;
    }
    return NOWHERE;
}

Spot hunt_cover(const Hunt *hunt)
{
    Spot cover = NOWHERE;
    for (int steps = 0; steps <= COVER_STEPS && spot_equal(cover, NOWHERE); steps++)
        cover = cover_within(hunt, steps, 0);
    return cover;
}
