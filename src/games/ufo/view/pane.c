#include "pane.h"

#include <string.h>

#include "../rules/sky.h"

#define LARGE_COLUMNS 124
#define LARGE_ROWS 34

Pane ufo_pane(Canvas canvas, bool plain)
{
    Pane pane = {.canvas = canvas,
                 .columns = canvas.width / (2 * RANGE_SIDE),
                 .rows = canvas.height / (RANGE_TOP - RANGE_BOTTOM),
                 .large = canvas.width >= LARGE_COLUMNS && canvas.height >= LARGE_ROWS,
                 .plain = plain};
    pane.horizon = ufo_pane_row(&pane, 0) + 1;
    return pane;
}

Point ufo_pane_point(const Pane *pane, Bearing at)
{
    return (Point){(at.across + RANGE_SIDE) * pane->columns - 0.5,
                   (RANGE_TOP - at.up) * pane->rows - 0.5};
}

Bearing ufo_pane_bearing(const Pane *pane, double x, double y)
{
    return (Bearing){(x + 0.5) / pane->columns - RANGE_SIDE, RANGE_TOP - (y + 0.5) / pane->rows};
}

int ufo_pane_row(const Pane *pane, double up)
{
    return nearest_int(ufo_pane_point(pane, (Bearing){0, up}).y);
}

/* The middle is rounded to a cell, by up to half a row, and a shot's spread makes up for that. */
Footprint ufo_pane_footprint(const Pane *pane, Silhouette seen)
{
    Point middle = ufo_pane_point(pane, seen.at);
    int width = max_int(nearest_int(2 * seen.radius * pane->columns), NARROWEST);
    double spare = fmin(2 * SHOT_SPREAD * pane->rows - 0.5, 0.5);
    return (Footprint){nearest_int(middle.x - (width - 1) / 2.0), width, nearest_int(middle.y),
                       (int)(seen.above * pane->rows + spare),
                       (int)(seen.below * pane->rows + spare)};
}

static void fill_sprite_row(Canvas *canvas, int x, int y, const char *row, int length, Style style)
{
    static const char level[] = " _.,-'`\"";
    int first = min_int((int)strspn(row, level), length), last = length - 1;
    while (last > first && strchr(level, row[last]))
        last--;
    canvas_fill(canvas, x + first, y, last - first + 1, 1, style, ' ');
}

/* The top left cell of a sprite that stands on that point. */
static Point sprite_corner(Point foot, const char *rows)
{
    int width = 0, height = 0;
    for (const char *row = rows;; row++) {
        size_t length = strcspn(row, "\n");
        width = max_int(width, (int)length);
        height++;
        row += length;
        if (!*row)
            break;
    }
    return (Point){nearest_int(foot.x - (width - 1) / 2.0), nearest_int(foot.y) - height + 1};
}

void ufo_paint_sprite(Pane *pane, Point foot, Style style, const char *rows)
{
    Point corner = sprite_corner(foot, rows);
    int x = (int)corner.x, y = (int)corner.y;
    for (const char *row = rows; *row; y++) {
        int length = (int)strcspn(row, "\n");
        fill_sprite_row(&pane->canvas, x, y, row, length, style);
        row += length + (row[length] == '\n');
    }
    canvas_sprite(&pane->canvas, x, (int)corner.y, style & ~(Style)PAPER_MASK, rows);
}

void ufo_paint_coloured(Pane *pane, Point foot, const PaintedProp *prop)
{
    static const Style paints['z' + 1] = {
        ['a'] = GREY(2) | PAPER(RGB(1, 3, 4)),      ['b'] = RGB(3, 2, 1) | PAPER(RGB(1, 0, 0)),
        ['c'] = RGB(1, 0, 0) | PAPER(RGB(5, 5, 4)), ['g'] = RGB(1, 3, 1) | PAPER(RGB(0, 2, 0)),
        ['k'] = GREY(6) | PAPER(GREY(2)),           ['p'] = RGB(2, 0, 0) | PAPER(RGB(5, 3, 3)),
        ['r'] = RGB(5, 4, 4) | PAPER(RGB(3, 0, 0)), ['w'] = GREY(2) | PAPER(GREY(20)),
        ['y'] = GREY(2) | PAPER(RGB(4, 3, 0))};
    const char *lines = pane->large ? prop->lines.large : prop->lines.small;
    ufo_paint_sprite(pane, foot, GREY(22), lines);
    Point corner = sprite_corner(foot, lines);
    int x = (int)corner.x, y = (int)corner.y;
    for (const char *at = pane->large ? prop->paint.large : prop->paint.small; *at; at++) {
        Cell *cell = canvas_cell(&pane->canvas, x++, y);
        if (*at == '\n') {
            x = (int)corner.x;
            y++;
        } else if (cell && *at != ' ') {
            cell->style = paints[(int)*at];
        }
    }
}

