#include "journey.h"

#include <stdio.h>

#include "flight.h"
#include "gunner.h"
#include "ordnance.h"

#define MENDED 2 /* of the hull, after each mission */
#define RESCUE_FRAME_TICKS 3

Progress *journey_progress(void *state)
{
    return &((Journey *)state)->progress;
}

int journey_stars(const Progress *progress, int mission)
{
    return min_int(progress->marks[mission], MISSION_STARS);
}

int journey_reached(const Journey *journey)
{
    int reached = MISSION_COUNT;
    while (reached > 1 && !journey_stars(&journey->progress, reached - 2))
        reached--;
    return max_int(reached, journey->asked);
}

bool journey_is_choosing(const Journey *journey)
{
    return journey->rescue.phase == RESCUE_READY && journey->rescue.mission == journey->began;
}

/* It opens on the mission that was asked for, or that is yet to be won, or else on the first. */
bool journey_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Journey *journey = state;
    int last = journey_reached(journey) - 1;
    journey->began = journey_stars(&journey->progress, last) ? 0 : last;
    journey->asked = setup->level;
    if (setup->level)
        journey->began = setup->level - 1;
    journey->rescue = (Rescue){.hull = RESCUE_HULL, .rng = rng_seeded(setup->seed)};
    rescue_begin(&journey->rescue, journey->began);
    return true;
}

void journey_move(void *state, const Move *move)
{
    Journey *journey = state;
    Rescue *rescue = &journey->rescue;
    if (move->kind == JOURNEY_STEER) {
        rescue_steer(rescue, move->args[0], move->args[1]);
    } else if (move->kind == JOURNEY_NUDGE) {
        rescue_nudge(rescue, clamp_int(move->args[0], -1, 1), clamp_int(move->args[1], -1, 1));
    } else if (move->kind == JOURNEY_CHOOSE && journey_is_choosing(journey)) {
        journey->began = clamp_int(move->args[0], 0, journey_reached(journey) - 1);
        rescue_begin(rescue, journey->began);
    } else if (move->kind == JOURNEY_GO_ON && rescue->phase == RESCUE_WON &&
               !rescue_is_last(rescue)) {
        rescue->hull = min_int(rescue->hull + MENDED, RESCUE_HULL);
        rescue_begin(rescue, rescue->mission + 1);
    }
}

void journey_tick(void *state, Lag lag)
{
    Journey *journey = state;
    Rescue *rescue = &journey->rescue;
    uint8_t *stars = &journey->progress.marks[rescue->mission];
    rescue_tick(rescue, lag.ticks);
    if (rescue->phase == RESCUE_CHEERING)
        *stars = (uint8_t)max_int(*stars, rescue_stars(rescue));
}

void journey_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Journey *journey = state;
    const Rescue *rescue = &journey->rescue;
    const RescueMission *mission = rescue_mission(rescue);
    status->wait = rescue_is_moving(rescue) ? RESCUE_FRAME_TICKS : 0;
    status->score = rescue->score;
    status->level = rescue->mission + 1;
    status->first_level = journey->began + 1;
    if (rescue->phase == RESCUE_LOST) {
        status->outcome = OUTCOME_LOST;
        snprintf(status->reason, sizeof status->reason, "%s: %s, with %d of %d saved.",
                 mission->name, rescue->hull ? "the liner sank" : "shot down", rescue->saved,
                 mission->goal);
    } else if (rescue->phase == RESCUE_WON && rescue_is_last(rescue)) {
        status->outcome = OUTCOME_WON;
        snprintf(status->reason, sizeof status->reason,
                 "The citadel has fallen, and everyone is going home.");
    }
}

/* Whatever a save says, nothing leaves the plane. */
static void point_fields(Fields *f, const char *name, Vec3 *point)
{
    field_vec(f, name, point, RESCUE_FAR);
    fields_require(f, point->z == 0, "a point is out of the plane");
}

