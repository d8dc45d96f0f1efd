#include "landscapes.h"

#include "props.h"

#define GROUND_EDGE (-0.04) /* where things stand that are far off */

/* From 0 to 1 and back in straight lines, once for each unit. */
static double zigzag(double x)
{
    return 2 * fabs(x - floor(x) - 0.5);
}

/* Two ranges, with a valley right of the middle. */
static double mountains(double across)
{
    double range = fmin(fabs(across - 0.17) * 1.9, 1);
    return range * (0.03 + 0.075 * zigzag(across * 2.7 + 0.3) + 0.022 * zigzag(across * 8.3));
}

static double hills(double across)
{
    return 0.008 + 0.022 * sine(across * 6 + 3.7) + 0.006 * sine(across * 17);
}

static double mesas(double across)
{
    return clamp(0.2 * zigzag(across * 1.7 + 0.45) - 0.07, 0, 0.055) + 0.01;
}

static double headland(double across)
{
    return fmin((fabs(across - 0.03) - 0.38) * 0.5, 0.06 + 0.008 * sine(across * 40));
}

static void stand(Pane *pane, double across, double up, const PaintedProp *prop)
{
    ufo_paint_coloured(pane, ufo_pane_point(pane, (Bearing){across, up}), prop);
}

static void paint_sky(Pane *pane, const Colour *colours, double stars)
{
    ufo_paint_bands(pane, 0, pane->horizon - 1, colours);
    ufo_paint_specks(pane, 0, pane->horizon * 2 / 5, stars, GREY(14), "..'.");
}

static void paint_ground(Pane *pane, const Colour *colours)
{
    int count = 0, rows = pane->canvas.height - pane->horizon;
    while (colours[count])
        count++;
    for (int i = 0; i < count; i++) {
        int y = pane->horizon + rows * i * (i + 1) / (count * (count + 1));
        canvas_fill(&pane->canvas, 0, y, pane->canvas.width, rows, PAPER(colours[i]), ' ');
    }
}

/* Dotted lines that run away to one point, to give the ground depth. */
static void paint_furrows(Pane *pane, Style style)
{
    for (int y = pane->horizon + 1 + pane->large; y < pane->canvas.height; y++)
        for (int line = -9; line <= 9; line++) {
            double up = ufo_pane_bearing(pane, 0, y).up;
            Point at = ufo_pane_point(pane, (Bearing){(line + 0.5) * (0.04 - up) * 0.75, up});
            canvas_put(&pane->canvas, nearest_int(at.x), y, style, line < 0 ? ',' : '.');
        }
}

static void paint_farm(Pane *pane)
{
    paint_sky(pane,
              (const Colour[]){RGB(0, 0, 1), RGB(0, 0, 2), RGB(1, 0, 2), RGB(2, 1, 2), RGB(4, 2, 2),
                               RGB(5, 3, 2), 0},
              2);
    ufo_paint_oval(pane, (Bearing){0.17, 0.005}, 0.115, 0.11, RGB(5, 3, 0) | PAPER(RGB(5, 4, 1)));
    ufo_paint_land(pane, mountains, RGB(3, 1, 3) | PAPER(RGB(1, 0, 1)));
    if (pane->large)
        ufo_paint_land(pane, hills, GREY(7) | PAPER(GREY(2)));
    paint_ground(pane, (const Colour[]){RGB(1, 1, 0), RGB(0, 1, 0), RGB(0, 2, 0), 0});
    paint_furrows(pane, RGB(1, 2, 0));
    for (int x = 0; x < pane->canvas.width; x++)
        canvas_put(&pane->canvas, x, ufo_pane_row(pane, GROUND_EDGE), RGB(3, 2, 1),
                   x % 4 ? '-' : '+');
    stand(pane, -0.33, GROUND_EDGE, &ufo_barn);
    ufo_paint_prop(pane, (Bearing){-0.215, GROUND_EDGE}, GREY(18) | PAPER(GREY(9)), ufo_silo);
    static const double trees[] = {-0.57, -0.49, 0.48, 0.56};
    for (int i = 0; i < COUNT(trees); i++)
        stand(pane, trees[i], GROUND_EDGE + 0.025 * (i % 2), &ufo_tree);
}

