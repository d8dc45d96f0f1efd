#include "kills.h"

#include "tricks.h"
#include "wards.h"

void ufo_kills_score(Trials *trials, int points)
{
    trials->gallery.score = clamp_int(trials->gallery.score + points, 0, SCORE_MAX);
}

int ufo_kills_award(Trials *trials, int points)
{
    points *= ufo_round_multiplier(trials);
    if (trials->gallery.armoury.levels[UPGRADE_GAMBLE])
        points += points / 2;
    ufo_kills_score(trials, points);
    return points;
}

/* Pieces that have only just broken off are spared, and a boss's riddles are the player's to solve.
 */
bool ufo_kills_frail(const Cascade *cascade, const Disc *disc, bool piercing)
{
    bool frail = disc->role < ROLE_MOTHERSHIP || (disc->role == ROLE_BOLT && !disc->trick) ||
                 (piercing && disc->role == ROLE_PORT && disc->trick <= TRICK_LASSO);
    return frail && ufo_disc_flying(disc, cascade->ago) && disc->age &&
           !ufo_ward_holds(&cascade->trials->gallery.sky, disc, cascade->ago);
}

Bearing ufo_kills_place(const Cascade *cascade, const Disc *disc)
{
    return ufo_disc_silhouette(disc, disc->age - cascade->ago).at;
}

void ufo_kills_ray(Cascade *cascade, UfoUpgrade upgrade, Bearing from, Bearing to)
{
    ufo_effects_add(
        &cascade->trials->gallery.sky.effects,
        (UfoEffect){.kind = EFFECT_RAY, .at = to, .number = (int)upgrade, .from = from});
}

void ufo_kills_shock(Cascade *cascade, Shock shock)
{
    if (cascade->count < COUNT(cascade->shocks))
        cascade->shocks[cascade->count++] = shock;
}

/* A boss takes with it all that it sent. */
static void damage_boss(Trials *trials, BossTrick trick, Bearing from)
{
    Gallery *gallery = &trials->gallery;
    Disc *discs = gallery->sky.pool.discs;
    const Disc *found = ufo_pool_find(&gallery->sky.pool, ROLE_MOTHERSHIP);
    if (!found)
        return;
    discs[found - discs].armour -= ufo_trick_succeed(gallery, trick);
    if (trick == TRICK_BALL)
        ufo_effects_add(&gallery->sky.effects,
                        (UfoEffect){.kind = EFFECT_RETURN,
                                    .at = ufo_disc_silhouette(found, found->age).at,
                                    .from = from});
    if (found->armour >= 0) {
        ufo_sky_show(&gallery->sky, EFFECT_WOUND, found, found->age, 0);
        return;
    }
    ufo_count(&trials->tally.hit[trials->tally.trials - 1], 1);
    ufo_sky_show(&gallery->sky, EFFECT_WRECK, found, found->age,
                 ufo_kills_award(trials, found->points));
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->in_use)
            ufo_gallery_remove(gallery, disc);
}

static void lengthen_streak(Trials *trials, const Disc *disc, int age)
{
    ufo_count(&trials->streak, 1);
    trials->tally.best_streak = max_int(trials->tally.best_streak, trials->streak);
    if (trials->gallery.armoury.levels[UPGRADE_REPAIR] && trials->streak % REPAIR_STREAK == 0 &&
        trials->shield < SHIELD_MAX) {
        trials->shield++;
        ufo_sky_show(&trials->gallery.sky, EFFECT_PICKUP, disc, age, PICKUP_SHIELD);
    }
}

static void count_saucer(Cascade *cascade, const Disc *disc, int age)
{
    Trials *trials = cascade->trials;
    Sky *sky = &trials->gallery.sky;
    Armoury *armoury = &trials->gallery.armoury;
    ufo_count(&trials->tally.hit[trials->tally.trials - 1], 1);
    if (sky->scene == SCENE_MOON)
        ufo_kills_shock(cascade,
                        (Shock){.at = ufo_kills_place(cascade, disc), .reach = MOON_BLAST});
    if (armoury->levels[UPGRADE_WRECKAGE])
        ufo_sky_show(sky, EFFECT_DEBRIS, disc, age, armoury->levels[UPGRADE_WRECKAGE]);
    if (armoury->levels[UPGRADE_NOVA])
        armoury->charge = min_int(armoury->charge + 1, ufo_armoury_nova_kills(armoury));
    if (trials->unswept && !--trials->unswept)
        ufo_sky_show(sky, EFFECT_SWEEP, disc, age,
                     ufo_kills_award(trials, trials->book.prices[PRICE_FORMATION]));
}

void ufo_kills_down(Cascade *cascade, Disc *disc, int bonus)
{
    Trials *trials = cascade->trials;
    Gallery *gallery = &trials->gallery;
    DiscRole role = disc->role;
    BossTrick trick = disc->trick;
    Bearing at = ufo_kills_place(cascade, disc);
    int age = disc->age - cascade->ago;
    ufo_sky_show(&gallery->sky, EFFECT_BURST, disc, age,
                 ufo_kills_award(trials, disc->points + bonus));
    lengthen_streak(trials, disc, age);
    if (ufo_disc_is_saucer(disc))
        count_saucer(cascade, disc, age);
    if (ufo_disc_steals(disc) && age > disc->turn)
        ufo_sky_show(&gallery->sky, EFFECT_RESCUE, disc, age, disc->cargo);
    for (int side = -1; role == ROLE_SPLITTER && side <= 1; side += 2)
        ufo_count(&trials->shells, ufo_volley_fragment(gallery, disc, age, side));
    ufo_gallery_remove(gallery, disc);
    if (role == ROLE_PORT || trick)
        damage_boss(trials, trick, at);
}

/* The nearest disc that the shock can down, or NULL. */
static Disc *next_victim(const Cascade *cascade, Shock shock)
{
    Disc *discs = cascade->trials->gallery.sky.pool.discs, *nearest = NULL;
    bool mighty = shock.reach >= WHOLE_SKY;
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++) {
        if (!ufo_kills_frail(cascade, disc, shock.piercing) || (disc->armour && !mighty) ||
            (shock.prism &&
             (!ufo_disc_shows_colour(disc) || disc->colour != cascade->trials->run_colour)))
            continue;
        double gap = bearing_gap(ufo_kills_place(cascade, disc), shock.at);
        if (gap <= shock.reach) {
            nearest = disc;
            shock.reach = gap;
        }
    }
    return nearest;
}

void ufo_kills_spread(Cascade *cascade)
{
    for (int i = 0; i < cascade->count; i++) {
        Shock shock = cascade->shocks[i];
        for (Disc *disc; (disc = next_victim(cascade, shock));) {
            Bearing at = ufo_kills_place(cascade, disc);
            if (shock.jumps || shock.prism)
                ufo_kills_ray(cascade, shock.prism ? UPGRADE_PRISM : UPGRADE_LIGHTNING, shock.at,
                              at);
            ufo_kills_down(cascade, disc, 0);
            if (!shock.jumps)
                continue;
            if (!--shock.jumps)
                break;
            shock.at = at;
        }
    }
}
