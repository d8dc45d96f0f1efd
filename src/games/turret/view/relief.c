#include "relief.h"

#include "ttyarcade/maths.h"
#include "ttyarcade/rng.h"
#include "ttyarcade/view.h"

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
    if (look->snow && 3 * (row + (row > 1 && relief_scatter(x / 2, peak.top) < 500)) < rows + 1)
        return shaded ? colour_mix(look->snow, look->shade, 0.4) : look->snow;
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
