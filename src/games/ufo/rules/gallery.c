#include "gallery.h"

#include <assert.h>

#define TWIN_SPREAD (1.25 * NOTCH)
#define MOVE_STEPS 65536.0 /* in one unit of a bearing */

Move ufo_shoot_at(Bearing at)
{
    return (Move){.kind = UFO_SHOOT,
                  .args = {nearest_int(at.across * MOVE_STEPS), nearest_int(at.up * MOVE_STEPS)}};
}

bool ufo_shot_of(const Move *move, Gunshot *shot)
{
    Bearing at = {move->args[0] / MOVE_STEPS, move->args[1] / MOVE_STEPS};
    *shot = (Gunshot){.at = at, .lag = move->lag};
    return bearing_gap(at, bearing_in_range(at)) == 0;
}

void ufo_gallery_start(Gallery *gallery, uint64_t seed)
{
    gallery->rng = rng_seeded(seed);
    ufo_rack_fill(&gallery->rack);
}

static ShotResult judge_frame(const Gallery *gallery, Gunshot shot, int ago)
{
    double spread = gallery->wide ? WIDE_SPREAD : SHOT_SPREAD;
    spread += gallery->armoury.levels[UPGRADE_TWIN] * TWIN_SPREAD;
    if (!shot.lock)
        return ufo_sky_judge(&gallery->sky, shot.at, spread, ago);
    if (!ufo_disc_flying(&gallery->sky.pool.discs[shot.lock - 1], ago))
        return (ShotResult){.disc = -1, .ago = ago};
    return ufo_lock_judge(&gallery->sky, shot.lock - 1, ago);
}

/* Slack only forgives aiming at a target that showed. It finds nothing in the dark or behind a
 * cloud, and since the frame is a guess, it cannot tell a bullseye. */
ShotResult ufo_gallery_judge(const Gallery *gallery, Gunshot shot)
{
    const Disc *discs = gallery->sky.pool.discs;
    ShotResult latest = judge_frame(gallery, shot, shot.lag.ticks);
    if (latest.disc >= 0 && ufo_disc_is_target(&discs[latest.disc]))
        return latest;
    for (int ago = shot.lag.ticks + 1; ago <= shot.lag.ticks + shot.lag.slack; ago++) {
        ShotResult earlier = judge_frame(gallery, shot, ago);
        earlier.bullseye = false;
        if (earlier.disc >= 0 && ufo_disc_is_target(&discs[earlier.disc]) &&
            ufo_sky_visibility(&gallery->sky, &discs[earlier.disc], ago))
            return earlier;
    }
    return latest;
}

Disc *ufo_gallery_fire(Gallery *gallery, Gunshot shot, ShotResult *result)
{
    Sky *sky = &gallery->sky;
    *result = ufo_gallery_judge(gallery, shot);
    gallery->wide -= gallery->wide > 0;
    ufo_effects_add(&sky->effects,
                    (UfoEffect){.kind = EFFECT_SHOT, .at = result->at, .number = shot.lock > 0});
    if (!shot.lock) {
        gallery->clicked = true;
        gallery->clicks += gallery->clicks < MOUSE_HABIT;
        ufo_locks_drop(sky);
    }
    if (result->disc < 0) {
        UfoEffectKind kind = ufo_scene_rock(sky->scene, result->at) ? EFFECT_SPARK : EFFECT_MISS;
        ufo_effects_add(&sky->effects, (UfoEffect){.kind = kind, .at = result->at});
        return NULL;
    }
    ufo_count(&gallery->hits, 1);
    return &sky->pool.discs[result->disc];
}

void ufo_gallery_remove(Gallery *gallery, const Disc *disc)
{
    assert(disc->in_use);
    ufo_pool_return(&gallery->sky.pool, disc);
}

void ufo_gallery_status(const Gallery *gallery, Status *status)
{
    status->score = gallery->score;
    status->wait = gallery->jam || gallery->sky.effects.count || ufo_pool_in_use(&gallery->sky.pool)
                       ? FRAME_TICKS
                       : 0;
    status->bells = gallery->hits;
    text_copy(status->table, sizeof status->table, gallery->clicked ? "mouse" : "keyboard");
}

void ufo_gallery_fields(Gallery *gallery, Fields *fields)
{
    field_rng(fields, "rng", &gallery->rng);
    field_int(fields, "score", &gallery->score, -SCORE_MAX, SCORE_MAX);
    field_int(fields, "hits", &gallery->hits, 0, COUNTER_MAX);
    field_bool(fields, "clicked", &gallery->clicked);
    if (fields_since(fields, 2))
        field_int(fields, "wide", &gallery->wide, 0, COUNTER_MAX);
    if (fields_since(fields, 4)) {
        field_int(fields, "clicks", &gallery->clicks, 0, MOUSE_HABIT);
        field_int(fields, "jam", &gallery->jam, 0, JAM_TICKS);
    } else {
        bool typed = false;
        field_bool(fields, "sight.raised", &typed);
        gallery->clicks = gallery->clicked && !typed ? MOUSE_HABIT : 0;
    }
    ufo_rack_fields(&gallery->rack, fields);
    ufo_sky_fields(&gallery->sky, fields);
}
