/* Each scene is a bare sky that pales towards the horizon, over painted land. What stands on the
 * land stays low, and leaves the sky to the saucers. */
#include "landscapes.h"

#include <string.h>

#include "props.h"
#include "ttyarcade/solids.h"

#define LAMPLIGHT RGB(1, 1, 3)  /* on the night sky */
#define WINDOW_INK RGB(2, 2, 1) /* dull, so that a small saucer shows against it */

static double far_hills(double across)
{
    return 0.035 + 0.035 * sine(across * 7 + 4.2) + 0.008 * sine(across * 19);
}

static double dunes(double across)
{
    return 0.012 + 0.028 * sine(across * 9 + 2.2);
}

/* Stands a prop on the far ground. */
static void stand(Pane *pane, double across, const Prop *prop)
{
    ufo_paint_prop(
        pane, (Point){ufo_pane_point(pane, (Bearing){across, 0}).x, pane->foreground - 1}, prop);
}

/* Hangs a prop from the second row, since the first is for words. */
static void hang(Pane *pane, double across, const Prop *prop)
{
    ufo_paint_prop(
        pane, (Point){ufo_pane_point(pane, (Bearing){across, 0}).x, ufo_prop_height(pane, prop)},
        prop);
}

/* Runs of a glyph along a row, with gaps between them. Both are about so many columns long. */
static void paint_dashes(Pane *pane, int y, int run, int gap, Style style, char glyph)
{
    Rng rng = rng_seeded((uint64_t)y);
    for (int x = rng_int(&rng, -run, gap); x < pane->canvas.width;) {
        int length = rng_int(&rng, (run + 1) / 2, run * 3 / 2);
        canvas_fill(&pane->canvas, x, y, length, 1, style, glyph);
        x += length + rng_int(&rng, gap / 2 + 1, gap * 3 / 2);
    }
}

/* In a small pane, a line along it would tangle with what stands in front. */
static void paint_distance(Pane *pane, SkylineFunction *skyline, Colour colour)
{
    ufo_paint_land(pane, skyline, (pane->large ? colour_shade(colour, 2) : PLAIN) | PAPER(colour));
}

static void paint_ground(Pane *pane, Colour far, Colour near)
{
    Canvas *canvas = &pane->canvas;
    canvas_fill(canvas, 0, pane->horizon, canvas->width, canvas->height, PAPER(far), ' ');
    canvas_wash(canvas, 0, pane->foreground, canvas->width, canvas->height, near);
}

/* Repeats the glyphs along the row that props stand on. */
static void paint_verge(Pane *pane, Style style, const char *glyphs)
{
    for (int x = 0; x < pane->canvas.width; x++)
        canvas_put(&pane->canvas, x, pane->foreground - 1, style, glyphs[x % (int)strlen(glyphs)]);
}

/* Its hills are blue and its far field is ripe, so that a green saucer shows against them. */
static void paint_farm(Pane *pane)
{
    ufo_paint_sky(pane, (const Colour[]){RGB(1, 3, 5), RGB(2, 4, 5), RGB(3, 4, 5), 0});
    if (pane->large)
        ufo_paint_orb(pane, (Bearing){0.47, 0.05}, 0.1, RGB(5, 5, 4));
    paint_distance(pane, far_hills, RGB(2, 3, 4));
    paint_ground(pane, RGB(3, 4, 2), RGB(0, 2, 0));
    paint_verge(pane, RGB(1, 2, 0), pane->large ? "--+---" : ",.  . ,");
    stand(pane, -0.5, &ufo_barn);
}

static void paint_canyon(Pane *pane)
{
    ufo_paint_sky(pane, (const Colour[]){RGB(2, 3, 5), RGB(3, 4, 5), RGB(4, 4, 5), RGB(5, 4, 4),
                                         RGB(5, 4, 3), 0});
    paint_distance(pane, dunes, RGB(5, 4, 2));
    paint_ground(pane, RGB(5, 4, 2), RGB(3, 2, 1));
    stand(pane, -0.56, &ufo_cactus);
    stand(pane, 0.56, &ufo_cactus);
}

