/* Finding a square to hide on, by playing keys on copies of the hunt. */
#include "hunt.h"

#define COVER_WAITS 6
#define COVER_REACH 4.5  /* from a keg */
#define COVER_ROOM 4.0   /* from a seeker, which would lie over the mark */
#define FLOUNDER_MOVES 4 /* over par */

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

static bool is_crowded(const Hunt *hunt, Spot spot)
{
    for (int i = 0; i < hunt->seeker_count; i++)
        if (!hunt->seekers[i].wreck &&
            drone_within(&hunt->seekers[i].drone, spot_middle(spot), COVER_ROOM))
            return true;
    return false;
}

static bool is_coached(const Hunt *hunt)
{
    const JourneyStage *stage = hunt_stage(hunt);
    bool first_keg = hunt->round == 1 && !stage->kegs[hunt->kegs.count].x;
    return !hunt->charge && (first_keg || hunt->moves >= stage->par + FLOUNDER_MOVES);
}

int hunt_cover_key(const Hunt *hunt)
{
    if (!is_coached(hunt))
        return -1;
    if (is_covered(hunt))
        return HUNT_ARROWS;
    for (int key = 0; key < HUNT_ARROWS; key++) {
        Hunt then = *hunt;
        if (hunt_survives(&then, &hunt_keys[key]) && !is_crowded(hunt, then.waypoint) &&
            (has_blown(hunt, &then) ? is_by_keg(hunt, &then) && hunt_can_last(&then, 1)
                                    : is_covered(&then)))
            return key;
    }
    return -1;
}
