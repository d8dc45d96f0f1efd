#include "gallery.h"

#define SIGHT_START_ROW 8

void ufo_gallery_start(Gallery *gallery, uint64_t seed)
{
    gallery->rng = rng_seeded(seed);
    gallery->sight = (Sight){FIELD_WIDTH / 2, SIGHT_START_ROW, false};
}

void ufo_gallery_tick(Gallery *gallery)
{
    for (int i = 0; i < POOL_SIZE; i++)
        gallery->pool.discs[i].age += gallery->pool.discs[i].in_use;
    ufo_effects_tick(&gallery->effects);
}

Disc *ufo_gallery_fire(Gallery *gallery, Shot shot, int *seen_age)
{
    Target target = ufo_aim_judge(&gallery->pool, shot);
    gallery->clicked |= !shot.wide;
    if (target.disc < 0) {
        ufo_effects_miss(&gallery->effects, shot.x, shot.y);
        return NULL;
    }
    ufo_count(&gallery->hits, 1);
    *seen_age = target.age;
    return &gallery->pool.discs[target.disc];
}

Disc *ufo_gallery_gone(Gallery *gallery, int ago)
{
    for (Disc *disc = gallery->pool.discs; disc < gallery->pool.discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->age - ago >= disc->life)
            return disc;
    return NULL;
}

void ufo_gallery_show(Gallery *gallery, EffectKind kind, const Disc *disc, int age, int points)
{
    Spot spot = ufo_disc_spot(disc, age);
    ufo_effects_add(&gallery->effects, (Effect){kind, disc->colour, spot.x, spot.y, points, 0});
}

void ufo_gallery_status(const Gallery *gallery, Status *status)
{
    bool flying = ufo_pool_in_use(&gallery->pool);
    status->score = gallery->score;
    status->keys = !flying                 ? "{act} launch  {move} aim"
                   : gallery->sight.raised ? "{act} fire  {move} aim"
                                           : "Click to fire  {move} aim by keyboard";
    status->wait = flying || gallery->effects.count ? FRAME_TICKS : 0;
    status->mouse = MOUSE_CLICKS;
    status->bells = gallery->hits;
    text_copy(status->table, sizeof status->table, gallery->clicked ? "" : "keyboard");
}

void ufo_gallery_fields(Gallery *gallery, Fields *fields)
{
    field_rng(fields, "rng", &gallery->rng);
    field_int(fields, "score", &gallery->score, -SCORE_MAX, SCORE_MAX);
    field_int(fields, "hits", &gallery->hits, 0, COUNTER_MAX);
    field_bool(fields, "clicked", &gallery->clicked);
    fields_enter(fields, "sight", -1);
    field_int(fields, "x", &gallery->sight.x, 0, FIELD_WIDTH - 1);
    field_int(fields, "y", &gallery->sight.y, 0, PANEL_ROW - 1);
    field_bool(fields, "raised", &gallery->sight.raised);
    fields_leave(fields);
    ufo_pool_fields(&gallery->pool, fields);
    ufo_effects_fields(&gallery->effects, fields);
}
