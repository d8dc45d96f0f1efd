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
static void launch(Gallery *gallery, const Referee *referee, Lag lag)
{
    settle(gallery, referee, 0);
    if (!ufo_sky_settled(&gallery->sky))
        return;
    referee->launch(gallery, lag);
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

static void follow(Gallery *gallery, const Referee *referee, int disc)
{
    if (disc >= 0)
        ufo_sight_swing(&gallery->sight, &gallery->sky, disc, referee->brisk, gallery->rng);
}

static void swing(Gallery *gallery, const Referee *referee, int right, int up, Lag lag)
{
    gallery->sight.raised = true;
    int next = ufo_sight_next(&gallery->sight, &gallery->sky, right, up, lag.ticks);
    /* A sight at rest has nothing to lose, so it looks the other way too. */
    if (next < 0 && !gallery->sight.quarry)
        next = ufo_sight_next(&gallery->sight, &gallery->sky, -right, -up, lag.ticks);
    follow(gallery, referee, next);
}

/* One trigger fires and launches, so it goes by what the player saw. Pulled twice for a launch, it
 * wastes no shell; nor does it with a sight that follows nothing, which it only raises. */
static void pull_trigger(Gallery *gallery, const Referee *referee, Gunshot shot)
{
    const Sky *sky = &gallery->sky;
    int hit = ufo_gallery_judge(gallery, shot).disc;
    bool worth_it =
        any_flying(sky, shot.lag.ticks) || (hit >= 0 && ufo_disc_is_target(&sky->pool.discs[hit]));
    if (worth_it && shot.by_sight && !gallery->sight.quarry)
        gallery->sight.raised = true;
    else if (worth_it)
        referee->fire(gallery, shot);
    else if (ufo_sky_clear(sky, shot.lag.ticks) && (shot.by_sight || !just_cleared(sky, shot.lag)))
        launch(gallery, referee, shot.lag);
}

void ufo_control_move(Gallery *gallery, const Referee *referee, const Move *move)
{
    Gunshot shot = {.by_sight = true, .lag = move->lag};
    if (move->kind == UFO_ACT || (move->kind == UFO_SHOOT && ufo_shot_of(move, &shot)))
        pull_trigger(gallery, referee, shot);
    else if (move->kind == UFO_SWING && !move->args[0] != !move->args[1])
        swing(gallery, referee, clamp_int(move->args[0], -1, 1), clamp_int(move->args[1], -1, 1),
              move->lag);
}

void ufo_control_tick(Gallery *gallery, const Referee *referee, Lag lag)
{
    ufo_sky_tick(&gallery->sky);
    if (gallery->sight.quarry)
        gallery->sight.age = min_int(gallery->sight.age + 1, FLIGHT_MAX);
    /* The lag was measured before the tick, so the frame it tells of is now one older. */
    settle(gallery, referee, lag.ticks + lag.slack + 1);
    if (ufo_gallery_sighted(gallery) && ufo_sight_idle(&gallery->sight, &gallery->sky))
        follow(gallery, referee, ufo_sight_nearest(&gallery->sight, &gallery->sky));
}

bool ufo_control_lull(const Gallery *gallery, Lag lag)
{
    return ufo_sky_settled(&gallery->sky) && !just_cleared(&gallery->sky, lag);
}
