#include "relief.h"

#include <stdlib.h>

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/view.h"

#define STEEP 0.7 /* rows to a column */

int relief_scatter(int x, int y)
{
    Rng rng = rng_seeded((uint64_t)y * FIELD_WIDTH_MAX + (uint64_t)x);
    return rng_int(&rng, 0, 999);
}

/* A table of rock, wide enough for guns, over a fluted face that spreads to its foot. */
static void draw_mesa(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    int rows = peak.bottom - peak.top + 1, table = (rows + 1) / 2;
    int rim = peak.half_width - (rows - table) - 1;
    for (int row = 0; row < rows; row++) {
        int down = row - table, back = max_int(table / 2 - row, 0);
        int half = down >= 0 ? rim + down + 1 : rim - back * (back + 1);
        for (int out = -half; out <= half; out++) {
            int x = peak.x + out, y = peak.top + row, luck = relief_scatter(x, peak.top);
            /* The table is round, so its middle comes a row nearer. */
            int lip = 3 * abs(out) < 2 * rim && rows - table > 1 ? 0 : -1;
            char glyph = abs(out) == half && peak.hatched ? "/\\"[out > 0]
                         : down == lip                    ? '_'
                                                          : ' ';
            if (peak.hatched && down > lip && glyph == ' ' && luck < (out > 0 ? 450 : 200))
                glyph = '|';
            canvas_put(canvas, x, y,
                       down > lip ? look->hatch | PAPER(look->shade)
                                  : look->shade | PAPER(look->lit),
                       glyph);
            if (!row && abs(out) < half)
                canvas_put(canvas, x, y - 1, look->line, '_');
        }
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
                       peak.hatched && shaded && (x + y) % 2 ? '\\' : ' ');
        }
        canvas_put(canvas, x, back, look->line,
                   peak.hatched && fabs(slope) > STEEP ? "\\/"[slope > 0]
                                                       : "_.-'"[(int)(4 * (rise - (int)rise))]);
    }
}

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    if (look->mesa)
        draw_mesa(canvas, peak, look);
    else
        draw_down(canvas, peak, look);
}
