/* A saved game of `defend`. */
#include <limits.h>
#include <string.h>

#include "defend.h"

#define PAUSE_MAX (9 * TICK_RATE)
/* Room for rounding, as the jacks move between two full tilts. */
#define TILT_LIMIT (TILT_MAX + DEGREE)

static void queue_fields(Battle *battle, Fields *fields)
{
    field_int(fields, "queued", &battle->queued, 0, CONTACT_MAX);
    field_ints(fields, "queue", battle->queue, battle->queued, 0, CONTACT_MAX - 1);
    for (int turn = 0; turn < battle->queued; turn++) {
        int contact = battle->queue[turn];
        fields_require(fields, gunnery_turn(battle, contact) == turn, "a contact is queued twice");
        fields_require(fields, battle->contacts[contact].state != RAIDER_NONE,
                       "a queued contact is missing");
    }
}

static void battle_fields(Battle *battle, Fields *fields, const Wave *wave)
{
    for (int i = 0; i < CONTACT_MAX; i++) {
        fields_enter(fields, "contact", i);
        raider_fields(&battle->contacts[i], fields);
        fields_leave(fields);
    }
    queue_fields(battle, fields);
    sky_fields(&battle->sky, fields);
    /* The script may have been shortened since the game was saved. */
    field_int(fields, "cue", &battle->cue, 0, INT_MAX);
    if (fields_loaded(fields))
        battle->cue = min_int(battle->cue, (int)strlen(wave->script));
    field_int(fields, "pause", &battle->pause, 0, PAUSE_MAX);
    field_real(fields, "bearing", &battle->bearing, -2 * PI, 2 * PI);
    field_real(fields, "heat", &battle->heat, 0, HEAT_MAX);
    field_int(fields, "rounds", &battle->rounds, 0, 2 * BURST_SHELLS);
    field_int(fields, "reload", &battle->reload, 0, SHELL_TICKS);
    field_int(fields, "jam", &battle->jam, 0, JAM_TICKS);
    field_int(fields, "kills", &battle->kills, 0, DEFEND_COUNT_MAX);
    field_int(fields, "strikes", &battle->strikes, 0, DEFEND_COUNT_MAX);
}

void defend_fields(void *state, Fields *fields)
{
    static const char *const phases[] = {"briefing", "battle", "refit", "won", "lost", NULL};
    Defend *defend = state;
    defend->phase = field_enum(fields, "phase", defend->phase, phases);
    field_int(fields, "site", &defend->site, 0, SITE_COUNT - 1);
    field_int(fields, "wave", &defend->wave, 0, WAVE_COUNT - 1);
    field_bool(fields, "fresh", &defend->fresh);
    field_int(fields, "hull", &defend->hull, 0, HULL_MAX);
    field_int(fields, "score", &defend->score, 0, DEFEND_COUNT_MAX);
    field_int(fields, "streak", &defend->streak, 0, STREAK_MAX);
    field_int(fields, "bells", &defend->bells, 0, DEFEND_COUNT_MAX);
    field_int(fields, "swell", &defend->swell, 0, SWELL_TICKS - 1);
    field_int(fields, "cursor", &defend->cursor, 0, OFFER_COUNT - 1);
    field_rng(fields, "rng", &defend->rng);
    aim_fields(&defend->gun.aim, fields);
    lean_fields(&defend->tilt, fields, "tilt", TILT_LIMIT);
    lean_fields(&defend->tilt_goal, fields, "tilt_goal", TILT_MAX);
    refit_fields(&defend->refit, fields);
    battle_fields(&defend->battle, fields, defend_wave(defend));
    if (fields_loaded(fields))
        defend->gun.base = defend_base(defend, defend->tilt);
}