static void paint_canyon(Pane *pane)
{
    paint_sky(pane,
              (const Colour[]){RGB(0, 1, 2), RGB(0, 1, 3), RGB(1, 2, 3), RGB(2, 2, 3), RGB(3, 2, 3),
                               RGB(4, 3, 2), 0},
              0);
    ufo_paint_land(pane, mesas, RGB(3, 2, 2) | PAPER(RGB(2, 1, 1)));
    paint_ground(pane, (const Colour[]){RGB(4, 3, 2), RGB(3, 2, 1), RGB(3, 2, 1), 0});
    ufo_paint_specks(pane, pane->horizon + 1, pane->canvas.height, 2, RGB(2, 1, 0), ".,_.");
    static const double cacti[] = {-0.57, 0.56};
    for (int i = 0; i < COUNT(cacti); i++)
        stand(pane, cacti[i], GROUND_EDGE, &ufo_cactus);
}

static void paint_coast(Pane *pane)
{
    const double moon = -0.2;
    paint_sky(pane,
              (const Colour[]){GREY(2), RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 1, 2), RGB(1, 2, 3), 0},
              2);
    ufo_paint_prop(pane, (Bearing){moon, 0.33}, RGB(5, 5, 3) | BOLD, ufo_crescent);
    ufo_paint_land(pane, headland, GREY(9) | PAPER(GREY(4)));
    paint_ground(pane, (const Colour[]){RGB(0, 1, 2), RGB(0, 0, 2), RGB(0, 0, 1), 0});
    canvas_fill(&pane->canvas, 0, pane->horizon, pane->canvas.width, 1, RGB(1, 2, 3), '-');
    Rng rng = rng_seeded(1);
    for (int y = pane->horizon; y < pane->canvas.height; y++) {
        int nearness = 1 + 4 * (y - pane->horizon) / (pane->canvas.height - pane->horizon);
        for (int x = rng_int(&rng, 0, 12); x < pane->canvas.width;
             x += rng_int(&rng, 9, 16 + 4 * nearness))
            canvas_fill(&pane->canvas, x, y, nearness, 1, RGB(1, 2, 4), '~');
        int glint = nearest_int(pane->columns * rng_real(&rng, 0.03, 0.14));
        int middle = nearest_int(ufo_pane_point(pane, (Bearing){moon, 0}).x) + rng_int(&rng, -2, 2);
        canvas_fill(&pane->canvas, middle - glint / 2, y, nearness < 3 ? glint : 0, 1, RGB(4, 4, 3),
                    '~');
    }
    stand(pane, 0.55, 0.065, &ufo_lighthouse);
}

/* The beams are painted from the rules' own test, so that what looks lit is lit. */
static void paint_searchlights(Pane *pane)
{
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++) {
            if (ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x, y)))
                continue;
            bool edge = ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x - 1, y)) ||
                        ufo_scene_dark(SCENE_CITY, ufo_pane_bearing(pane, x + 1, y));
            int glow = 4 + 6 * y / pane->horizon;
            canvas_put(&pane->canvas, x, y, (Style)GREY(glow + 5) | PAPER(GREY(glow - edge)),
                       edge ? ':' : ' ');
        }
}

static void paint_towers(Pane *pane, Rng *rng, double tallest, Colour wall, double lit)
{
    Canvas *canvas = &pane->canvas;
    for (int x = -2, width = 0; x < canvas->width; x += width + rng_int(rng, 0, 2)) {
        width = 5 + 2 * rng_int(rng, 0, 1 + 2 * pane->large);
        double outskirts = 0.5 + fabs(ufo_pane_bearing(pane, x, 0).across);
        int top = ufo_pane_row(pane, rng_real(rng, 0.25, 1) * tallest * outskirts);
        int rows = pane->horizon - top + 1;
        canvas_fill(canvas, x + 1, top - 1, width - 2, 1, GREY(9), '_');
        canvas_fill(canvas, x, top, width, rows, GREY(7) | PAPER(wall), '|');
        canvas_fill(canvas, x + 1, top, width - 2, rows, PAPER(wall), ' ');
        for (int y = top; y < top + rows; y++)
            for (int column = x + 2; column < x + width - 1; column += 2)
                canvas_put(canvas, column, y, RGB(4, 3, 1), rng_chance(rng, lit) ? ':' : ' ');
    }
}

