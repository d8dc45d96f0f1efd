#include "barrel.h"

#include <string.h>

#include "ttyarcade/maths.h"

#define STEEP 1.5 /* columns to a row */
#define TUBE_STEEP 2.1
#define SLANT 0.4

static Style body_of(Bar bar, bool at_mouth)
{
    Style ink = at_mouth ? bar.muzzle : bar.grain;
    return ink & PAPER_MASK ? ink : ink | PAPER(bar.metal);
}

static void draw_steep(Canvas *canvas, int x, int y, int lean, int rise, Bar bar)
{
    static const char *const rungs[2][3] = {{"\\\\", "||", "//"}, {"\\#\\", "|#|", "/#/"}};
    int way = rise < 0 ? -1 : 1, rows = way * rise;
    bool tube = bar.bore > 1 || bar.metal;
    for (int row = 0; row <= rows; row++)
        canvas_sprite(canvas, x + lean * row - (tube || lean < 0), y - way * row,
                      body_of(bar, row == rows), rungs[tube][1 + lean * way]);
}

/* Every row has the same glyphs, which climb through their cells and overlap the next row's, so
 * that the line is even and all of a piece. */
static void draw_shallow(Canvas *canvas, int x, int y, int reach, int rise, Bar bar)
{
    enum { SHORTEST = 2, LONGEST = 5 }; /* columns to a row */
    static const char *const strips[2][LONGEST - SHORTEST + 1] = {
        {",#\"", ",=#\"", ".,==\"\"", "_.===\"\""},
        {",##\"", ".=##*\"", "_,=###*\"", "_.=####*\"\""}};
    int east = reach < 0 ? -1 : 1, way = rise < 0 ? -1 : 1, length = east * reach;
    int run = clamp_int(nearest_int(length / (way * rise + 0.5)), SHORTEST, LONGEST);
    const char *strip = strips[bar.bore > 1 || bar.metal][run - SHORTEST];
    int width = (int)strlen(strip), rows = way * rise;
    int mouth = min_int(length, rows * run + run / 2);
    for (int row = 0; row <= rows; row++)
        for (int i = 0; i < width; i++) {
            int out = row * run - width / 2 + i;
            bool fringe = bar.metal && (i == 0 || i == width - 1);
            if (out >= 0 && out <= mouth)
                canvas_put(canvas, x + east * out, y - way * row,
                           fringe ? bar.metal | BOLD
                                  : body_of(bar, out >= mouth - 1 && row == rows),
                           strip[way > 0 ? i : width - 1 - i]);
        }
}

static void draw_level(Canvas *canvas, int x, int y, int reach, Bar bar)
{
    canvas_fill(canvas, min_int(x, x + reach), y, max_int(reach, -reach) + 1, 1,
                body_of(bar, false), '=');
    canvas_put(canvas, x + reach, y, body_of(bar, true), reach < 0 ? '[' : ']');
}

static void draw_steep_tube(Canvas *canvas, Point breech, Point mouth, Bar bar)
{
    int y = nearest_int(breech.y), rows = nearest_int(fabs(mouth.y - breech.y));
    int way = mouth.y < breech.y ? -1 : 1, width = 2 * bar.bore + 2;
    double lean = (mouth.x - breech.x) / max_int(rows, 1);
    int wall = fabs(lean) < SLANT ? '|' : lean * way < 0 ? '/' : '\\';
    for (int row = 0; row <= rows; row++) {
        int left = nearest_int(breech.x + lean * row) - bar.bore;
        Style style = body_of(bar, row == rows);
        canvas_fill(canvas, left, y + way * row, width, 1, style, row == rows ? '=' : ' ');
        canvas_put(canvas, left, y + way * row, style, wall);
        canvas_put(canvas, left + width - 1, y + way * row, style, wall);
    }
}

/* Both walls follow one stroke, so that they have the same glyphs. */
static void draw_shallow_tube(Canvas *canvas, Point breech, Point mouth, Bar bar)
{
    Point from = {breech.x, breech.y - bar.bore / 2.0};
    Point to = {round(mouth.x), mouth.y - bar.bore / 2.0};
    for (Stroke s = stroke_begin(canvas, from, to); stroke_next(&s);) {
        bool end = s.x == (int)to.x;
        for (int i = 0; i <= bar.bore; i++)
            canvas_put(canvas, s.x, s.y + i, body_of(bar, end),
                       end                     ? '#'
                       : i > 0 && i < bar.bore ? ' '
                                               : s.glyph);
    }
}

void barrel_draw_tube(Canvas *canvas, Point breech, Point mouth, Bar bar)
{
    if (fabs(mouth.x - breech.x) < TUBE_STEEP * fabs(mouth.y - breech.y))
        draw_steep_tube(canvas, breech, mouth, bar);
    else
        draw_shallow_tube(canvas, breech, mouth, bar);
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
