#include "barrel.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define RUN_MAX 13 /* columns to a row; anything flatter is drawn level */

/* Level or upright. */
static void draw_square(Canvas *canvas, int x, int y, int across, int down, Bar bar)
{
    int width = across ? 1 : bar.bore + 2, height = across ? (bar.bore + 1) / 2 : 1;
    int length = max_int(across + down, -across - down), way = across + down < 0 ? -1 : 1;
    for (int i = 0; i <= length; i++)
        canvas_fill(canvas, x + (across ? way * i : 0) - width / 2,
                    y + (across ? 0 : way * i) - height / 2, width, height,
                    bar.grain | PAPER(length - i < (across ? 2 * height : 1) ? bar.tip : bar.metal),
                    across ? '=' : '|');
}

/* Every row is like the last, and whole. Glyphs that sit low and high ease the steps. */
static void draw_slanted(Canvas *canvas, int x, int y, double across, double down, Bar bar)
{
    static const char *const tapers[][2] = {{"", ""}, {".", "'"}, {"_", "\""}, {"__", "\"\""}};
    double slope = fabs(across / down), run = slope < 0.7 ? 0.5 : round(slope);
    int east = across < 0 ? -1 : 1, fall = down < 0 ? -1 : 1;
    const char *const *taper = tapers[min_int((int)run / 2, COUNT(tapers) - 1)];
    int edge = (int)strlen(*taper);
    int core = run < 2 ? bar.bore + 2 : (bar.bore + 1) / 2 * (int)run + 2 - bar.bore % 2;
    int rows = nearest_int(fabs(down)), end = nearest_int(rows * run) + core - core / 2;
    if (run > 3) /* a whole last row would be far too long */
        end = clamp_int(nearest_int(fabs(across)) + 1, end - core + 4, end);
    for (int row = 0; row <= rows; row++)
        for (int i = -edge; i < core + edge; i++) {
            int column = nearest_int(row * run) + i - core / 2, out = i < 0 ? -i : i - core + 1;
            bool low = (i < 0) == (fall < 0);
            char glyph = run < 2    ? "/\\"[east == fall]
                         : out <= 0 ? '='
                         : low      ? taper[0][edge - out]
                                    : taper[1][out - 1];
            bool tip = run < 3 ? row == rows : column >= end - bar.bore - 1;
            Colour metal = tip ? bar.tip : bar.metal;
            if (column >= -bar.bore / 2 && column < end && (row || out <= 0))
                canvas_put(canvas, x + east * column, y + fall * row,
                           out <= 0 ? bar.grain | PAPER(metal) : metal | BOLD, glyph);
        }
}

void barrel_draw(Canvas *canvas, Point breech, Point mouth, Bar bar)
{
    double across = mouth.x - breech.x, down = mouth.y - breech.y;
    int x = nearest_int(breech.x), y = nearest_int(breech.y);
    if (fabs(across) >= RUN_MAX * fabs(down))
        draw_square(canvas, x, y, nearest_int(across), 0, bar);
    else if (fabs(across) < 0.3 * fabs(down))
        draw_square(canvas, x, y, 0, nearest_int(down), bar);
    else
        draw_slanted(canvas, x, y, across, down, bar);
}
