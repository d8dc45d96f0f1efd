#include "control.h"

#define AFTERSHOT_TICKS 15 /* a click so soon after the last disc went was meant for it */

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
    if (gallery->sight.raised)
        ufo_sight_rest(&gallery->sight, SIGHT_HOME);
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
    int ticks = lag.ticks + AFTERSHOT_TICKS;
    return ufo_effects_recent(&sky->effects, EFFECT_BURST, 0, ticks) ||
           ufo_effects_recent(&sky->effects, EFFECT_LOST, 0, ticks);
}

static void swing(Gallery *gallery, int right, int up, Lag lag)
{
    int disc = ufo_sight_next(&gallery->sight, &gallery->sky, right, up, lag.ticks);
    gallery->sight.raised = true;
    if (disc >= 0)
        ufo_sight_swing(&gallery->sight, &gallery->sky, disc, &gallery->rng);
}

/* One trigger fires and launches, so it goes by what the player saw. Pulled twice for a launch, it
 * wastes no shell; nor does it with a sight that follows nothing, which it sends after a disc. */
static void pull_trigger(Gallery *gallery, const Referee *referee, Gunshot shot)
{
    const Sky *sky = &gallery->sky;
    int hit = ufo_gallery_judge(gallery, shot).disc;
    bool worth_it =
        any_flying(sky, shot.lag.ticks) || (hit >= 0 && ufo_disc_is_target(&sky->pool.discs[hit]));
    if (worth_it && shot.by_sight && !gallery->sight.quarry)
        swing(gallery, 0, 0, shot.lag);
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
        swing(gallery, clamp_int(move->args[0], -1, 1), clamp_int(move->args[1], -1, 1), move->lag);
}

void ufo_control_tick(Gallery *gallery, const Referee *referee, Lag lag)
{
    ufo_sky_tick(&gallery->sky);
    if (gallery->sight.quarry)
        gallery->sight.age = min_int(gallery->sight.age + 1, FLIGHT_MAX);
    /* The lag was measured before the tick, so the frame it tells of is now one older. */
    settle(gallery, referee, lag.ticks + lag.slack + 1);
}
