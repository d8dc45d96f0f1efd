#include "relief.h"

#include <stdlib.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/view.h"

#define TALL_ROWS 6

int relief_scatter(int x, int y)
{
    Rng rng = rng_seeded((uint64_t)y * FIELD_WIDTH_MAX + (uint64_t)x);
    return rng_int(&rng, 0, 999);
}

/* How many columns the outline has spread to one side by the end of a row, counted from the top. It
 * gains at least one in each. */
static int spread(Peak peak, bool craggy, int row, int side)
{
    int rows = peak.bottom - peak.top + 1, spare = max_int(peak.half_width - rows, 0);
    double down = (row + 1.0) / rows;
    if (row < 0)
        return 0;
    if (!craggy)
        return row + 1 +
               nearest_int(spare * (0.8 * sqrt(down * (2 - down)) + 0.2 * down * down * down));
    double ledge = relief_scatter(peak.x + side, row) / 1000.0 - 0.5;
    down += row ? 0.9 * ledge / rows : 0;
    return row + 1 + nearest_int(spare * down * (0.6 + 0.4 * down));
}

static Colour face_colour(Peak peak, const ReliefLook *look, int x, int row, bool shaded)
{
    int rows = peak.bottom - peak.top + 1;
    /* The edge of the top is ragged on a crag, and sags toward the eye on a round hill. */
    int edge = look->craggy
                   ? row > 1 && relief_scatter(x / 2, peak.top) < 500
                   : 3 * abs(x - peak.x) / max_int(peak.half_width, 1) - (rows > TALL_ROWS);
    if (look->top && 3 * (row + edge) < rows + 1)
        return shaded ? colour_mix(look->top, look->shade, 0.5) : look->top;
    return shaded ? look->shade : look->lit;
}

static void draw_outline(Canvas *canvas, Peak peak, const ReliefLook *look, int row)
{
    for (int side = 0; side < 2; side++) {
        int from = spread(peak, look->craggy, row - 1, side);
        for (int out = from; out < spread(peak, look->craggy, row, side); out++)
            canvas_put(canvas, side ? peak.x + 1 + out : peak.x - out, peak.top + row, look->line,
                       out == from && (look->craggy || row) ? "/\\"[side] : '_');
    }
}

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    int rows = peak.bottom - peak.top + 1, ridge = peak.x + 1;
    for (int row = 0; row < rows; row++) {
        int west = peak.x + 1 - spread(peak, look->craggy, row - 1, 0);
        int east = peak.x + spread(peak, look->craggy, row - 1, 1);
        ridge += row < 2 ? 0 : relief_scatter(peak.x, row / 2) < 650 ? 1 : -1;
        /* On a round hill the shade is a crescent. */
        int shade_from = look->craggy ? ridge : east + 1 - (east - peak.x) * (row + 2) / (rows + 4);
        for (int x = west; x <= east; x++)
            canvas_put(canvas, x, peak.top + row,
                       PAPER(face_colour(peak, look, x, row, x >= shade_from)), ' ');
        draw_outline(canvas, peak, look, row);
    }
}

void relief_draw_foot(Canvas *canvas, Peak peak, const ReliefLook *look, int rows)
{
    int shade_from = peak.x;
    while (shade_from < peak.x + peak.half_width &&
           style_paper(canvas_at(canvas, shade_from, peak.bottom).style) != look->shade)
        shade_from++;
    for (int row = 1; row <= rows; row++) {
        double out = row / (rows + 0.6);
        int half = nearest_int((peak.half_width - 2) * sqrt(1 - out * out));
        for (int x = peak.x + 1 - half; x <= peak.x + half; x++)
            canvas_put(canvas, x, peak.bottom + row,
                       PAPER(x >= shade_from - row * row ? look->shade : look->lit), ' ');
    }
}
