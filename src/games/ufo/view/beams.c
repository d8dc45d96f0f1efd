#include "beams.h"

#include "../rules/armoury.h"
#include "bursts.h"
#include "cards.h"

#define RAY_TICKS 18
#define LIGHTNING_KINKS 4
#define LIGHTNING_JAG 0.03
#define RING_POINTS 160 /* for each unit of its radius */
#define RING_REACH_MAX 0.7
#define FLAME (DAY_INK | PAPER(RGB(5, 2, 0)))

/* Saves are not trusted to name an upgrade. */
static Style glow_of(const UfoEffect *effect)
{
    UfoUpgrade upgrade = (UfoUpgrade)clamp_int(effect->number, 0, UPGRADE_COUNT - 1);
    return DAY_INK | PAPER(ufo_upgrade_colour(upgrade));
}

static void draw_ray(Pane *pane, const UfoEffect *ray)
{
    int kinks = ray->number == UPGRADE_LIGHTNING ? LIGHTNING_KINKS : 1;
    Point from = ufo_pane_point(pane, ray->from);
    for (int i = 1; i <= kinks; i++) {
        double share = (double)i / kinks, jag = i == kinks ? 0 : i % 2 ? 1 : -1;
        Point to = ufo_pane_point(
            pane, (Bearing){lerp(ray->from.across, ray->at.across, share),
                            lerp(ray->from.up, ray->at.up, share) + jag * LIGHTNING_JAG});
        sketch_line(&pane->canvas, from, to, glow_of(ray));
        from = to;
    }
}

/* From the gun to a lock, so that a salvo is a fan. */
static void draw_tracer(Pane *pane, const UfoEffect *shot)
{
    Point muzzle = {(pane->canvas.width - 1) / 2.0, pane->foreground + (pane->large ? 1 : -2)};
    sketch_line(&pane->canvas, muzzle, ufo_pane_point(pane, shot->at),
                pane->large ? PROMPT_STYLE | BOLD : pane->ink | BOLD);
}

/* It spreads in a few steps to as far as its shock reached. */
static void draw_ring(Pane *pane, const UfoEffect *ring)
{
    int steps = pane->plain || !pane->large ? 1 : 3, step = ring->age * steps / RAY_TICKS + 1;
    double radius = fmin(ring->radius, RING_REACH_MAX) * step / steps;
    int points = nearest_int(radius * RING_POINTS) * (1 + pane->large);
    for (int i = 0; i < points; i++) {
        double angle = 2 * PI * i / points;
        Point at = ufo_pane_point(pane, (Bearing){ring->at.across + radius * cosine(angle),
                                                  ring->at.up + radius * sine(angle)});
        canvas_put(&pane->canvas, nearest_int(at.x), nearest_int(at.y), glow_of(ring), '*');
    }
}

static void draw_debris(Pane *pane, const UfoEffect *debris)
{
    UfoEffect stepped = *debris;
    stepped.age -= debris->age % ((3 - pane->large) * STEP_TICKS);
    Point at = ufo_pane_point(pane, ufo_debris_place(&stepped));
    int width = (4 + 2 * clamp_int(debris->number, 1, UPGRADE_LEVELS)) * (1 + pane->large);
    if (debris->age < FIREBALL_TICKS || at.y >= (pane->large ? pane->foreground : pane->horizon))
        return;
    ufo_paint_span(pane, nearest_int(at.x) - width / 2, nearest_int(at.y), width, FLAME, "(", '&',
                   ")");
    ufo_paint_sprite(pane, (Point){at.x, at.y - 1}, FLAME,
                     pane->large ? "    )(\n  )((,))(" : ")(");
}

/* A ball on its way back. */
static void draw_return(Pane *pane, const UfoEffect *ball)
{
    double share = (double)(ball->age - ball->age % STEP_TICKS + STEP_TICKS) / RAY_TICKS;
    Point from = ufo_pane_point(pane, ball->from), to = ufo_pane_point(pane, ball->at);
    to = (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
    sketch_line(&pane->canvas, from, to, pane->ink | BOLD);
    ufo_paint_sprite(pane, (Point){to.x, to.y + 1}, FLAME,
                     share < 1 ? "\n(00)\n" : " \\\\|//\n=WHAM!=\n //|\\\\");
}

/* Whether a rail or flak downed nothing but what the shot itself did. */
static bool is_fruitless(const UfoEffects *effects, const UfoEffect *beam)
{
    int bursts = 0;
    for (int i = 0; i < effects->count; i++)
        bursts += effects->list[i].kind == EFFECT_BURST && effects->list[i].age == beam->age;
    return bursts < 2 && (beam->number == UPGRADE_RAIL || beam->number == UPGRADE_FLAK);
}

/* A small pane has the bytes only for those that did some good. */
void ufo_draw_beams(Pane *pane, const UfoEffects *effects)
{
    for (const UfoEffect *effect = effects->list; effect < effects->list + effects->count;
         effect++) {
        if (effect->kind == EFFECT_DEBRIS)
            draw_debris(pane, effect);
        if (effect->age >= RAY_TICKS || (!pane->large && is_fruitless(effects, effect)))
            continue;
        if (effect->kind == EFFECT_RAY)
            draw_ray(pane, effect);
        else if (effect->kind == EFFECT_SHOT && effect->number && !pane->plain)
            draw_tracer(pane, effect);
        else if (effect->kind == EFFECT_RETURN)
            draw_return(pane, effect);
        else if (effect->kind == EFFECT_RING)
            draw_ring(pane, effect);
    }
}
