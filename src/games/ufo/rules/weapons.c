#include "weapons.h"

#define LIGHTNING_REACH 0.21
#define FLAK_REACH 0.13   /* and as much again for each level */
#define RAIL_REACH 0.04   /* to each side, and as much again for each level */
#define DEBRIS_REACH 0.06 /* and half as much again for each level */
#define RAIL_STEPS 24
#define RAIL_LENGTH 0.9
#define GUARD_TICKS 50 /* the dog and the drone act so long before it would be too late */

static void burst(Cascade *cascade, UfoUpgrade upgrade, Bearing at, double reach)
{
    ufo_effects_add(
        &cascade->trials->gallery.sky.effects,
        (UfoEffect){.kind = EFFECT_RING, .at = at, .radius = reach, .number = (int)upgrade});
    ufo_kills_shock(cascade, (Shock){.at = at, .reach = reach, .piercing = true});
}

/* From the gun, through the place and on to the edge of the range. */
static void fire_rail(Cascade *cascade, Bearing through, int level)
{
    Bearing at = GUN_PLACE;
    double step = RAIL_LENGTH / RAIL_STEPS / fmax(bearing_gap(at, through), NOTCH);
    Bearing pace = {(through.across - at.across) * step, (through.up - at.up) * step};
    for (int i = 0; i < RAIL_STEPS && bearing_gap(at, bearing_in_range(at)) == 0; i++) {
        at = (Bearing){at.across + pace.across, at.up + pace.up};
        ufo_kills_shock(cascade,
                        (Shock){.at = at, .reach = RAIL_REACH * (level + 1), .piercing = true});
    }
    ufo_kills_ray(cascade, UPGRADE_RAIL, GUN_PLACE, at);
}

/* A charged nova waits for a sky that is worth it. */
static bool nova_is_due(const Cascade *cascade)
{
    const Gallery *gallery = &cascade->trials->gallery;
    int victims = 0;
    for (int i = 0; i < POOL_SIZE; i++)
        victims += ufo_kills_frail(cascade, &gallery->sky.pool.discs[i], true);
    return victims > 2 && gallery->armoury.charge >= ufo_armoury_nova_kills(&gallery->armoury);
}

void ufo_weapons_follow_up(Cascade *cascade, Bearing at, bool bullseye)
{
    Trials *trials = cascade->trials;
    Armoury *armoury = &trials->gallery.armoury;
    const uint8_t *levels = armoury->levels;
    if (levels[UPGRADE_RAIL])
        fire_rail(cascade, at, levels[UPGRADE_RAIL]);
    if (levels[UPGRADE_FLAK] && bullseye)
        burst(cascade, UPGRADE_FLAK, at, FLAK_REACH * (1 + levels[UPGRADE_FLAK]));
    if (levels[UPGRADE_LIGHTNING])
        ufo_kills_shock(cascade,
                        (Shock){at, LIGHTNING_REACH, levels[UPGRADE_LIGHTNING], false, true});
    if (levels[UPGRADE_SLOW] && bullseye && !armoury->slow)
        armoury->slow = 1;
    if (nova_is_due(cascade)) {
        armoury->charge = 0;
        burst(cascade, UPGRADE_NOVA, at, WHOLE_SKY);
    }
}

static void strike(Cascade *cascade, UfoUpgrade upgrade, Bearing from, Disc *disc)
{
    ufo_kills_ray(cascade, upgrade, from, ufo_kills_place(cascade, disc));
    ufo_kills_down(cascade, disc, 0);
}

static void keep_watch(Cascade *cascade, Disc *disc)
{
    Armoury *armoury = &cascade->trials->gallery.armoury;
    if (!disc->in_use || disc->age != disc->life - GUARD_TICKS)
        return;
    if (ufo_disc_steals(disc) && armoury->bites < DOG_BITES * armoury->levels[UPGRADE_DOG]) {
        armoury->bites++;
        strike(cascade, UPGRADE_DOG, DOG_PLACE, disc);
    } else if (ufo_disc_attacking(disc, disc->age) &&
               armoury->sorties < armoury->levels[UPGRADE_DRONE]) {
        armoury->sorties++;
        strike(cascade, UPGRADE_DRONE, DRONE_PLACE, disc);
    }
}

void ufo_weapons_tick(Trials *trials)
{
    Sky *sky = &trials->gallery.sky;
    if (!ufo_armoury_taken(&trials->gallery.armoury))
        return;
    Cascade cascade = {.trials = trials};
    for (int i = 0; i < sky->effects.count; i++) {
        const UfoEffect *effect = &sky->effects.list[i];
        if (effect->kind == EFFECT_DEBRIS)
            ufo_kills_shock(&cascade, (Shock){.at = ufo_debris_place(effect),
                                              .reach = DEBRIS_REACH * (1 + effect->number / 2.0)});
    }
    for (int i = 0; i < POOL_SIZE; i++)
        keep_watch(&cascade, &sky->pool.discs[i]);
    ufo_kills_spread(&cascade);
}
