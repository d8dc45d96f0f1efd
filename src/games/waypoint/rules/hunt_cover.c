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
static Spot cover_within(const Hunt *hunt, int steps)
{
    struct {
        Hunt hunt;
        int untried;     /* arrows */
        unsigned barred; /* a bit for each that would turn back */
    } way[COVER_STEPS + 1] = {{*hunt, HUNT_ARROWS, 0}};
    for (int depth = 0; depth >= 0;) {
        const Hunt *here = &way[depth].hunt;
        if (depth == steps && is_covered(here))
            return hunt_square(here->drone.place);
        if (depth == steps || !way[depth].untried) {
            depth--;
            continue;
        }
        int key = --way[depth].untried;
        Hunt *then = &way[depth + 1].hunt;
        *then = *here;
        if (way[depth].barred >> key & 1 || !hunt_survives(then, &hunt_keys[key]))
            continue;
        if (!has_blown(here, then)) {
            way[depth + 1].untried = HUNT_ARROWS;
            way[depth + 1].barred = way[depth].barred | 1U << (key ^ 2);
            depth++;
        } else if (is_by_keg(here, then)) {
            return then->waypoint;
        }
    }
    return NOWHERE;
}

Spot hunt_cover(const Hunt *hunt)
{
    Spot cover = NOWHERE;
    for (int steps = 0; steps <= COVER_STEPS && spot_equal(cover, NOWHERE); steps++)
        cover = cover_within(hunt, steps);
    return cover;
}
