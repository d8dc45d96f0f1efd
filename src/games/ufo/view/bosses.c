#include "bosses.h"

#include "../rules/tricks.h"
#include "portraits.h"
#include "saucer.h"

#define FLINCH_TICKS 6

static void draw_halves(Pane *pane, UfoBoss boss, Footprint place, int parting, Style all)
{
    const UfoPortrait *portrait = &ufo_portraits[boss];
    ufo_paint_mirrored(pane, place.left + place.width / 2, place.row - portrait->waist[pane->large],
                       &portrait->half, parting, all);
}

/* A drawing does not grow with the window, so an arm holds any port that stands clear of it, as
 * all but hatches and spurs always do. */
static void draw_arms(Pane *pane, const DiscPool *pool, Footprint place)
{
    bool clear = place.width > PORTRAIT_WIDTH * (1 + pane->large) + PORTRAIT_WIDTH / 4;
    Point middle = {place.left + place.width / 2.0, place.row};
    for (const Disc *port = pool->discs; port < pool->discs + POOL_SIZE; port++)
        if (port->role == ROLE_PORT && port->trick > TRICK_LASSO && ufo_disc_flying(port, 0) &&
            (clear || (port->trick != TRICK_HATCH && port->trick != TRICK_SPUR)))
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

/* One breaks out for each of its last hits. */
static void draw_fires(Pane *pane, const Disc *ship, Footprint place)
{
    static const int columns[] = {3, -9, 11, -4, 7, -12};
    int middle = place.left + place.width / 2;
    for (int i = ship->armour; i < COUNT(columns); i++)
        ufo_paint_sprite(pane, (Point){middle + columns[i] * (1 + pane->large), place.row - i % 2},
                         DAY_INK | PAPER(DANGER_ORANGE), " )\n(,(");
}

void ufo_draw_boss(Pane *pane, const Sky *sky, const Disc *ship)
{
    if (ship->trick == TRICK_MASK && ufo_pool_find(&sky->pool, ROLE_PORT))
        return; /* it has become its masks */
    Footprint place = ufo_pane_footprint(pane, ufo_disc_silhouette(ship, ship->age));
    draw_ropes(pane, &sky->pool, place);
    bool dark = sky->scene == SCENE_CITY && ufo_sky_visibility(sky, ship, 0) != SEEN_WHOLE;
    bool hurt = pane->large && !pane->plain &&
                ufo_effects_recent(&sky->effects, EFFECT_WOUND, 0, FLINCH_TICKS);
    draw_arms(pane, &sky->pool, place);
    draw_halves(pane, ship->boss, place, 0,
                hurt   ? NIGHT_INK | PAPER(RGB(4, 0, 0))
                : dark ? RGB(3, 4, 5)
                       : 0);
    draw_fires(pane, ship, place);
}

void ufo_draw_boss_halves(Pane *pane, UfoBoss boss, Footprint place, int parting)
{
    draw_halves(pane, boss, place, parting, 0);
}
