/* Every sky is deep above and glows only at the skyline, so that discs and bursts are brightest. */
#include "range.h"

#include "prop.h"
#include "saucer.h"
#include "ttyarcade/solids.h"

#define SNOWLINE 0.12
#define SWING_TICKS 10 /* for each pose of a trap's arm */

typedef struct {
    int round; /* the first that has it */
    Colour sky[7], stars, curtain;
    Colour orb;
    Bearing orb_at;
    double orb_radius;
    Colour peaks, face, snow, ground, lit;
} Hour;

// clang-format off
static const Hour hours[] = {
    {1, {RGB(0, 0, 1), RGB(0, 1, 2), RGB(0, 2, 3), RGB(2, 3, 3), RGB(4, 4, 3), RGB(5, 4, 2)}, 0, 0,
     RGB(5, 5, 3), {0, 0.02}, 0.1, GREY(4), RGB(1, 1, 2), RGB(5, 4, 3), RGB(0, 1, 0), RGB(1, 2, 0)},
    {3, {RGB(0, 0, 1), RGB(1, 0, 2), RGB(2, 0, 2), RGB(4, 1, 2), RGB(5, 2, 1), RGB(5, 3, 1)}, 0, 0,
     RGB(5, 4, 1), {0, -0.01}, 0.1, GREY(2), GREY(5), RGB(5, 2, 2), GREY(4), RGB(1, 0, 1)},
    {6, {GREY(1), RGB(0, 0, 1), RGB(0, 0, 1), RGB(1, 0, 2), RGB(2, 0, 2), RGB(4, 1, 2)}, GREY(9), 0,
     RGB(5, 2, 1), {0, -0.04}, 0.1, GREY(1), GREY(4), RGB(3, 1, 3), GREY(3), GREY(6)},
    {9, {GREY(0), GREY(1), RGB(0, 0, 1), RGB(0, 0, 2), RGB(0, 1, 3)}, GREY(11), 0,
     RGB(4, 4, 5), {0, 0.02}, 0.1, GREY(2), GREY(5), RGB(2, 3, 4), RGB(0, 0, 1), RGB(0, 1, 2)},
    {13, {GREY(0), GREY(1), GREY(1), GREY(2), RGB(0, 1, 1), RGB(0, 2, 2)}, GREY(11), RGB(0, 1, 1),
     0, {0, 0}, 0, GREY(0), GREY(4), RGB(1, 3, 3), GREY(4), RGB(0, 1, 1)},
    {18, {GREY(0), GREY(0), GREY(1), RGB(1, 0, 0), RGB(2, 0, 0)}, GREY(9), 0,
     RGB(4, 1, 0), {0, 0.02}, 0.13, GREY(0), GREY(3), RGB(4, 1, 0), GREY(3), RGB(1, 0, 0)},
    {25, {GREY(0), GREY(1), RGB(0, 0, 1), RGB(1, 1, 2), RGB(3, 2, 3), RGB(5, 4, 4)}, GREY(9),
     RGB(1, 0, 2), RGB(5, 5, 5), {0, -0.04}, 0.1, GREY(3), GREY(6), RGB(4, 4, 5), GREY(5), RGB(1, 1, 2)}};

/* Loaded, half way and flung, for a trap on the left. */
static const char *const arms[][3] = {
    {"(=)-.  ",
     "   Y   \n"
     "   |   ",
     "     /'\n"
     "    /  "},
    {"(===)=.    ",
     "    \\_/    \n"
     "     H     \n"
     "     H     ",
     "        /_/\n"
     "       //  \n"
     "      //   "}};
static const char *const bases[] = {"/_(o)_\\", " /-(O)-\\\n/_|_|_|_\\"};
// clang-format on

int ufo_range_hour(int round)
{
    int hour = 1;
    while (hour < COUNT(hours) && hours[hour].round <= round)
        hour++;
    return hour;
}

static double flank(Bearing top, double across)
{
    return top.up - 1.12 * fabs(across - top.across);
}

/* The peaks leave a pass in the middle for the sun. */
static Bearing peak_over(double across)
{
    static const Bearing tops[] = {{-0.52, 0.2}, {-0.33, 0.11}, {0.38, 0.15}, {0.58, 0.18}};
    Bearing top = tops[0];
    for (int i = 1; i < COUNT(tops); i++)
        if (flank(tops[i], across) > flank(top, across))
            top = tops[i];
    return top;
}

static double peaks(double across)
{
    return flank(peak_over(across), across);
}

