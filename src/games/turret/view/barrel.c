#include "barrel.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define STEEL GREY(23)
#define BRASS RGB(5, 4, 0)
#define RUN_MAX 7.5 /* columns to a row; anything flatter is drawn level */

/* Level or upright. */
static void draw_square(Canvas *canvas, int x, int y, int across, int down, int bore)
{
    int width = across ? 1 : bore + 1, height = across ? (bore + 1) / 2 : 1;
    int length = max_int(across + down, -across - down), way = across + down < 0 ? -1 : 1;
    for (int i = 0; i <= length; i++)
        canvas_fill(canvas, x + (across ? way * i : 0) - width / 2,
                    y + (across ? 0 : way * i) - height / 2, width, height,
                    GREY(8) | PAPER(length - i < (across ? 2 * height : 1) ? BRASS : STEEL),
                    across ? '=' : '|');
}

/* Every row is like the last, and tapers in glyphs that sit low and high in their cells.
 * Paper turns a thin one into a staircase, so it has none unless it would be lost. */
static void draw_slanted(Canvas *canvas, int x, int y, double across, double down, int bore)
{
    static const char *const tapers[][2] = {
        {"", ""}, {".:", ":'"}, {"_.=", "=\"'"}, {"__.=", "=\"\"'"}};
    double slope = fabs(across / down), run = slope < 0.7 ? 0.5 : round(slope);
    int east = across < 0 ? -1 : 1, fall = down < 0 ? -1 : 1;
    const char *const *taper = tapers[(int)run / 2];
    int edge = (int)strlen(*taper), core = run < 2 ? bore + 2 : (bore + 1) * (int)run / 2;
    double length = sqrt(across * across / 4 + down * down), step = sqrt(run * run / 4 + 1);
    for (int row = 0; row * step < length + 0.4; row++)
        for (int i = -edge; i < core + edge; i++) {
            int column = nearest_int(row * run) + i - core / 2, out = i < 0 ? -i : i - core + 1;
            double far = run < 2 ? row * step : (column * run / 4 + row) / step;
            bool low = (i < 0) == (fall < 0);
            char glyph = run < 2    ? "/\\"[east == fall]
                         : out <= 0 ? '#'
                         : low      ? taper[0][edge - out]
                                    : taper[1][out - 1];
            bool muzzle = far > length - 0.8 - bore / 4.0;
            Colour behind = style_paper(canvas_at(canvas, x + east * column, y + fall * row).style);
            bool solid = out <= 0 && (bore > 2 || colour_contrast(behind, STEEL) < 5);
            if (far >= 0 && far < length + 0.4)
                canvas_put(canvas, x + east * column, y + fall * row,
                           (muzzle ? BRASS : STEEL) | BOLD |
                               PAPER(!solid   ? 0
                                     : muzzle ? RGB(2, 1, 0)
                                              : GREY(9)),
                           glyph);
        }
}

void barrel_draw(Canvas *canvas, Point breech, Point mouth, int bore)
{
    double across = mouth.x - breech.x, down = mouth.y - breech.y;
    int x = nearest_int(breech.x), y = nearest_int(breech.y);
    if (fabs(across) >= RUN_MAX * fabs(down))
        draw_square(canvas, x, y, nearest_int(across), 0, bore);
    else if (fabs(across) < 0.3 * fabs(down))
        draw_square(canvas, x, y, 0, nearest_int(down), bore);
    else
        draw_slanted(canvas, x, y, across, down, bore);
}
