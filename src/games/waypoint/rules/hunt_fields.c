/* Saving the hunt. */
#include <limits.h>

#include "hunt.h"

static void spots_fields(Route *spots, const char *name, Fields *fields)
{
    fields_enter(fields, name, -1);
    route_fields(spots, 0, fields);
    fields_leave(fields);
}

static void seeker_fields(Seeker *seeker, Fields *fields)
{
    drone_fields(&seeker->drone, &(Route){.count = 1}, fields);
    seeker->kind = field_enum(fields, "kind", seeker->kind, seeker_names);
    field_int(fields, "warning", &seeker->warning, 0, SEEKER_WARNING);
    field_int(fields, "lance", &seeker->lance, 0, AIM_TICKS + LANCE_TICKS);
    field_int(fields, "wreck", &seeker->wreck, 0, SEEKER_WRECK_TICKS);
}

static void square_fields(Spot *spot, const char *name, Fields *fields)
{
    fields_enter(fields, name, -1);
    field_int(fields, "x", &spot->x, 0, GRID_WIDTH - 1);
    field_int(fields, "y", &spot->y, 0, GRID_HEIGHT - 1);
    fields_leave(fields);
}

void hunt_fields(void *state, Fields *fields)
{
    static const char *const phases[] = {"ready", "flying", "cleared", "wrecked", "over", NULL};
    Hunt *hunt = state;
    hunt->phase = field_enum(fields, "phase", hunt->phase, phases);
    field_rng(fields, "rng", &hunt->rng);
    field_rng(fields, "inlets", &hunt->inlets);
    field_int(fields, "round", &hunt->round, 1, STAGE_COUNT);
    field_int(fields, "lives", &hunt->lives, 0, HUNT_LIVES_MAX);
    field_int(fields, "score", &hunt->score, 0, INT_MAX);
    field_int(fields, "fuse", &hunt->fuse, 0, HUNT_FUSE_MAX);
    field_int(fields, "launched", &hunt->launched, 0, ROSTER_MAX);
    field_int(fields, "rest", &hunt->rest, 0, HUNT_FINALE_TICKS);
    field_int(fields, "clock", &hunt->clock, 0, HUNT_CLOCK_MAX - 1);
    field_int(fields, "wrecks", &hunt->wrecks, 0, hunt->launched);
    field_int(fields, "hits", &hunt->hits, 0, WARDEN_HITS);
    field_int(fields, "charge", &hunt->charge, 0, HUNT_CHARGE_TICKS);
    field_int(fields, "chain", &hunt->chain, 0, HUNT_CHAIN_MAX);
    field_int(fields, "linger", &hunt->linger, 0, 3 * TICK_RATE); /* as long as in format 5 */
    spots_fields(&hunt->stars, "star", fields);
    spots_fields(&hunt->bolts, "bolt", fields);
    if (fields_since(fields, 5)) {
        spots_fields(&hunt->kegs, "cage", fields);
        field_int(fields, "brake", &hunt->brake, 0, HUNT_FORESIGHT);
    }
    if (fields_since(fields, 6)) {
        field_int(fields, "glow", &hunt->glow, 0, GLOW_TICKS);
        field_int(fields, "hover", &hunt->hover, 0, HUNT_BEAT);
        field_int(fields, "moves", &hunt->moves, 0, HUNT_MOVES_MAX);
        field_int(fields, "haul", &hunt->haul, 0, 2 * HUNT_SEEKER_MAX);
    }
    square_fields(&hunt->waypoint, "goal", fields);
    fields_enter(fields, "drone", -1);
    drone_fields(&hunt->drone, &(Route){.count = 1}, fields);
    fields_leave(fields);
    square_fields(&hunt->taken, "taken", fields);
    field_int(fields, "prize", &hunt->prize, 0, INT_MAX / 2);
    field_int(fields, "seekers", &hunt->seeker_count, 0, HUNT_SEEKER_MAX);
    for (int i = 0; i < hunt->seeker_count; i++) {
        fields_enter(fields, "seeker", i);
        seeker_fields(&hunt->seekers[i], fields);
        fields_leave(fields);
    }
}
