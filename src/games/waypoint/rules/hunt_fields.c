/* Saving the star hunt. */
#include <limits.h>

#include "hunt.h"

#define FUSE_MAX (30 * TICK_RATE) /* in format 3, a round's clock */

static void spots_fields(Route *spots, const char *name, Fields *fields)
{
    fields_enter(fields, name, -1);
    route_fields(spots, 0, fields);
    fields_leave(fields);
}

static void seeker_fields(Seeker *seeker, Fields *fields)
{
    drone_fields(&seeker->drone, &(Route){.count = 1}, fields);
    field_int(fields, "fury", &seeker->fury, 0, SEEKER_FURY_MAX);
    field_int(fields, "warning", &seeker->warning, 0, SEEKER_WARNING);
    field_int(fields, "wreck", &seeker->wreck, 0, SEEKER_WRECK_TICKS);
    for (int i = 0; i < SEEKER_WAKE; i++) {
        fields_enter(fields, "wake", i);
        field_vec(fields, "place", &seeker->wake[i], DRONE_RANGE);
        fields_leave(fields);
    }
}

static void chase_fields(Hunt *hunt, Fields *fields)
{
    field_int(fields, "launched", &hunt->launched, 0, SEEKER_FURY_MAX);
    field_int(fields, "bounty", &hunt->bounty, 0, HUNT_BOUNTY_MAX);
    field_int(fields, "beat", &hunt->beat, 0, HUNT_BEAT_MAX - 1);
    field_int(fields, "taken.x", &hunt->taken.x, 0, GRID_WIDTH - 1);
    field_int(fields, "taken.y", &hunt->taken.y, 0, GRID_HEIGHT - 1);
    field_int(fields, "sparkle", &hunt->sparkle, 0, HUNT_SPARKLE_TICKS);
    field_int(fields, "seekers", &hunt->seeker_count, 0, HUNT_SEEKER_MAX);
    for (int i = 0; i < hunt->seeker_count; i++) {
        fields_enter(fields, "seeker", i);
        seeker_fields(&hunt->seekers[i], fields);
        fields_leave(fields);
    }
}

void hunt_fields(Hunt *hunt, Fields *fields)
{
    static const char *const phases[] = {"off",     "ready", "flying", "cleared",
                                         "wrecked", "over",  "late",   NULL};
    field_int(fields, "stars", &hunt->gathered, 0, INT_MAX);
    field_int(fields, "run", &hunt->run, 0, INT_MAX);
    field_int(fields, "fuse", &hunt->fuse, 0, FUSE_MAX);
    fields_enter(fields, "hunt", -1);
    unsigned phase = field_enum(fields, "phase", hunt->phase, phases);
    hunt->phase = phase > HUNT_OVER ? HUNT_WRECKED : (HuntPhase)phase; /* format 3 had a clock */
    field_rng(fields, "rng", &hunt->rng);
    field_int(fields, "round", &hunt->round, 0, HUNT_ROUND_MAX);
    field_int(fields, "lives", &hunt->lives, 0, HUNT_LIVES);
    field_int(fields, "rest", &hunt->rest, 0, HUNT_REST_TICKS);
    field_int(fields, "to_beat", &hunt->to_beat, 0, INT_MAX);
    field_int(fields, "origin.x", &hunt->origin.x, 0, GRID_WIDTH - 1);
    field_int(fields, "origin.y", &hunt->origin.y, 0, GRID_HEIGHT - 1);
    spots_fields(&hunt->stars, "star", fields);
    spots_fields(&hunt->rocks, "rock", fields);
    spots_fields(&hunt->way, "way", fields);
    drone_fields(&hunt->drone, &(Route){.count = 1}, fields);
    if (fields_since(fields, 4))
        chase_fields(hunt, fields);
    else if (fields_loaded(fields) && hunt->phase)
        hunt->fuse = 0;
    fields_leave(fields);
}
