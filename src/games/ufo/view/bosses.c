#include "bosses.h"

#include <stdlib.h>

#include "../rules/tricks.h"
#include "portraits.h"
#include "saucer.h"

#define FLINCH_TICKS 6
#define RAY_FOOT (-0.15) /* as a bearing */
#define RAY_STRIDE 0.03  /* that a ray takes towards the gun */
#define STRIDE_TICKS 24
#define RAY_STYLE (RGB(5, 5, 4) | PAPER(DANGER_ORANGE) | BOLD)
#define ARM_STYLE (RGB(5, 4, 1) | PAPER(RGB(0, 0, 1)))

void ufo_draw_boss_halves(Pane *pane, UfoBoss boss, Footprint place, int parting, Style all)
{
    const UfoPortrait *portrait = &ufo_portraits[boss];
    ufo_paint_mirrored(pane, place.left + place.width / 2, place.row - portrait->waist[pane->large],
                       &portrait->half, parting, all);
}

/* A drawing does not grow with the window, so an arm holds any port that stands clear of it, as
 * all but hatches, spurs and cannons always do. */
static void draw_arms(Pane *pane, const DiscPool *pool, Footprint place)
{
    bool clear = place.width > PORTRAIT_WIDTH * (1 + pane->large) + PORTRAIT_WIDTH / 4;
    Point middle = {place.left + place.width / 2.0, place.row};
    for (const Disc *port = pool->discs; port < pool->discs + POOL_SIZE; port++)
        if (port->role == ROLE_PORT && port->trick > TRICK_LASSO && port->trick != TRICK_CLAW &&
            ufo_disc_flying(port, 0) &&
            (clear ||
             (port->trick != TRICK_HATCH && port->trick != TRICK_SPUR && port->trick != TRICK_RAY)))
            sketch_line(&pane->canvas, middle,
                        ufo_pane_point(pane, ufo_disc_silhouette(port, port->age).at), pane->ink);
}

/* Each rope flies out to its knot, and then hauls it in. */
static void draw_ropes(Pane *pane, const DiscPool *pool, Footprint place)
{
    Point middle = {place.left + place.width / 2.0, place.row + 2};
    for (const Disc *port = pool->discs; port < pool->discs + POOL_SIZE; port++) {
        if (port->role != ROLE_PORT || port->trick != TRICK_LASSO || port->age < -ROPE_TICKS)
            continue;
        Footprint knot = ufo_pane_footprint(pane, ufo_disc_silhouette(port, port->age));
        double out = fmin(1 + (double)port->age / ROPE_TICKS, 1);
        sketch_line(&pane->canvas, middle,
                    (Point){lerp(middle.x, knot.left + knot.width / 2.0, out),
                            lerp(middle.y, knot.row, out)},
                    pane->ink | BOLD);
    }
}

void ufo_draw_claw(Pane *pane, Footprint place, bool open)
{
    ufo_paint_prop(pane,
                   (Point){place.left + (place.width - 1) / 2.0, place.row + 1 + 2 * pane->large},
                   &ufo_claws[open]);
}

/* A claw that is a weak point is drawn as one. Any other is shut. */
static void draw_claws(Pane *pane, const DiscPool *pool, Silhouette ship)
{
    Point middle = ufo_pane_point(pane, ship.at);
    for (int side = -1; side <= 1; side += 2) {
        Silhouette seen = ship;
        seen.at.across += side * CLAW_PLACE.across * ship.radius;
        seen.at.up += CLAW_PLACE.up * ship.radius;
        bool idle = true;
        for (const Disc *port = pool->discs; port < pool->discs + POOL_SIZE; port++)
            idle &=
                port->role != ROLE_PORT || port->trick != TRICK_CLAW || port->origin.x * side < 0;
        Footprint claw = ufo_pane_footprint(pane, seen);
        int wrist = claw.row + 1 + 2 * pane->large, x = claw.left + claw.width / 2;
        canvas_fill(&pane->canvas, min_int(x, (int)middle.x), wrist + 1, abs(x - (int)middle.x) + 1,
                    1, ARM_STYLE, '=');
        if (idle)
            ufo_draw_claw(pane, claw, false);
    }
}

/* Each burns its way along the ground, and reaches the gun as its cannon's time runs out. */
static void draw_rays(Pane *pane, const DiscPool *pool)
{
    for (const Disc *port = pool->discs; port < pool->discs + POOL_SIZE; port++) {
        if (port->role != ROLE_PORT || port->trick != TRICK_RAY)
            continue;
        int strides = max_int(port->life - port->age, 0) / STRIDE_TICKS;
        Footprint from = ufo_pane_footprint(pane, ufo_disc_silhouette(port, port->age));
        Point foot = ufo_pane_point(
            pane, (Bearing){copysign(RAY_STRIDE * (strides + 1), port->origin.x), RAY_FOOT});
        double top = from.left + (from.width - 1) / 2.0,
               slope = (foot.x - top) / (foot.y - from.row);
        int half = 1 + pane->large + (int)(fabs(slope) / 2);
        for (int y = from.row + 1; y <= foot.y; y++)
            canvas_fill(&pane->canvas, nearest_int(top + slope * (y - from.row)) - half, y,
                        2 * half + 1, 1, RAY_STYLE,
                        fabs(slope) < 0.5 ? '|'
                        : slope < 0       ? '/'
                                          : '\\');
        ufo_paint_sprite(pane, foot, RAY_STYLE,
                         pane->large ? " ( ) ( ) ( )\n(,(,(***),),)" : " ) ( )\n(,***,)");
    }
}

void ufo_draw_boss_fires(Pane *pane, int hits_left, Footprint place)
{
    static const int columns[] = {3, -9, 11, -4, 7, -12};
    int middle = place.left + place.width / 2;
    for (int i = hits_left; i < COUNT(columns); i++)
        ufo_paint_sprite(pane, (Point){middle + columns[i] * (1 + pane->large), place.row - i % 2},
                         DAY_INK | PAPER(DANGER_ORANGE), " )\n(,(");
}

void ufo_draw_boss(Pane *pane, const Sky *sky, const Disc *ship)
{
    if (ship->boss == BOSS_PHANTOM && ufo_pool_find(&sky->pool, ROLE_PORT))
        return; /* it has become its masks */
    Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(ship, ship->age));
    draw_ropes(pane, &sky->pool, place);
    bool dark = sky->scene == SCENE_CITY && ufo_sky_visibility(sky, ship, 0) != SEEN_WHOLE;
    bool hurt = pane->large && !pane->plain &&
                ufo_effects_recent(&sky->effects, EFFECT_WOUND, 0, FLINCH_TICKS);
    draw_arms(pane, &sky->pool, place);
    draw_rays(pane, &sky->pool);
    if (ship->boss == BOSS_SCORPION)
        draw_claws(pane, &sky->pool, ufo_disc_silhouette(ship, ship->age));
    ufo_draw_boss_halves(pane, ship->boss, place, 0,
                         hurt   ? NIGHT_INK | PAPER(RGB(4, 0, 0))
                         : dark ? RGB(3, 4, 5)
                                : 0);
    ufo_draw_boss_fires(pane, ship->armour, place);
}