/* An aurora: a ribbon that winds across the sky, with rays that stand on it. */
static void paint_curtain(Pane *pane, Colour colour)
{
    for (int x = 0; x < pane->canvas.width; x++) {
        double across = ufo_pane_bearing(pane, x, 0).across;
        double hem = 0.26 + 0.05 * sine(7 * across + 1) + 0.09 * across;
        int foot = ufo_pane_row(pane, hem),
            top = ufo_pane_row(pane, hem + 0.09 + 0.02 * sine(17 * across));
        for (int y = top; y <= foot; y++)
            canvas_put(&pane->canvas, x, y, colour | (2 * y > top + foot ? PAPER(colour) : 0),
                       2 * y > top + foot ? ' ' : ':');
    }
}

/* The side of each peak that faces the pass catches the light, and the tops are under snow. */
static void paint_faces(Pane *pane, const Hour *light)
{
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++) {
            Bearing at = ufo_pane_bearing(pane, x, y), top = peak_over(at.across);
            Cell *cell = canvas_cell(&pane->canvas, x, y);
            if (style_paper(cell->style) != light->peaks || at.up > peaks(at.across) + NOTCH)
                continue;
            bool faces = fabs(at.across) < fabs(top.across) + 0.25 * (at.up - top.up);
            if (faces)
                cell->style = light->snow | PAPER(light->face);
            if (cell->glyph == ' ' && top.up > SNOWLINE && at.up > SNOWLINE)
                cell->glyph = faces ? '#' : ':';
        }
}

/* Light from the pass widens towards the gun, and gives the ground its depth. */
static void paint_ground(Pane *pane, const Hour *light)
{
    Canvas *canvas = &pane->canvas;
    for (int y = pane->horizon; y < canvas->height; y++) {
        double near = ufo_pane_bearing(pane, 0, y).up / RANGE_BOTTOM;
        int half = nearest_int(lerp(0.1, 0.62, near) * pane->columns);
        canvas_fill(canvas, 0, y, canvas->width, 1,
                    colour_lit(light->lit, 1.3) | PAPER(light->ground),
                    y == pane->horizon ? '-' : ' ');
        canvas_wash(canvas, canvas->width / 2 - half, y, 2 * half, 1, light->lit);
    }
}

void ufo_paint_range(Pane *pane, int hour)
{
    const Hour *light = &hours[hour - 1];
    ufo_paint_sky(pane, light->sky);
    if (light->stars)
        ufo_paint_stars(pane, light->stars);
    if (light->curtain)
        paint_curtain(pane, light->curtain);
    if (light->orb)
        ufo_paint_orb(pane, light->orb_at, light->orb_radius, light->orb);
    ufo_paint_land(pane, peaks, light->snow | PAPER(light->peaks));
    paint_faces(pane, light);
    paint_ground(pane, light);
}

/* Ticks since the trap last threw a disc that is still up, or FLIGHT_MAX. */
static int since_throw(const Sky *sky, Vec3 trap)
{
    int least = FLIGHT_MAX;
    for (const Disc *disc = sky->pool.discs; disc < sky->pool.discs + POOL_SIZE; disc++)
        if (ufo_disc_flying(disc, 0) && fabs(disc->origin.x - trap.x) < 1)
            least = min_int(least, disc->age);
    return least;
}

void ufo_draw_traps(Pane *pane, const Sky *sky, int round)
{
    for (int i = 0; i < 2 * CLASSIC_TRAPS; i++) {
        bool lit = i < CLASSIC_TRAPS;
        Vec3 trap = ufo_classic_trap(round + !lit, i % CLASSIC_TRAPS);
        int beat = since_throw(sky, trap) / SWING_TICKS,
            pose = beat < 4 ? 2 : beat < 6 && pane->large;
        Colour paint = lit ? ufo_saucer_paints[ufo_classic_colour(round)] : GREY(12);
        Point foot = {ufo_pane_point(pane, (Bearing){trap.x / TRAP_DEPTH, 0}).x,
                      pane->canvas.height - 1};
        ufo_paint_facing(pane, foot,
                         lit ? NIGHT_INK | PAPER(colour_shade(paint, 2)) : paint | PAPER(GREY(3)),
                         bases[pane->large], false);
        foot.y -= 1 + pane->large;
        ufo_paint_facing(pane, foot, (pose ? NIGHT_INK : paint) | BOLD, arms[pane->large][pose],
                         trap.x > 0);
    }
}
