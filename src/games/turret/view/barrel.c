#include "barrel.h"

#include "ttyarcade/maths.h"

#define STEEP 1.5 /* columns to a row */
#define SLANT 0.4

static void draw_steep(Canvas *canvas, int x, int y, int lean, int rise, Bar bar)
{
    int way = rise < 0 ? -1 : 1;
    char wall = "\\|/"[1 + lean * way];
    for (int row = 0; row <= way * rise; row++) {
        int left = x + lean * row - bar.bore, line = y - way * row;
        Style style = row == way * rise ? bar.muzzle : bar.grain | PAPER(bar.metal);
        canvas_fill(canvas, left, line, 2 * bar.bore + 1, 1, style, row == way * rise ? '#' : wall);
        canvas_put(canvas, left, line, style, wall);
        canvas_put(canvas, left + 2 * bar.bore, line, style, wall);
    }
}

/* Each row overlaps the last, so that the barrel is all of a piece. */
static void draw_shallow(Canvas *canvas, int x, int y, int reach, int rise, Bar bar)
{
    int east = reach < 0 ? -1 : 1, way = rise < 0 ? -1 : 1, length = east * reach,
        rows = way * rise;
    int run = max_int(nearest_int(length / (rows + 0.6)), 2), width = bar.bore * run + 2;
    int last = rows * run - width / 2 + 1; /* where the last row starts */
    int mouth = min_int(last + width, max_int(length + 1, last + 4));
    for (int row = bar.bore == 1; row <= rows; row++) { /* a thin one's first row is in the dome */
        int start = row * run - width / 2 + 1;
        for (int i = row == 1 && bar.bore == 1 ? 0 : max_int(start, 0);
             i < min_int(start + width, mouth); i++) {
            bool tip = i >= mouth - 1 - bar.bore && (row == rows || bar.bore > 1);
            canvas_put(canvas, x + east * i, y - way * row,
                       tip ? bar.muzzle : bar.grain | PAPER(bar.metal),
                       tip       ? '#'
                       : run > 2 ? '='
                                 : "\\/"[east == way]);
        }
    }
}

static void draw_level(Canvas *canvas, int x, int y, int reach, Bar bar)
{
    int left = min_int(x, x + reach), top = y - bar.bore / 2;
    canvas_fill(canvas, left, top, max_int(reach, -reach) + 1, bar.bore,
                bar.grain | PAPER(bar.metal), '=');
    canvas_fill(canvas, x + reach - (reach < 0), top, 2, bar.bore, bar.muzzle, '#');
}

void barrel_draw(Canvas *canvas, Point breech, Point mouth, Bar bar)
{
    double across = mouth.x - breech.x, up = breech.y - mouth.y;
    int x = nearest_int(breech.x), y = nearest_int(breech.y);
    int reach = nearest_int(across), rise = nearest_int(up);
    if (!rise)
        draw_level(canvas, x, y, reach, bar);
    else if (fabs(across) < STEEP * fabs(up))
        draw_steep(canvas, x, y,
                   fabs(across) < SLANT * fabs(up) ? 0
                   : across < 0                    ? -1
                                                   : 1,
                   rise, bar);
    else
        draw_shallow(canvas, x, y, reach, rise, bar);
}