static void paint_city(Pane *pane)
{
    Canvas *canvas = &pane->canvas;
    paint_sky(pane, (const Colour[]){RGB(0, 0, 0), GREY(0), RGB(0, 0, 1), RGB(1, 0, 1), 0}, 0);
    ufo_paint_prop(pane, (Bearing){-0.53, 0.33}, RGB(4, 4, 3), ufo_crescent);
    paint_searchlights(pane);
    paint_ground(pane, (const Colour[]){GREY(2), GREY(3), GREY(4), 0});
    Rng rng = rng_seeded(5);
    if (pane->large)
        paint_towers(pane, &rng, 0.17, GREY(1), 0.15);
    paint_towers(pane, &rng, 0.12, GREY(3), 0.6);
    int kerb = ufo_pane_row(pane, -0.075), line = ufo_pane_row(pane, -0.175);
    canvas_fill(canvas, 0, kerb, canvas->width, 1, GREY(10), '=');
    for (int x = 0; x < canvas->width; x += 10)
        canvas_fill(canvas, x, line, 5, 1, RGB(3, 3, 2), '-');
    for (int i = -2; i <= 2; i++) {
        int x = nearest_int(ufo_pane_point(pane, (Bearing){0.3 * i, 0}).x), tall = 1 + pane->large;
        canvas_fill(canvas, x, kerb - tall + 1, 1, tall, GREY(14), '|');
        canvas_put(canvas, x, kerb - tall, RGB(5, 5, 3), '*');
    }
}

static void paint_earth(Pane *pane)
{
    const Bearing centre = {0.42, 0.3};
    const Colour sea = RGB(0, 1, 3);
    ufo_paint_oval(pane, centre, 0.11, 0.105, RGB(2, 3, 5) | PAPER(sea));
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++) {
            Cell *cell = canvas_cell(&pane->canvas, x, y);
            if (style_paper(cell->style) != sea)
                continue;
            Bearing at = ufo_pane_bearing(pane, x, y);
            bool land = sine(at.across * 48 + 2 * sine(at.up * 37)) + sine(at.up * 52 + 1) > 0.5;
            bool night = bearing_gap(at, (Bearing){centre.across - 0.06, centre.up + 0.02}) > 0.135;
            if (land && cell->glyph == ' ')
                canvas_put(&pane->canvas, x, y, RGB(1, 3, 1) | PAPER(RGB(0, 2, 1)), ':');
            if (night)
                canvas_wash(&pane->canvas, x, y, 1, 1, RGB(0, 0, 1));
        }
}

static void paint_moon(Pane *pane)
{
    static const Bearing craters[] = {{-0.32, -0.185}, {0.02, -0.1}, {0.32, -0.17}, {0.58, -0.085}};
    paint_sky(pane, (const Colour[]){RGB(0, 0, 0), 0}, 0);
    ufo_paint_specks(pane, 0, pane->horizon, 3.5, GREY(11), "..'..+.");
    paint_earth(pane);
    ufo_paint_land(pane, mountains, GREY(10) | PAPER(GREY(3)));
    if (pane->large)
        ufo_paint_land(pane, hills, GREY(11) | PAPER(GREY(5)));
    paint_ground(pane, (const Colour[]){GREY(6), GREY(7), GREY(8), 0});
    ufo_paint_specks(pane, pane->horizon, pane->canvas.height, 2, GREY(13), ".,.");
    for (int i = 0; i < COUNT(craters); i++)
        ufo_paint_prop(pane, craters[i], GREY(14), ufo_crater);
    stand(pane, -0.3, GROUND_EDGE, &ufo_rocket);
}

void ufo_paint_landscape(Pane *pane, UfoScene scene)
{
    static void (*const painters[SCENE_COUNT])(Pane *) = {paint_farm, paint_canyon, paint_coast,
                                                          paint_city, paint_moon};
    painters[scene](pane);
}
