#include "control.h"

#define AFTERSHOT_TICKS 12 /* a click so soon after the last disc went was meant for it */

/* Ends the flights that were over that many ticks ago, so that no shot can still hit them. */
static void settle(Gallery *gallery, const Referee *referee, int ago)
{
    Disc *discs = gallery->sky.pool.discs;
    for (Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (disc->in_use && disc->age - ago >= disc->life)
            referee->expire(gallery, disc);
}

/* Whoever asks for more discs has given up on those that are gone. */
static void launch(Gallery *gallery, const Referee *referee)
{
    settle(gallery, referee, 0);
    if (!ufo_sky_settled(&gallery->sky))
        return;
    referee->launch(gallery);
}

static bool any_flying(const Sky *sky, int ago)
{
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (ufo_disc_flying(disc, ago) && disc->role != ROLE_FRIEND)
            return true;
    return false;
}

static bool just_cleared(const Sky *sky, Lag lag)
{
    static const UfoEffectKind endings[] = {EFFECT_BURST, EFFECT_LOST, EFFECT_STRUCK, EFFECT_TAKEN,
                                            EFFECT_PICKUP};
    for (int i = 0; i < COUNT(endings); i++)
        if (ufo_effects_recent(&sky->effects, endings[i], 0, lag.ticks + AFTERSHOT_TICKS))
            return true;
    return false;
}

static void advise(Sky *sky, UfoEffectKind kind, int number)
{
    if (!ufo_effects_recent(&sky->effects, kind, 0, EFFECT_TICKS / 4))
        ufo_effects_add(&sky->effects, (UfoEffect){.kind = kind, .number = number});
}

/* A letter is no mistake if it has only just gone, nor while the letters were put away. */
static void type_letter(Gallery *gallery, const Referee *referee, int letter, Lag lag)
{
    Sky *sky = &gallery->sky;
    bool shown = ufo_gallery_lettered(gallery);
    gallery->clicks = 0;
    if (!shown)
        return;
    bool valid = letter >= 1 && letter <= LETTER_COUNT;
    int wearer = valid ? ufo_letter_wearer(sky, letter) : -1;
    if (wearer >= 0) {
        if (!gallery->jam)
            ufo_lock_on(sky, &sky->pool.discs[wearer]);
    } else if (!any_flying(sky, lag.ticks)) {
        return;
    } else if (!valid) {
        advise(sky, EFFECT_NO_LOCK, 0);
    } else if (gallery->rack.idle[letter - 1] >= LETTER_REST + lag.ticks + lag.slack) {
        advise(sky, EFFECT_TYPO, letter);
        referee->fumble(gallery);
    }
}

/* A lock costs no shot if its disc had gone, or falls to an earlier shot of the salvo. */
static void fire_salvo(Gallery *gallery, const Referee *referee, Lag lag)
{
    for (int next; (next = ufo_lock_after(&gallery->sky, 0)) >= 0;) {
        Disc *disc = &gallery->sky.pool.discs[next];
        Gunshot shot = {.lock = next + 1, .lag = lag};
        disc->lock = 0;
        if (ufo_disc_flying(disc, lag.ticks) || ufo_gallery_judge(gallery, shot).disc >= 0)
            referee->fire(gallery, shot);
    }
}

/* One key fires and launches, so it goes by what the player saw. With no lock it wastes no shell.
 */
static void act(Gallery *gallery, const Referee *referee, Lag lag)
{
    if (ufo_lock_count(&gallery->sky))
        fire_salvo(gallery, referee, lag);
    else if (ufo_sky_clear(&gallery->sky, lag.ticks))
        launch(gallery, referee);
    else
        type_letter(gallery, referee, 0, lag);
}

static void click(Gallery *gallery, const Referee *referee, Gunshot shot)
{
    const Sky *sky = &gallery->sky;
    int hit = ufo_gallery_judge(gallery, shot).disc;
    if (any_flying(sky, shot.lag.ticks) || (hit >= 0 && ufo_disc_is_target(&sky->pool.discs[hit])))
        referee->fire(gallery, shot);
    else if (ufo_sky_clear(sky, shot.lag.ticks) && !just_cleared(sky, shot.lag))
        launch(gallery, referee);
}

void ufo_control_move(Gallery *gallery, const Referee *referee, const Move *move)
{
    Gunshot shot;
    if (move->kind == UFO_ACT)
        act(gallery, referee, move->lag);
    else if (move->kind == UFO_SHOOT && ufo_shot_of(move, &shot))
        click(gallery, referee, shot);
    else if (move->kind == UFO_LOCK)
        type_letter(gallery, referee, move->args[0], move->lag);
    else if (move->kind == UFO_UNLOCK)
        ufo_locks_drop(&gallery->sky);
}

void ufo_control_tick(Gallery *gallery, const Referee *referee, Lag lag)
{
    gallery->jam -= gallery->jam > 0;
    ufo_sky_tick(&gallery->sky);
    /* The lag was measured before the tick, so the frame it tells of is now one older. */
    settle(gallery, referee, lag.ticks + lag.slack + 1);
    ufo_rack_tick(&gallery->rack, &gallery->sky, gallery->rng);
}

bool ufo_control_lull(const Gallery *gallery, Lag lag)
{
    return ufo_sky_settled(&gallery->sky) && !just_cleared(&gallery->sky, lag);
}