void ufo_paint_prop(Pane *pane, Bearing foot, Style style, Prop prop)
{
    ufo_paint_sprite(pane, ufo_pane_point(pane, foot), style,
                     pane->large ? prop.large : prop.small);
}

/* An edge high in its cell is drawn on the land's paper, and a low one on the sky's. */
void ufo_paint_column(Pane *pane, int x, double top, double slope, int bottom, Style style)
{
    int y = nearest_int(top), quarter = clamp_int((int)((top + 0.5 - y) * 4), 0, 3);
    if (y > bottom)
        return;
    bool steep = fabs(slope) > 0.55, solid = quarter < 2 || steep;
    int glyph = steep ? (slope < 0 ? '/' : '\\') : "\"-._"[quarter];
    canvas_fill(&pane->canvas, x, y + 1, 1, bottom - y, style, ' ');
    canvas_put(&pane->canvas, x, y, solid ? style : style_paper(style), glyph);
}

void ufo_paint_land(Pane *pane, SkylineFunction *skyline, Style style)
{
    for (int x = 0; x < pane->canvas.width; x++) {
        double tops[3];
        for (int i = 0; i < COUNT(tops); i++) {
            double across = ufo_pane_bearing(pane, x + (i - 1) / 2.0, 0).across;
            tops[i] = ufo_pane_point(pane, (Bearing){across, skyline(across)}).y;
        }
        ufo_paint_column(pane, x, tops[1], tops[2] - tops[0], pane->horizon - 1, style);
    }
}

int ufo_paint_oval(Pane *pane, Bearing centre, double across, double up, Style style)
{
    Point middle = ufo_pane_point(pane, centre);
    int rows = max_int(nearest_int(2 * up * pane->rows), 1);
    int top = nearest_int(middle.y - (rows - 1) / 2.0), x = nearest_int(middle.x);
    for (int i = 0; i < rows; i++) {
        double height = (2 * i + 1.0) / rows - 1;
        int half = nearest_int(across * pane->columns * sqrt(1 - height * height) - 0.5);
        bool first = i == 0 && rows > 2, last = i == rows - 1 && rows > 2;
        const char *ends = first                ? ".."
                           : last               ? "''"
                           : fabs(height) < 0.2 ? "()"
                           : height < 0         ? "/\\"
                                                : "\\/";
        canvas_fill(&pane->canvas, x - half, top + i, 2 * half + 1, 1, style,
                    first  ? '"'
                    : last ? '_'
                           : ' ');
        canvas_put(&pane->canvas, x - half, top + i, style, ends[0]);
        canvas_put(&pane->canvas, x + half, top + i, style, ends[1]);
    }
    return top + rows - 1;
}

void ufo_paint_bands(Pane *pane, int top, int bottom, const Colour *colours)
{
    int count = (int)strlen((const char *)colours);
    for (int x = 0; x < pane->canvas.width; x++) {
        double across = ufo_pane_bearing(pane, x, 0).across;
        for (int i = 0; i < count; i++) {
            /* Bands grow thinner towards the bottom, as a sky's do. */
            double share = 1 - (double)i / count, wave = sine(across * (4 + i) + 2.4 * i);
            double edge =
                lerp(bottom + 1, top, share * (0.6 + 0.4 * share)) + wave * pane->rows / 70;
            int y = i ? nearest_int(edge) : top;
            canvas_wash(&pane->canvas, x, y, 1, bottom - y + 1, colours[i]);
        }
    }
}

void ufo_paint_specks(Pane *pane, int top, int bottom, double density, Style style,
                      const char *glyphs)
{
    Rng rng = rng_seeded((uint64_t)*glyphs);
    double cells = (bottom - top + 1) * pane->canvas.width;
    int count = nearest_int(density * cells / 100 * sqrt((double)FIELD_WIDTH / pane->canvas.width));
    while (count-- > 0) {
        int x = nearest_int(rng_real(&rng, 0, 1) * pane->canvas.width);
        int y = nearest_int(rng_real(&rng, top - 0.5, bottom + 0.5));
        canvas_put(&pane->canvas, x, y, style, glyphs[count % (int)strlen(glyphs)]);
    }
}

void ufo_paint_label(Pane *pane, Point at, Style style, const char *text)
{
    int length = (int)strlen(text);
    canvas_text(&pane->canvas,
                clamp_int(nearest_int(at.x) - length / 2, 0, pane->canvas.width - length),
                clamp_int(nearest_int(at.y), 0, pane->canvas.height - 1), style, text);
}