static void sky_fields(Rescue *rescue, Fields *f)
{
    static const char *const kinds[] = {"keg", "hit", "wreck", "chip", "splash", "fare", NULL};
    field_int(f, "mooring", &rescue->mooring, 0, MISSION_MOORINGS - 1);
    field_int(f, "keg_wait", &rescue->keg_wait, 0, ORDNANCE_KEG_TICKS);
    field_int(f, "kegs", &rescue->keg_count, 0, RESCUE_KEGS);
    for (int i = 0; i < rescue->keg_count; i++) {
        fields_enter(f, "keg", i);
        point_fields(f, "place", &rescue->kegs[i]);
        fields_leave(f);
    }
    field_int(f, "shells", &rescue->shell_count, 0, RESCUE_SHELLS);
    for (int i = 0; i < rescue->shell_count; i++) {
        RescueShell *shell = &rescue->shells[i];
        fields_enter(f, "shell", i);
        point_fields(f, "place", &shell->place);
        point_fields(f, "velocity", &shell->velocity);
        field_bool(f, "ember", &shell->ember);
        fields_leave(f);
    }
    field_int(f, "flares", &rescue->flare_count, 0, RESCUE_FLARES);
    for (int i = 0; i < rescue->flare_count; i++) {
        Flare *flare = &rescue->flares[i];
        fields_enter(f, "flare", i);
        flare->kind = field_enum(f, "kind", flare->kind, kinds);
        point_fields(f, "place", &flare->place);
        field_int(f, "age", &flare->age, 0, RESCUE_FLARE_TICKS);
        field_int(f, "points", &flare->points, 0, RESCUE_COUNT_MAX);
        fields_leave(f);
    }
    if (fields_since(f, 6)) {
        point_fields(f, "trail_from", &rescue->trail.from);
        point_fields(f, "trail_to", &rescue->trail.to);
        field_int(f, "trail", &rescue->trail.ticks, 0, RESCUE_TRAIL_TICKS);
    }
}

static void castaway_fields(Rescue *rescue, Fields *f)
{
    const RescueMission *mission = rescue_mission(rescue);
    field_int(f, "saved", &rescue->saved, 0, mission->goal);
    field_int(f, "aboard", &rescue->aboard, 0, RESCUE_SEATS);
    field_int(f, "landed", &rescue->landed, 0, RESCUE_SEATS - rescue->aboard);
    field_int(f, "winch", &rescue->winch, 0, RESCUE_WINCH_TICKS);
    field_int(f, "berth", &rescue->berth, 0, mission->berth_count - 1);
    field_ints(f, "waiting", rescue->waiting, mission->berth_count, 0, RESCUE_RAFT);
    int all = rescue->saved + rescue->aboard;
    for (int i = 0; i < mission->berth_count; i++)
        all += rescue->waiting[i];
    fields_require(f, all <= mission->goal, "there are too many castaways");
}

void journey_fields(void *state, Fields *f)
{
    static const char *const phases[] = {"ready", "flying", "falling", "cheering",
                                         "won",   "lost",   NULL};
    Journey *journey = state;
    Rescue *rescue = &journey->rescue;
    field_int(f, "mission", &rescue->mission, 0, MISSION_COUNT - 1);
    field_int(f, "began", &journey->began, 0, rescue->mission);
    field_int(f, "asked", &journey->asked, 0, MISSION_COUNT);
    rescue->phase = field_enum(f, "phase", rescue->phase, phases);
    field_int(f, "clock", &rescue->clock, 0, RESCUE_COUNT_MAX);
    field_int(f, "cheer", &rescue->cheer, 0, RESCUE_FINALE_TICKS);
    point_fields(f, "place", &rescue->place);
    point_fields(f, "velocity", &rescue->velocity);
    field_int(f, "mark_x", &rescue->mark_x, -RESCUE_EDGE, RESCUE_EDGE);
    field_int(f, "mark_y", &rescue->mark_y, RESCUE_LOW, RESCUE_HIGH);
    field_int(f, "hull", &rescue->hull, rescue->phase <= RESCUE_FLYING, RESCUE_HULL);
    field_int(f, "hits", &rescue->hits, 0, RESCUE_HULL - rescue->hull);
    field_int(f, "daze", &rescue->daze, 0, RESCUE_DAZE_TICKS);
    castaway_fields(rescue, f);
    field_int(f, "shots", &rescue->shots, 0, RESCUE_COUNT_MAX);
    gunners_fields(rescue, f);
    sky_fields(rescue, f);
    field_int(f, "score", &rescue->score, 0, RESCUE_COUNT_MAX);
    field_rng(f, "rng", &rescue->rng);
}
