#include "pane.h"

#include <string.h>

#include "../rules/sky.h"

#define LARGE_COLUMNS 124
#define LARGE_ROWS 34
/* In a small pane, the largest mothership moves two columns at a time, which halves its bytes. */
#define HUGE_RADIUS (20 * NOTCH)

Pane ufo_pane(Canvas canvas, bool plain)
{
    Pane pane = {.canvas = canvas,
                 .columns = canvas.width / (2 * RANGE_SIDE),
                 .rows = canvas.height / (RANGE_TOP - RANGE_BOTTOM),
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

/* The middle is rounded to a cell, by up to half a row, and a shot's spread makes up for that. */
Footprint ufo_pane_footprint(const Pane *pane, Silhouette seen)
{
    Point middle = ufo_pane_point(pane, seen.at);
    int width = max_int(nearest_int(2 * seen.radius * pane->columns), NARROWEST);
    double spare = fmin(2 * SHOT_SPREAD * pane->rows - 0.5, 0.5);
    int left = nearest_int(middle.x - (width - 1) / 2.0);
    if (!pane->large && seen.radius > HUGE_RADIUS)
        left -= left % 2;
    return (Footprint){left, width, nearest_int(middle.y), (int)(seen.above * pane->rows + spare),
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

void ufo_paint_prop(Pane *pane, Point foot, const Prop *prop)
{
    const char *rows = pane->large ? prop->large : prop->small;
    ufo_paint_sprite(pane, foot, prop->style, rows);
    Point corner = sprite_corner(foot, rows);
    int x = (int)corner.x, y = (int)corner.y;
    for (const char *at = rows; *at; at++) {
        if (strchr(prop->accents, *at))
            canvas_put(&pane->canvas, x, y, prop->accent, *at);
        x = *at == '\n' ? (int)corner.x : x + 1;
        y += *at == '\n';
    }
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
        canvas_put(&pane->canvas, x, y, quarter < 2 || steep ? style : style & INK_MASK,
                   steep ? (slope < 0 ? '/' : '\\') : "'-._"[quarter]);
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
