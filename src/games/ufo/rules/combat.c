#include "combat.h"

#include "mothership.h"
#include "volley.h"

#define WHOLE_SKY (4 * RANGE_SIDE)

/* Shock waves that have yet to strike. A disc adds one as it goes, so the pool bounds them. */
typedef struct {
    struct {
        Bearing at;
        double reach;
    } list[2 * POOL_SIZE];
    int count;
} Shockwaves;

void ufo_combat_score(Trials *trials, int points)
{
    trials->gallery.score = clamp_int(trials->gallery.score + points, 0, SCORE_MAX);
}

static void count_disc(Trials *trials, int *counts)
{
    ufo_count(&counts[trials->tally.trials - 1], 1);
}

static void set_off(Shockwaves *waves, Bearing at, double reach)
{
    if (waves->count == COUNT(waves->list))
        return;
    waves->list[waves->count].at = at;
    waves->list[waves->count++].reach = reach;
}

/* The ship takes with it all that it sent. */
static void damage_ship(Trials *trials)
{
    Gallery *gallery = &trials->gallery;
    Disc *discs = gallery->sky.pool.discs;
    const Disc *found = ufo_pool_find(&gallery->sky.pool, ROLE_MOTHERSHIP);
    if (!found || discs[found - discs].armour-- > 0)
        return;
    int points = found->points * ufo_round_multiplier(trials);
    ufo_combat_score(trials, points);
    count_disc(trials, trials->tally.hit);
    ufo_sky_show(&gallery->sky, EFFECT_WRECK, found, found->age, points);
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->in_use)
            ufo_gallery_remove(gallery, disc);
}

static void collect(Trials *trials, Disc *pickup, int age, Shockwaves *waves)
{
    ufo_sky_show(&trials->gallery.sky, EFFECT_PICKUP, pickup, age, pickup->cargo);
    if (pickup->cargo == PICKUP_SHIELD)
        trials->shield = min_int(trials->shield + 1, SHIELD_MAX);
    else if (pickup->cargo == PICKUP_WIDE)
        trials->gallery.wide = WIDE_SHOTS;
    else
        set_off(waves, ufo_disc_silhouette(pickup, age).at, WHOLE_SKY);
    ufo_gallery_remove(&trials->gallery, pickup);
}

static void destroy(Trials *trials, Disc *disc, int age, int bonus, Shockwaves *waves)
{
    Gallery *gallery = &trials->gallery;
    DiscRole role = disc->role;
    int points = (disc->points + bonus) * ufo_round_multiplier(trials);
    ufo_combat_score(trials, points);
    ufo_count(&trials->streak, 1);
    trials->tally.best_streak = max_int(trials->tally.best_streak, trials->streak);
    ufo_sky_show(&gallery->sky, EFFECT_BURST, disc, age, points);
    if (ufo_disc_is_saucer(disc))
        count_disc(trials, trials->tally.hit);
    if (ufo_disc_is_saucer(disc) && gallery->sky.scene == SCENE_MOON)
        set_off(waves, ufo_disc_silhouette(disc, age).at, MOON_BLAST);
    if (role == ROLE_ABDUCTOR && age > disc->turn)
        ufo_sky_show(&gallery->sky, EFFECT_RESCUE, disc, age, disc->cargo);
    for (int side = -1; role == ROLE_SPLITTER && side <= 1; side += 2)
        ufo_count(&trials->shells, ufo_volley_fragment(gallery, disc, age, side));
    ufo_gallery_remove(gallery, disc);
    if (role == ROLE_PORT)
        damage_ship(trials);
}

/* Saucers and bolts feel a shock wave, whatever their armour, but not pieces that it has only just
 * broken off. */
static void spread(Trials *trials, Shockwaves *waves, int ago)
{
    Disc *discs = trials->gallery.sky.pool.discs;
    for (int i = 0; i < waves->count; i++)
        for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++) {
            bool frail = disc->role < ROLE_MOTHERSHIP || disc->role == ROLE_BOLT;
            if (!frail || !ufo_disc_flying(disc, ago) || !disc->age)
                continue;
            Bearing at = ufo_disc_silhouette(disc, disc->age - ago).at;
            if (bearing_gap(at, waves->list[i].at) <= waves->list[i].reach)
                destroy(trials, disc, disc->age - ago, 0, waves);
        }
}

