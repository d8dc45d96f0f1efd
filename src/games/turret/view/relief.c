#include "relief.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/view.h"

#define LEDGES 450 /* in a thousand rows of a crag */
#define STEEP 0.7  /* rows to a column */

int relief_scatter(int x, int y)
{
    Rng rng = rng_seeded((uint64_t)y * FIELD_WIDTH_MAX + (uint64_t)x);
    return rng_int(&rng, 0, 999);
}

/* How many columns a crag has spread to one side by the end of a row, counted from the top. */
static int spread(Peak peak, int row, int side)
{
    int out = 0;
    for (int above = 0; above <= row; above++)
        out += 1 + (above && relief_scatter(peak.x + side, above) < LEDGES);
    return out;
}

/* Snow on the top, and a ridge that wanders down between the lit face and the shaded one. */
static void draw_crag(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    int rows = peak.bottom - peak.top + 1, ridge = peak.x + 1;
    for (int row = 0; row < rows; row++) {
        int y = peak.top + row;
        int west = peak.x + 1 - spread(peak, row - 1, 0), east = peak.x + spread(peak, row - 1, 1);
        ridge += row < 2 ? 0 : relief_scatter(peak.x, row / 2) < 650 ? 1 : -1;
        for (int x = west; x <= east; x++) {
            bool snow = look->top && 3 * (row + (relief_scatter(x, row) < 400)) < rows + 2;
            Colour paper = x >= ridge ? look->shade : look->lit;
            canvas_put(canvas, x, y, (snow ? look->top : look->hatch) | PAPER(paper),
                       !peak.hatched                 ? ' '
                       : snow                        ? '^'
                       : x >= ridge && (x + row) % 2 ? '\\'
                                                     : ' ');
        }
        for (int side = 0; side < 2; side++)
            for (int from = spread(peak, row - 1, side), out = from; out < spread(peak, row, side);
                 out++)
                canvas_put(canvas, side ? peak.x + 1 + out : peak.x - out, y,
                           look->top && 3 * row < rows ? look->top : look->line,
                           out == from ? "/\\"[side] : '_');
    }
}

/* In rows, at a column. */
static double rise_at(Peak peak, double x)
{
    double out = fmin(fabs(x - peak.x) / (peak.half_width + 1), 1), inside = 1 - out * out;
    return (peak.bottom - peak.top + 0.6) * inside * sqrt(inside);
}

/* One line for its back, at whatever height in each cell, over a crescent of hatching. */
static void draw_down(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    for (int x = peak.x - peak.half_width; x <= peak.x + peak.half_width; x++) {
        double rise = rise_at(peak, x), slope = rise_at(peak, x + 0.5) - rise_at(peak, x - 0.5);
        double out = (double)(x - peak.x) / peak.half_width;
        int back = peak.bottom - (int)rise;
        int foot =
            peak.bottom + (int)((round((peak.bottom - peak.top) / 6.0) + 0.6) * (1 - out * out));
        for (int y = back + 1; y <= foot; y++) {
            double depth = (y - back) / (rise + 1);
            bool shaded = out > 0.1 + 0.35 * depth;
            canvas_put(canvas, x, y,
                       shaded ? look->hatch | PAPER(look->shade) : look->line | PAPER(look->lit),
                       !peak.hatched                                           ? ' '
                       : shaded && (x + y) % 2                                 ? '\\'
                       : out < 0 && relief_scatter(x, y) < 300 * (0.8 - depth) ? '.'
                                                                               : ' ');
        }
        canvas_put(canvas, x, back, look->line,
                   fabs(slope) > STEEP ? "\\/"[slope > 0] : "_.-'"[(int)(4 * (rise - (int)rise))]);
    }
}

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    if (!look->craggy) {
        draw_down(canvas, peak, look);
        return;
    }
    /* A crag is no wider than it is steep, so lesser ones fill out the hill. */
    int rows = peak.bottom - peak.top + 1;
    for (int side = -1; peak.hatched && side <= 1; side += 2) {
        int lesser = rows * (5 + side) / 8;
        Peak spur = {peak.x + side * max_int(peak.half_width - lesser - 2, lesser),
                     peak.bottom + 1 - lesser, peak.bottom, lesser, true};
        draw_crag(canvas, spur, look);
    }
    draw_crag(canvas, peak, look);
}
