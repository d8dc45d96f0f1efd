#include "combat.h"

#include "boss.h"
#include "tricks.h"
#include "wards.h"
#include "weapons.h"

#define PAIR_REACH 0.13
#define SCATTER_REACH 0.16
#define ORDER_RUNS 2 /* a saucer in its turn earns its number times so many steps of a run */
#define WARD_RUNS 6  /* and one whose field is down, so many, while none has turned a shot */
#define RISING_TICKS 80
#define MUZZLE_DROP 0.07

static void count_loss(Trials *trials)
{
    ufo_count(&trials->tally.lost[trials->tally.trials - 1], 1);
}

static void take_strike(Trials *trials, const Disc *from, int age)
{
    bool spared = trials->grace > 0;
    if (!spared) {
        trials->shield -= trials->shield > 0;
        trials->grace = GRACE_TICKS;
    }
    trials->streak = 0;
    ufo_count(&trials->tally.strikes, 1);
    ufo_sky_show(&trials->gallery.sky, EFFECT_STRUCK, from, age, spared);
}

static void collect(Cascade *cascade, Disc *pickup)
{
    Trials *trials = cascade->trials;
    ufo_sky_show(&trials->gallery.sky, EFFECT_PICKUP, pickup, pickup->age - cascade->ago,
                 pickup->cargo);
    if (pickup->cargo == PICKUP_SHIELD)
        trials->shield = min_int(trials->shield + 1, SHIELD_MAX);
    else if (pickup->cargo == PICKUP_WIDE)
        trials->gallery.wide = WIDE_SHOTS;
    else
        ufo_kills_shock(cascade,
                        (Shock){.at = ufo_kills_place(cascade, pickup), .reach = WHOLE_SKY});
    ufo_gallery_remove(&trials->gallery, pickup);
}

/* Returns the bonus. Only saucers that show their colour add to a run, or end one. */
static int lengthen_run(Cascade *cascade, const Disc *disc)
{
    Trials *trials = cascade->trials;
    if (!ufo_disc_shows_colour(disc))
        return 0;
    if (disc->colour != trials->run_colour)
        trials->run = 0;
    int bonus = ufo_round_run_bonus(trials);
    trials->run_colour = disc->colour;
    ufo_count(&trials->run, 1);
    if (trials->gallery.armoury.levels[UPGRADE_PRISM] && trials->run % PRISM_RUN == 0)
        ufo_kills_shock(
            cascade,
            (Shock){.at = ufo_kills_place(cascade, disc), .reach = WHOLE_SKY, .prism = true});
    return bonus;
}

/* Returns the bonus. One that is shot out of turn rubs out the numbers of the rest. */
static int keep_order(Cascade *cascade, const Disc *disc)
{
    Sky *sky = &cascade->trials->gallery.sky;
    Disc *discs = sky->pool.discs;
    int number = ufo_disc_number(disc), age = disc->age - cascade->ago;
    if (!number)
        return 0;
    if (number == ufo_pool_next_number(&sky->pool)) {
        ufo_sky_show(sky, EFFECT_IN_ORDER, disc, age, number);
        return number * ORDER_RUNS * cascade->trials->book.prices[PRICE_RUN];
    }
    ufo_sky_show(sky, EFFECT_FOOLED, disc, age, TRICK_ORDER);
    for (Disc *other = discs; other < discs + POOL_SIZE; other++)
        if (ufo_disc_number(other))
            other->cargo = 0;
    return 0;
}

/* Returns the bonus, of which there is none for a click on a saucer that has only just come up. */
static int reward_aim(Cascade *cascade, const Disc *disc, bool bullseye)
{
    Trials *trials = cascade->trials;
    int age = disc->age - cascade->ago, price = trials->book.prices[PRICE_BULLSEYE];
    if (!ufo_disc_is_saucer(disc))
        return 0;
    trials->gilded -= trials->gilded > 0;
    bool low = age < RISING_TICKS && ufo_kills_place(cascade, disc).up < SKYLINE_UP;
    if (price && low && trials->gallery.clicks) {
        ufo_sky_show(&trials->gallery.sky, EFFECT_LOW, disc, age, 0);
        return 0;
    }
    if (bullseye)
        trials->gilded = GILDED_SHOTS + 1;
    if (bullseye && price) {
        ufo_count(&trials->tally.bullseyes, 1);
        ufo_sky_show(&trials->gallery.sky, EFFECT_BULLSEYE, disc, age, 0);
    }
    return bullseye * price + lengthen_run(cascade, disc);
}