static void hit_target(Trials *trials, Disc *disc, ShotResult result)
{
    Sky *sky = &trials->gallery.sky;
    int age = disc->age - result.ago;
    Shockwaves waves = {.count = 0};
    if (disc->role == ROLE_PICKUP) {
        collect(trials, disc, age, &waves);
    } else if (disc->armour) {
        /* The shell is given back, since the disc is still there to be hit. */
        ufo_count(&trials->shells, 1);
        disc->armour--;
        ufo_sky_show(sky, EFFECT_SPARK, disc, age, 0);
    } else {
        int bonus =
            result.bullseye && ufo_disc_is_saucer(disc) ? trials->book.prices[PRICE_BULLSEYE] : 0;
        if (bonus) {
            ufo_count(&trials->tally.bullseyes, 1);
            ufo_sky_show(sky, EFFECT_BULLSEYE, disc, age, 0);
        }
        destroy(trials, disc, age, bonus, &waves);
    }
    spread(trials, &waves, result.ago);
}

void ufo_combat_fire(void *state, Gunshot shot)
{
    Trials *trials = state;
    Gallery *gallery = &trials->gallery;
    if (!trials->shells) {
        Bearing at = ufo_gallery_judge(gallery, shot).at;
        if (!ufo_effects_recent(&gallery->sky.effects, EFFECT_EMPTY, 0, EFFECT_TICKS))
            ufo_effects_add(&gallery->sky.effects, (UfoEffect){.kind = EFFECT_EMPTY, .at = at});
        return;
    }
    trials->shells--;
    ufo_count(&trials->tally.shots, 1);
    ShotResult result;
    Disc *disc = ufo_gallery_fire(gallery, shot, &result);
    if (disc && ufo_disc_is_target(disc)) {
        hit_target(trials, disc, result);
        return;
    }
    trials->streak = 0;
    ufo_count(&trials->tally.misses, 1);
    if (disc && disc->role == ROLE_FRIEND) {
        ufo_combat_score(trials, -disc->points);
        ufo_sky_show(&gallery->sky, EFFECT_FRIEND, disc, disc->age - result.ago, -disc->points);
        count_disc(trials, trials->tally.lost);
        ufo_gallery_remove(gallery, disc);
    } else if (disc) {
        ufo_effects_add(&gallery->sky.effects, (UfoEffect){.kind = EFFECT_SPARK, .at = result.at});
    }
}

void ufo_combat_expire(void *state, Disc *disc)
{
    Trials *trials = state;
    Sky *sky = &trials->gallery.sky;
    if (ufo_disc_attacking(disc, disc->life)) {
        trials->shield -= trials->shield > 0;
        trials->streak = 0;
        ufo_count(&trials->tally.strikes, 1);
        ufo_sky_show(sky, EFFECT_STRUCK, disc, disc->life, 0);
    } else if (disc->role == ROLE_ABDUCTOR) {
        trials->herd[disc->cargo] = 0;
        ufo_sky_show(sky, EFFECT_TAKEN, disc, disc->turn, 0);
    } else if (disc->role == ROLE_PORT) {
        ufo_count(&trials->shells, ufo_ship_retaliate(&trials->gallery, disc));
    } else if (ufo_disc_is_saucer(disc)) {
        trials->tally.ship_escaped |= disc->role == ROLE_MOTHERSHIP;
        ufo_sky_show(sky, EFFECT_LOST, disc, disc->life, 0);
    }
    if (ufo_disc_is_saucer(disc)) {
        trials->streak = 0;
        count_disc(trials, trials->tally.lost);
    }
    ufo_gallery_remove(&trials->gallery, disc);
}

/* Whatever is sent brings a shell with it. */
void ufo_combat_tick(Trials *trials)
{
    Gallery *gallery = &trials->gallery;
    const Disc *discs = gallery->sky.pool.discs;
    bool attacked = false;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++) {
        if (!disc->in_use)
            continue;
        attacked |= disc->role == ROLE_MOTHERSHIP || ufo_disc_attacking(disc, disc->age);
        if (disc->role == ROLE_MOTHERSHIP)
            ufo_count(&trials->shells,
                      ufo_ship_tick(gallery, disc, ufo_round_ship_strength(trials)));
        if (disc->role == ROLE_GUNNER && disc->age == disc->turn)
            ufo_count(&trials->shells,
                      ufo_volley_attacker(gallery, ROLE_BOLT, ufo_disc_place(disc, disc->age),
                                          disc->points / 2, 0));
    }
    trials->reloading = attacked && !trials->shells ? trials->reloading + 1 : 0;
    if (trials->reloading == RELOAD_TICKS) {
        trials->reloading = 0;
        trials->shells = 1;
    }
}

bool ufo_combat_spent(const Trials *trials)
{
    static const DiscRole fighters[] = {ROLE_GUNNER, ROLE_RAIDER, ROLE_MOTHERSHIP, ROLE_BOLT};
    const Sky *sky = &trials->gallery.sky;
    if (trials->shells)
        return false;
    for (int i = 0; i < COUNT(fighters); i++)
        if (ufo_pool_find(&sky->pool, fighters[i]))
            return false;
    return !ufo_sky_settled(sky);
}