static void paint_coast(Pane *pane)
{
    ufo_paint_sky(pane, (const Colour[]){RGB(2, 2, 5), RGB(3, 3, 5), RGB(4, 3, 5), RGB(5, 3, 4),
                                         RGB(5, 3, 3), RGB(5, 4, 2), 0});
    paint_ground(pane, RGB(0, 2, 3), RGB(0, 1, 3));
    for (int y = pane->horizon; y < (pane->large ? pane->canvas.height : pane->foreground);
         y += 1 + (y >= pane->foreground))
        paint_dashes(pane, y, 3, 4 + 3 * (y - pane->horizon),
                     y < pane->foreground ? RGB(5, 4, 3) : RGB(1, 3, 5), '~');
    stand(pane, 0.5, &ufo_lighthouse);
}

/* The beams are painted from the rules' own test, so that what looks lit is lit. */
static void paint_searchlights(Pane *pane)
{
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++)
            if (!ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x, y)))
                canvas_put(&pane->canvas, x, y, PAPER(LAMPLIGHT), ' ');
}

/* Floors of windows, few of them lit in a small pane, under a flat roof. */
static void paint_tower(Pane *pane, int x, int top, int windows, Rng *rng)
{
    static const Colour walls[] = {GREY(4), RGB(0, 1, 2), GREY(6)};
    Style wall = WINDOW_INK | PAPER(walls[pane->large * windows % COUNT(walls)]);
    int width = 3 * windows + 1;
    const char *side = pane->large ? "|" : ""; /* each change of ink costs bytes */
    canvas_fill(&pane->canvas, x, top - 1, width, 1, WINDOW_INK, '_');
    if (windows == 2)
        canvas_put(&pane->canvas, x + 3, top - 1, WINDOW_INK, '|');
    for (int y = top; y < pane->foreground; y++) {
        ufo_paint_span(pane, x, y, width, wall, side, ' ', side);
        for (int i = 0; i < windows; i++)
            if (rng_chance(rng, pane->large ? 0.65 : 0.25))
                canvas_sprite(&pane->canvas, x + 1 + 3 * i, y, WINDOW_INK, "[]");
    }
}

/* They are lowest in the middle, where the saucers rise. */
static void paint_towers(Pane *pane)
{
    Rng rng = rng_seeded(5);
    for (int x = 0, count = 0; x < pane->canvas.width; count++) {
        int windows = rng_int(&rng, 2, 3) + pane->large * (count % 3);
        double outskirts = 0.3 + 1.3 * fabs(ufo_pane_bearing(pane, x, 0).across);
        paint_tower(pane, x, ufo_pane_row(pane, (count % 2 ? 0.04 : 0.14) * outskirts), windows,
                    &rng);
        x += 3 * windows + 2 + pane->large;
    }
}

static void paint_city(Pane *pane)
{
    ufo_paint_sky(pane, (const Colour[]){RGB(0, 0, 1), 0});
    paint_searchlights(pane);
    if (pane->large)
        ufo_paint_orb(pane, (Bearing){-0.52, 0.35}, 0.06, RGB(3, 3, 4));
    paint_ground(pane, LAMPLIGHT, GREY(5));
    paint_towers(pane);
    paint_verge(pane, GREY(16) | PAPER(GREY(9)), "=");
}

static void paint_moon(Pane *pane)
{
    ufo_paint_sky(pane, (const Colour[]){GREY(0), 0});
    ufo_paint_stars(pane, NIGHT_INK);
    hang(pane, 0.49, &ufo_earth);
    ufo_paint_land(pane, dunes, (pane->large ? GREY(21) : PLAIN) | PAPER(GREY(16)));
    paint_ground(pane, GREY(13), GREY(9));
    stand(pane, -0.39, &ufo_rocket);
    if (pane->large) /* in a small pane, it would tangle with the gun's company */
        stand(pane, -0.14, &ufo_crater);
    stand(pane, 0.39, &ufo_crater);
}

void ufo_paint_landscape(Pane *pane, UfoScene scene)
{
    static void (*const painters[SCENE_COUNT])(Pane *) = {paint_farm, paint_canyon, paint_coast,
                                                          paint_city, paint_moon};
    painters[scene](pane);
}
