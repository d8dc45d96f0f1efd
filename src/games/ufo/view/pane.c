#include "pane.h"

#include <string.h>

#include "../rules/sky.h"

#define SKY_ARCH 0.45
#define LARGE_COLUMNS 118
#define LARGE_ROWS 34
#define STRIDING_WIDTH 5
#define LEAPING_WIDTH 13 /* from which a disc in a small pane grows by four columns at a time */

Pane ufo_pane(Canvas canvas, bool plain)
{
    Pane pane = {.canvas = canvas,
                 .columns = canvas.width / (2 * RANGE_SIDE),
                 .rows = canvas.height / (RANGE_TOP - RANGE_BOTTOM),
                 .ink = DAY_INK,
                 .large = canvas.width >= LARGE_COLUMNS && canvas.height >= LARGE_ROWS,
                 .plain = plain};
    pane.horizon = ufo_pane_row(&pane, 0) + 1;
    pane.foreground = ufo_pane_row(&pane, NEAR_GROUND_UP);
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

/* The middle is rounded to a cell, by up to half a row, and a shot's spread makes up for that. A
 * wide disc grows by two columns at a time, and in a small pane moves by two, which is as far as a
 * row: that halves its bytes. Its width is odd, so that a letter sits in its middle. */
Footprint ufo_pane_footprint(const Pane *pane, Silhouette seen)
{
    Point middle = ufo_pane_point(pane, seen.at);
    int width = max_int(nearest_int(2 * seen.radius * pane->columns), NARROWEST);
    double spare = fmin(2 * SHOT_SPREAD * pane->rows - 0.5, 0.5);
    bool wide = width >= STRIDING_WIDTH;
    width -= wide * ((width - 1) % (width >= LEAPING_WIDTH && !pane->large ? 4 : 2));
    int left = !wide || pane->large ? nearest_int(middle.x - (width - 1) / 2.0)
                                    : 2 * nearest_int(middle.x / 2) - width / 2;
    return (Footprint){left, width, nearest_int(middle.y), (int)(seen.above * pane->rows + spare),
                       (int)(seen.below * pane->rows + spare)};
}

void ufo_paint_facing(Pane *pane, Point foot, Style style, const char *rows, bool mirrored)
{
    int last = sprite_width(rows) - 1, left = nearest_int(foot.x - last / 2.0);
    int y = nearest_int(foot.y);
    for (const char *at = rows; *at; at++)
        y -= *at == '\n';
    for (int x = 0; *rows; rows++, x++)
        if (*rows == '\n') {
            y++;
            x = -1;
        } else if (*rows != ' ') {
            canvas_put(&pane->canvas, left + (mirrored ? last - x : x), y, style,
                       mirrored ? glyph_mirrored(*rows) : *rows);
        }
}

void ufo_paint_sprite(Pane *pane, Point foot, Style style, const char *rows)
{
    ufo_paint_facing(pane, foot, style, rows, false);
}

void ufo_paint_span(Pane *pane, int x, int y, int width, Style style, const char *first,
                    char filling, const char *last)
{
    int head = (int)strlen(first), tail = width - (int)strlen(last);
    for (int i = 0; i < width; i++)
        canvas_put(&pane->canvas, x + i, y, style,
                   i < head    ? first[i]
                   : i >= tail ? last[i - tail]
                               : filling);
}

/* An edge high in its cell is drawn on the land's paper, and a low one on the sky's. */
void ufo_paint_land(Pane *pane, SkylineFunction *skyline, Style style)
{
    for (int x = 0; x < pane->canvas.width; x++) {
        double tops[3];
        for (int i = 0; i < COUNT(tops); i++) {
            double across = ufo_pane_bearing(pane, x + (i - 1) / 2.0, 0).across;
            tops[i] = ufo_pane_point(pane, (Bearing){across, skyline(across)}).y;
        }
        int y = nearest_int(tops[1]), quarter = clamp_int((int)((tops[1] + 0.5 - y) * 4), 0, 3);
        double slope = tops[2] - tops[0];
        if (y >= pane->horizon)
            continue;
        bool steep = fabs(slope) > 0.55;
        canvas_fill(&pane->canvas, x, y + 1, 1, pane->horizon - 1 - y, style, ' ');
        int edge = steep ? (slope < 0 ? '/' : '\\') : "'-._"[quarter];
        canvas_put(&pane->canvas, x, y, quarter < 2 || steep ? style : style & INK_MASK,
                   style & INK_MASK ? edge : ' ');
    }
}

void ufo_paint_sky(Pane *pane, const Colour *colours)
{
    int count = (int)strlen((const char *)colours);
    for (int y = 0; y < pane->horizon; y++)
        for (int x = 0; x < pane->canvas.width; x++) {
            double across = ufo_pane_bearing(pane, x, y).across;
            double down = fmax((y + 0.5) / pane->horizon - SKY_ARCH * across * across, 0);
            canvas_wash(&pane->canvas, x, y, 1, 1, colours[(int)(count * down * (2 + down) / 3)]);
        }
}

void ufo_paint_stars(Pane *pane, Style ink)
{
    Rng rng = rng_seeded(3);
    int bottom = pane->horizon * 3 / 4;
    for (int i = 0; i < pane->canvas.width * bottom / (40 + 40 * pane->large); i++) {
        int x = rng_int(&rng, 0, pane->canvas.width - 1);
        canvas_put(&pane->canvas, x, rng_int(&rng, 1, bottom), ink, i % 5 ? '.' : '+');
    }
}

void ufo_paint_orb(Pane *pane, Bearing at, double radius, Colour colour)
{
    static const struct OrbRow {
        const char *left, *right;
        char fill;
    } top = {".", ".", '"'}, side = {"(", ")", ' '}, bottom = {"`", "'", '_'};
    Point middle = ufo_pane_point(pane, at);
    int x = nearest_int(middle.x), y = nearest_int(middle.y), rows = (int)(radius * pane->rows);
    Style style = colour_lit(colour, 0.7) | PAPER(colour);
    for (int row = -rows; row <= rows && y + row < pane->horizon; row++) {
        double height = row / (rows + 0.25);
        int half = nearest_int((2 * rows + 1) * sqrt(1 - height * height));
        const struct OrbRow *part = row == -rows ? &top : row == rows ? &bottom : &side;
        ufo_paint_span(pane, x - half, y + row, 2 * half + 1, style, part->left, part->fill,
                       part->right);
    }
}
