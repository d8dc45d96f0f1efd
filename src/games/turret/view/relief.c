#include "relief.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/view.h"

#define SMALL_ROWS 7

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
        return row + 1 + nearest_int(spare * (0.6 * sqrt(down) + 0.4 * down * down * down));
    double ledge = relief_scatter(peak.x + side, row) / 1000.0 - 0.5;
    down += row ? 0.9 * ledge / rows : 0;
    return row + 1 + nearest_int(spare * down * sqrt(down));
}

static void draw_outline(Canvas *canvas, Peak peak, bool craggy, int row, Style ink)
{
    for (int side = 0; side < 2; side++) {
        int from = spread(peak, craggy, row - 1, side), to = spread(peak, craggy, row, side);
        for (int out = from; out < to; out++)
            canvas_put(canvas, side ? peak.x + 1 + out : peak.x - out, peak.top + row, ink,
                       out == from && (craggy || row) ? "/\\"[side] : '_');
    }
}

void relief_draw(Canvas *canvas, Peak peak, const ReliefLook *look)
{
    int rows = peak.bottom - peak.top + 1, ridge = peak.x + 1;
    for (int row = 0; row < rows; row++) {
        int y = peak.top + row;
        int west = peak.x + 1 - spread(peak, look->craggy, row - 1, 0);
        int east = peak.x + spread(peak, look->craggy, row - 1, 1);
        bool capped = 3 * row < rows;
        int last_ridge = ridge;
        ridge += row < 2 ? 0 : relief_scatter(peak.x, row / 2) < 550 ? 1 : -1;
        int shade_from = look->craggy ? ridge : (peak.x + east + 1) / 2 - row / 2;
        for (int x = west; x <= east; x++) {
            bool shaded = x >= shade_from;
            /* The hatching, which is unlike any road's mark, thins toward the foot, so that the
             * hill grows out of the ground. */
            bool hatched = shaded && (3 * row < 2 * rows || (rows > SMALL_ROWS && (x + y) % 2));
            Style paper = PAPER(shaded ? look->shade : look->lit);
            canvas_put(canvas, x, y, look->hatch | paper, hatched ? '`' : ' ');
        }
        if (look->craggy && row && 3 * row < 2 * rows + 1)
            canvas_put(canvas, ridge, y, look->line, ridge >= last_ridge ? '\\' : '/');
        draw_outline(canvas, peak, look->craggy, row, capped ? look->cap : look->line);
    }
}