/* The other of a crossing pair goes too, for twice its points. */
static void down_partner(Cascade *cascade, Bearing at)
{
    Sky *sky = &cascade->trials->gallery.sky;
    for (Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (ufo_kills_frail(cascade, disc, false) &&
            bearing_gap(ufo_kills_place(cascade, disc), at) < PAIR_REACH) {
            ufo_sky_show(sky, EFFECT_DOUBLE, disc, disc->age - cascade->ago, 0);
            ufo_kills_down(cascade, disc, disc->points);
        }
}

static void shoot_down(Cascade *cascade, Disc *disc, bool bullseye)
{
    Trials *trials = cascade->trials;
    Bearing at = ufo_kills_place(cascade, disc);
    int bonus = keep_order(cascade, disc);
    bonus += reward_aim(cascade, disc, bullseye);
    if (disc->ward && trials->unswept)
        bonus += WARD_RUNS * trials->book.prices[PRICE_RUN];
    ufo_kills_down(cascade, disc, bonus);
    if (trials->formation == FORMATION_PAIRS)
        down_partner(cascade, at);
    ufo_weapons_follow_up(cascade, at, bullseye);
}

/* The rest of the salvo is held, so that one mistake costs one shield at most. */
static void take_bait(Trials *trials, const Disc *bait, int age)
{
    if (bait->trick == TRICK_ORDER && !trials->tally.warned) {
        trials->tally.warned = true;
        ufo_sky_show(&trials->gallery.sky, EFFECT_WARNING, bait, age, 0);
    } else {
        take_strike(trials, bait, age);
    }
    ufo_trick_spring(&trials->gallery, bait, age);
    ufo_locks_drop(&trials->gallery.sky);
}

/* It is a miss that stops the salvo and forfeits the set piece's bonuses. The first of a trial
 * gives its shell back. */
static void glance_off(Trials *trials, const Disc *disc, int age)
{
    ufo_count(&trials->shells, trials->unswept > 0);
    ufo_count(&trials->tally.misses, 1);
    trials->gallery.hits--;
    ufo_locks_drop(&trials->gallery.sky);
    trials->streak = trials->unswept = 0;
    ufo_sky_show(&trials->gallery.sky, EFFECT_SPARK, disc, age, 1);
}

static void hit_target(Trials *trials, Disc *disc, ShotResult result, bool scatters)
{
    Cascade cascade = {.trials = trials, .ago = result.ago};
    if (scatters)
        ufo_kills_shock(&cascade, (Shock){.at = result.at, .reach = SCATTER_REACH});
    if (disc->role == ROLE_PICKUP) {
        collect(&cascade, disc);
    } else if (ufo_disc_is_bait(disc, disc->age - result.ago)) {
        take_bait(trials, disc, disc->age - result.ago);
    } else if (ufo_ward_holds(&trials->gallery.sky, disc, result.ago)) {
        glance_off(trials, disc, disc->age - result.ago);
    } else if (disc->armour && !trials->gallery.armoury.levels[UPGRADE_TWIN]) {
        /* The shell is given back, since the disc is still there to be hit. */
        ufo_count(&trials->shells, 1);
        disc->armour--;
        ufo_sky_show(&trials->gallery.sky, EFFECT_SPARK, disc, disc->age - result.ago, 0);
    } else {
        shoot_down(&cascade, disc, result.bullseye);
    }
    ufo_kills_spread(&cascade);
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
    /* A lock needs no wider spread, so there the shotgun takes what is near as well. */
    bool scatters = shot.lock && gallery->wide;
    ShotResult result;
    Disc *disc = ufo_gallery_fire(gallery, shot, &result);
    if (disc && ufo_disc_is_target(disc)) {
        hit_target(trials, disc, result, scatters);
        return;
    }
    trials->streak = 0;
    ufo_count(&trials->tally.misses, 1);
    if (disc && disc->role == ROLE_FRIEND) {
        ufo_kills_score(trials, -disc->points);
        ufo_sky_show(&gallery->sky, EFFECT_FRIEND, disc, disc->age - result.ago, -disc->points);
        count_loss(trials);
        ufo_gallery_remove(gallery, disc);
    } else if (disc) {
        ufo_effects_add(&gallery->sky.effects, (UfoEffect){.kind = EFFECT_SPARK, .at = result.at});
    }
}

void ufo_combat_fumble(void *state)
{
    Trials *trials = state;
    trials->shells -= trials->shells > 0;
    trials->streak = 0;
}

void ufo_combat_salvo(Trials *trials, int size)
{
    int bonus = ufo_round_salvo_bonus(trials, size);
    if (!bonus)
        return;
    ufo_kills_award(trials, bonus);
    ufo_effects_add(&trials->gallery.sky.effects,
                    (UfoEffect){.kind = EFFECT_SALVO, .number = size});
}

void ufo_combat_expire(void *state, Disc *disc)
{
    Trials *trials = state;
    Sky *sky = &trials->gallery.sky;
    bool missed = ufo_disc_is_saucer(disc) && disc->role != ROLE_PRIZE;
    if (ufo_disc_attacking(disc, disc->life) ||
        (disc->role == ROLE_PORT && disc->trick == TRICK_RAY)) {
        take_strike(trials, disc, disc->life);
    } else if (ufo_disc_steals(disc)) {
        trials->herd[disc->cargo] = 0;
        ufo_sky_show(sky, EFFECT_TAKEN, disc, disc->turn, 0);
    } else if (disc->role == ROLE_PORT && !disc->rank) {
        ufo_count(&trials->shells, ufo_trick_lapse(&trials->gallery, disc));
    } else if (missed) {
        trials->tally.ship_escaped |= disc->role == ROLE_MOTHERSHIP;
        ufo_sky_show(sky, EFFECT_LOST, disc, disc->life, 0);
    }
    /* A boss's raiders cost a shield, and are no part of the round's quota. */
    if (missed && !(disc->role == ROLE_RAIDER && ufo_pool_find(&sky->pool, ROLE_MOTHERSHIP))) {
        trials->streak = 0;
        count_loss(trials);
    }
    ufo_gallery_remove(&trials->gallery, disc);
}

/* Clear of the gunner, so that its fireball is seen as a thing apart. */
static Vec3 muzzle_of(const Disc *gunner)
{
    Silhouette seen = ufo_disc_silhouette(gunner, gunner->age);
    seen.at.up -= seen.below + MUZZLE_DROP;
    return bearing_place(seen.at, seen.depth);
}

/* Whatever is sent brings a shell with it. */
void ufo_combat_tick(Trials *trials)
{
    Gallery *gallery = &trials->gallery;
    Disc *discs = gallery->sky.pool.discs;
    bool attacked = false;
    trials->grace -= trials->grace > 0;
    ufo_weapons_tick(trials);
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++) {
        if (!disc->in_use)
            continue;
        attacked |= disc->role == ROLE_MOTHERSHIP || ufo_disc_attacking(disc, disc->age);
        if (disc->role == ROLE_MOTHERSHIP) {
            VolleyOrder order = ufo_round_order(trials);
            ufo_count(&trials->shells, ufo_boss_tick(gallery, disc, &order));
        }
        if (disc->role == ROLE_GUNNER && disc->age == disc->turn)
            ufo_count(&trials->shells, ufo_volley_attacker(gallery, ROLE_BOLT, muzzle_of(disc),
                                                           disc->points / 2, 0) != NULL);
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
