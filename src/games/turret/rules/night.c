#include "night.h"

#include <stdio.h>

#define BUSY_PACE 1.1 /* beyond which the link has room for only half the frames */

Progress *night_progress(void *state)
{
    return &((Night *)state)->progress;
}

int night_stars(const Progress *progress, int stage)
{
    return min_int(progress->marks[stage], WATCH_STARS);
}

int night_choices(const Night *night)
{
    if (night->fort.watch)
        return REFIT_KINDS;
    int open = STAGE_COUNT;
    while (open > 1 && !night_stars(&night->progress, open - 2))
        open--;
    return max_int(open, night->asked);
}

bool night_start(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Night *night = state;
    night->fort = fort_new(setup->seed);
    night->asked = setup->level;
    night->fort.choice = max_int(setup->level - 1, 0);
    return true;
}

void night_move(void *state, const Move *move)
{
    Fort *fort = &((Night *)state)->fort;
    if (move->kind >= NIGHT_AIM && move->kind <= NIGHT_TILT)
        fort_aim(fort, move->args[0], move->args[1]);
    if (move->kind == NIGHT_FIRE)
        fort_fire(fort, move->lag.ticks);
    if (move->kind == NIGHT_TILT)
        fort_tilt(fort);
    if ((move->kind == NIGHT_CHOOSE || move->kind == NIGHT_GO_ON) && !fort->on && !fort->rest)
        fort->choice = clamp_int(move->args[0], 0, night_choices(state) - 1);
    if (move->kind == NIGHT_GO_ON)
        fort_go_on(fort);
}

void night_tick(void *state, Lag lag)
{
    (void)lag;
    Night *night = state;
    Fort *fort = &night->fort;
    int watch = fort->watch, stage = fort_stage(fort);
    fort_tick(fort);
    if (fort->watch > watch)
        night->progress.marks[stage] =
            (uint8_t)max_int(night->progress.marks[stage], fort_stars(fort));
}

void night_status(const void *state, int seat, Status *status)
{
    (void)seat;
    const Fort *fort = &((const Night *)state)->fort;
    status->wait = fort_is_still(fort)           ? 0
                   : fort_pace(fort) > BUSY_PACE ? 2 * FRAME_TICKS
                                                 : FRAME_TICKS;
    status->score = fort->score;
    status->level = fort_stage(fort) + 1;
    status->first_level = fort->second * WATCH_COUNT + fort->began + 1;
    if (!fort_is_over(fort) || fort->rest)
        return;
    status->outcome = fort->hull ? OUTCOME_WON : OUTCOME_LOST;
    snprintf(status->reason, sizeof status->reason, "The fort %s, with %d shot down.%s",
             fort->hull ? "stood until dawn" : "fell", fort->downed,
             fort->hull && !fort->second ? " A second night is open." : "");
}

static void shot_fields(FortShot *shot, Fields *f)
{
    static const char *const kinds[] = {"marked", "flying", "burst", "wreck",
                                        "strike", "sentry", NULL};
    shot->kind = field_enum(f, "kind", shot->kind, kinds);
    field_vec(f, "place", &shot->place, 2 * FORT_FAR);
    field_real(f, "radius", &shot->radius, 1, FORT_EDGE);
    field_int(f, "age", &shot->age, -2 * TICK_RATE, 20 * TICK_RATE);
    field_int(f, "chain", &shot->chain, 0, FORT_CHAIN_MAX);
    field_int(f, "points", &shot->points, 0, FORT_COUNT_MAX);
}

void night_fields(void *state, Fields *f)
{
    Fort *fort = &((Night *)state)->fort;
    field_int(f, "watch", &fort->watch, 0, WATCH_COUNT);
    field_int(f, "sight", &fort->sight_x, -FORT_EDGE, FORT_EDGE);
    field_bool(f, "on", &fort->on);
    field_int(f, "downed", &fort->downed, 0, FORT_COUNT_MAX);
    field_int(f, "sight_height", &fort->sight_y, FORT_SEA, FORT_TOP);
    aim_fields(&fort->gun.aim, f);
    lean_fields(&fort->tilt, f, "tilt", PI / 4);
    field_int(f, "side", &fort->side, -1, 1);
    field_int(f, "shells", &fort->shells, 0, FORT_SHELLS);
    field_int(f, "reload", &fort->reload, 0, FORT_RELOAD_TICKS - 1);
    field_int(f, "rest", &fort->rest, 0, FORT_REST_TICKS);
    field_int(f, "sent", &fort->sent, 0, FORT_ALL_SENT);
    field_int(f, "wait", &fort->wait, 0, 10 * TICK_RATE);
    field_int(f, "flank", &fort->flank, -1, 1);
    field_int(f, "hull", &fort->hull, 0, FORT_HULL);
    field_int(f, "score", &fort->score, 0, FORT_COUNT_MAX);
    field_int(f, "harm", &fort->harm, 0, FORT_COUNT_MAX);
    field_int(f, "fired", &fort->fired, 0, FORT_COUNT_MAX);
    field_int(f, "missed", &fort->missed, 0, FORT_COUNT_MAX);
    field_int(f, "longest", &fort->longest, 0, FORT_CHAIN_MAX);
    field_rng(f, "rng", &fort->rng);
    if (fields_since(f, 5)) {
        field_int(f, "began", &fort->began, 0, WATCH_COUNT - 1);
        field_int(f, "choice", &fort->choice, 0, STAGE_COUNT - 1);
        field_bool(f, "second", &fort->second);
        field_ints(f, "refits", fort->refits, REFIT_KINDS, 0, WATCH_COUNT - 1);
        field_int(f, "sentry", &fort->sentry, 0, FORT_SENTRY_TICKS);
        field_int(f, "flash", &fort->flash, 0, FORT_FLASH_TICKS);
    }
    field_int(f, "foes", &fort->foe_count, 0, FORT_FOES);
    for (int i = 0; i < fort->foe_count; i++) {
        fields_enter(f, "foe", i);
        foe_fields(&fort->foes[i], f);
        fields_leave(f);
    }
    field_int(f, "shots", &fort->shot_count, 0, FORT_SHOTS);
    for (int i = 0; i < fort->shot_count; i++) {
        fields_enter(f, "shot", i);
        shot_fields(&fort->shots[i], f);
        fields_leave(f);
    }
    if (fields_since(f, 6)) {
        field_int(f, "asked", &((Night *)state)->asked, 0, WATCH_COUNT);
        wreckage_fields(&fort->wreckage, f);
    }
    fields_require(f, !fort->on || !fort_is_over(fort), "a watch is on after the game's end");
    fields_require(f, fort->flank, "the squads come from neither side");
    if (fields_loaded(f))
        fort->gun.base = lean_rotation(fort->tilt);
}
