/* Each scene is one flat, dark sky with a glow along the horizon, and line drawings on dark land.
 * That leaves the saucers the brightest things in it, and a saucer costs least on one paper. */
#include "landscapes.h"

#include <string.h>

#include "props.h"

#define BAND_HEIGHT 0.031 /* of each colour of the glow, as a bearing */

/* Rolling, with a valley right of the middle. */
static double hills(double across)
{
    return fmin(fabs(across - 0.12) * 0.15 - 0.04, 0.008 + 0.012 * sine(across * 15));
}

static double dunes(double across)
{
    return 0.012 + 0.028 * sine(across * 9 + 2.2);
}

static double mesas(double across)
{
    return clamp((fabs(across) - 0.42) * 1.6, -0.03, 0.092);
}

/* Stands a prop on the far ground. */
static void stand(Pane *pane, double across, const Prop *prop)
{
    ufo_paint_prop(
        pane, (Point){ufo_pane_point(pane, (Bearing){across, 0}).x, pane->foreground - 1}, prop);
}

static void hang(Pane *pane, double across, double up, const Prop *prop)
{
    ufo_paint_prop(pane, ufo_pane_point(pane, (Bearing){across, up}), prop);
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

/* The 0-ended list has the sky's colour, and then those of the glow from the top down. In a large
 * pane, streaks of each blend it into the one above. */
static void paint_sky(Pane *pane, const Colour *colours, double stars)
{
    int count = (int)strlen((const char *)colours), width = pane->canvas.width;
    canvas_wash(&pane->canvas, 0, 0, width, pane->horizon, colours[0]);
    ufo_paint_specks(pane, 1, pane->horizon / 2, stars, GREY(11), "..'.");
    for (int i = 1; i < count; i++) {
        /* With rows to spare, the bright bands are thinner, for a saucer to cross them soon. */
        double share = (count - i - 0.5) / (count - 1.5), thinning = pane->large ? share : 1;
        int top = ufo_pane_row(pane, (count - i - 0.5) * BAND_HEIGHT * (1 + thinning) / 2);
        canvas_wash(&pane->canvas, 0, top, width, pane->horizon - top, colours[i]);
        if (pane->large && colours[i] != colours[i - 1])
            paint_dashes(pane, top - 1, width / 10, width / 6, colours[i], '=');
    }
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

/* Dotted lines that run away to one point, to give the far ground depth. */
static void paint_furrows(Pane *pane, double vanishing, Style style)
{
    for (int y = pane->horizon; y < pane->foreground - 1; y++)
        for (int line = -4; line < 4; line++) {
            double up = ufo_pane_bearing(pane, 0, y).up;
            Bearing at = {vanishing + (line + 0.5) * (0.035 - up) * 0.8, up};
            canvas_put(&pane->canvas, nearest_int(ufo_pane_point(pane, at).x), y, style,
                       line < 0 ? '/' : '\\');
        }
}

/* The herd stands close together in a small pane, and leaves no room for these. */
static void paint_litter(Pane *pane, Style style, const char *glyphs)
{
    ufo_paint_specks(pane, pane->foreground, pane->canvas.height, 4 * pane->large, style, glyphs);
}

/* Its face reddens towards the horizon. */
static void paint_sun(Pane *pane, double across)
{
    static const Colour face[] = {RGB(5, 2, 1), RGB(5, 3, 1), RGB(5, 4, 2)};
    hang(pane, across, 0.005, &ufo_sun);
    int foot = ufo_pane_row(pane, 0.005), tall = 1 + pane->large;
    for (int y = 0; y <= foot; y++)
        for (int x = 0; x < pane->canvas.width; x++)
            if (canvas_at(&pane->canvas, x, y).glyph == ':')
                canvas_wash(&pane->canvas, x, y, 1, 1, face[min_int((foot - y) / tall, 2)]);
}

static void paint_farm(Pane *pane)
{
    paint_sky(pane,
              (const Colour[]){RGB(0, 0, 1), RGB(1, 0, 1), RGB(1, 0, 1), RGB(2, 0, 1), RGB(3, 1, 1),
                               RGB(3, 1, 1), 0},
              2);
    paint_sun(pane, 0.12);
    if (pane->large)
        ufo_paint_land(pane, hills, RGB(2, 1, 2) | PAPER(GREY(2)));
    paint_ground(pane, GREY(2), RGB(0, 1, 0));
    if (pane->large)
        paint_furrows(pane, 0.12, RGB(2, 1, 0));
    paint_verge(pane, RGB(2, 1, 1), "-|--");
    stand(pane, -0.36, &ufo_farmstead);
    stand(pane, -0.56, &ufo_pine);
    stand(pane, 0.45, &ufo_pine);
    stand(pane, 0.57, &ufo_pine);
    paint_litter(pane, RGB(1, 2, 0), "\",");
}

static void paint_canyon(Pane *pane)
{
    paint_sky(pane, (const Colour[]){RGB(0, 1, 1), RGB(1, 2, 1), RGB(2, 2, 1), RGB(4, 2, 1), 0}, 0);
    ufo_paint_land(pane, mesas, RGB(2, 1, 1) | PAPER(GREY(3)));
    paint_ground(pane, GREY(3), GREY(2));
    paint_verge(pane, RGB(2, 1, 0), "_.,___.__..__");
    stand(pane, -0.55, &ufo_cactus);
    stand(pane, 0.56, &ufo_cactus);
    paint_litter(pane, RGB(2, 1, 0), ".,");
}

static void paint_coast(Pane *pane)
{
    paint_sky(pane, (const Colour[]){RGB(0, 0, 1), RGB(0, 1, 2), RGB(0, 1, 2), RGB(1, 2, 3), 0}, 0);
    paint_ground(pane, RGB(0, 0, 1), RGB(0, 0, 1));
    for (int y = pane->horizon; y < pane->foreground; y++)
        paint_dashes(pane, y, 4, 3 + 3 * (y - pane->horizon), RGB(1, 2, 3), '~');
    stand(pane, 0.46, &ufo_lantern);
    stand(pane, 0.46, &ufo_lighthouse);
    paint_litter(pane, RGB(0, 1, 3), "~");
}

/* The beams are painted from the rules' own test, so that what looks lit is lit. */
static void paint_searchlights(Pane *pane)
{
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++) {
            Bearing at = ufo_pane_bearing(pane, x, y);
            if (ufo_scene_dark(SCENE_CITY, at))
                continue;
            bool edge = ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x - 1, y)) ||
                        ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x + 1, y));
            int side = at.across < -0.08 ? '/' : at.across > 0.22 ? '\\' : '|';
            canvas_put(&pane->canvas, x, y, RGB(2, 2, 1) | PAPER(GREY(3)), edge ? side : ' ');
        }
}

static void paint_towers(Pane *pane)
{
    Canvas *canvas = &pane->canvas;
    const Style wall = RGB(1, 1, 2) | PAPER(GREY(1));
    Rng rng = rng_seeded(5);
    for (int x = -2, width = 0; x < canvas->width; x += width) {
        width = 5 + 2 * rng_int(&rng, pane->large, 1 + 3 * pane->large);
        double outskirts = 0.25 + 1.5 * fabs(ufo_pane_bearing(pane, x, 0).across);
        int top = ufo_pane_row(pane, rng_real(&rng, 0.02, 0.15) * outskirts);
        canvas_fill(canvas, x + 1, top - 1, width - 2, 1, wall & INK_MASK, '_');
        for (int y = top; y < pane->foreground; y++) {
            ufo_paint_span(pane, x, y, width, wall, "|", ' ', "|");
            for (int column = x + 2; column < x + width - 1; column += 2)
                canvas_put(canvas, column, y, RGB(3, 2, 1), rng_chance(&rng, 0.5) ? ':' : ' ');
        }
    }
}

static void paint_city(Pane *pane)
{
    paint_sky(pane,
              (const Colour[]){GREY(0), RGB(0, 0, 1), RGB(0, 0, 1), RGB(1, 0, 1), RGB(1, 0, 1),
                               RGB(2, 0, 1), 0},
              0);
    hang(pane, -0.54, 0.31, &ufo_crescent);
    paint_searchlights(pane);
    paint_ground(pane, GREY(1), GREY(2));
    paint_towers(pane);
    paint_verge(pane, GREY(7), "=");
}

static void paint_moon(Pane *pane)
{
    canvas_wash(&pane->canvas, 0, 0, pane->canvas.width, pane->horizon, GREY(0));
    ufo_paint_specks(pane, 1, pane->horizon, 2.5, GREY(9), "..'..`.");
    hang(pane, 0.49, 0.27, &ufo_earth);
    ufo_paint_land(pane, dunes, GREY(15) | PAPER(GREY(5)));
    paint_ground(pane, GREY(5), GREY(3));
    stand(pane, -0.39, &ufo_rocket);
    stand(pane, -0.14, &ufo_crater);
    stand(pane, 0.39, &ufo_crater);
    paint_litter(pane, GREY(8), ".,");
}

void ufo_paint_landscape(Pane *pane, UfoScene scene)
{
    static void (*const painters[SCENE_COUNT])(Pane *) = {paint_farm, paint_canyon, paint_coast,
                                                          paint_city, paint_moon};
    painters[scene](pane);
}
