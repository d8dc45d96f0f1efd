#include "scenery.h"

#include <stdlib.h>

#include "landscapes.h"

static bool is_rock(const Backdrop *backdrop, int x, int y)
{
    return x >= 0 && x < backdrop->width && y >= 0 &&
           backdrop->rock[min_int(y, backdrop->height - 1) * backdrop->width + x];
}

/* In layers of two colours, lit from the left. */
static void paint_rock(Pane *pane, const Backdrop *backdrop, int x, int y)
{
    static const Colour papers[2][2] = {{RGB(3, 1, 0), RGB(2, 0, 0)}, {RGB(4, 2, 0), RGB(3, 0, 0)}};
    int layer = (int)((RANGE_TOP - ufo_pane_bearing(pane, x, y).up) * 21);
    bool shaded = !is_rock(backdrop, x + nearest_int(pane->columns / 32), y);
    bool left = !is_rock(backdrop, x - 1, y), right = !is_rock(backdrop, x + 1, y);
    int glyph = ':';
    if (!is_rock(backdrop, x, y + 1))
        glyph = left ? '\\' : right ? '/' : '_';
    else if (!is_rock(backdrop, x, y - 1))
        glyph = left ? '/' : right ? '\\' : '"';
    else if (left || right)
        glyph = '|';
    canvas_put(&pane->canvas, x, y, RGB(5, 3, 1) | PAPER(papers[layer % 3 == 2][shaded]), glyph);
}

/* A cell shows rock exactly if a shot at it would be stopped. */
static void paint_rocks(Pane *pane, Backdrop *backdrop)
{
    int cells = backdrop->width * backdrop->height, width = backdrop->width;
    for (int i = 0; i < cells; i++) {
        int y = i / width;
        backdrop->rock[i] = ufo_scene_rock(backdrop->scene, ufo_pane_bearing(pane, i % width, y));
    }
    for (int i = 0; i < cells; i++)
        if (backdrop->rock[i])
            paint_rock(pane, backdrop, i % width, i / width);
}

void ufo_draw_backdrop(Pane *pane, Backdrop *backdrop, UfoScene scene)
{
    int width = min_int(pane->canvas.width, FIELD_WIDTH_MAX);
    int height = min_int(pane->canvas.height, FIELD_HEIGHT_MAX);
    if (backdrop->scene != scene || backdrop->width != width || backdrop->height != height) {
        backdrop->scene = scene;
        backdrop->width = width;
        backdrop->height = height;
        Pane still = ufo_pane(canvas_over(backdrop->cells, width, height), false);
        ufo_paint_landscape(&still, scene);
        paint_rocks(&still, backdrop);
    }
    canvas_paste(
        &pane->canvas, 0, 0,
        &(Canvas){.cells = backdrop->cells, .width = width, .height = height, .stride = width});
}

void ufo_draw_wind(Pane *pane, int wind)
{
    int x = pane->canvas.width / 2, tall = 3 + 2 * pane->large, top = pane->horizon + 2 - tall;
    int length = (abs(wind) + 1) * (1 + pane->large);
    canvas_fill(&pane->canvas, x, top, 1, tall, GREY(20), '|');
    canvas_fill(&pane->canvas, wind > 0 ? x + 1 : x - length, top, length, 1,
                GREY(23) | PAPER(RGB(4, 1, 0)), '~');
    canvas_text(&pane->canvas, x + (wind > 0 ? 2 : -5), top + 1, GREY(20), "wind");
}

/* Rows above its base, at a share of the way across: the rules' oval, swollen into billows. */
static double cloud_height(const Pane *pane, CloudBank bank, double across)
{
    double billow = 0.72 + 0.26 * sqrt(fabs(sine(across * 4.5 + bank.radius * 90)));
    return bank.height * pane->rows * sqrt(fmax(1 - across * across, 0)) * billow;
}

/* It moves by whole columns, so that only its edges change. */
static void draw_cloud(Pane *pane, CloudBank bank)
{
    Point base = ufo_pane_point(pane, bank.base);
    int half = nearest_int(bank.radius * pane->columns), middle = nearest_int(base.x);
    int bottom = nearest_int(base.y);
    for (int i = max_int(-half, -middle); i <= half && middle + i < pane->canvas.width; i++) {
        double before = cloud_height(pane, bank, (i - 0.5) / half);
        double after = cloud_height(pane, bank, (i + 0.5) / half);
        double height = (before + after) / 2;
        int foot = bottom - (abs(i) > half * 0.88);
        ufo_paint_column(pane, middle + i, bottom - height, before - after, foot,
                         GREY(21) | PAPER(GREY(13)));
        canvas_put(&pane->canvas, middle + i, foot, GREY(14) | PAPER(GREY(9)),
                   i == -half  ? '('
                   : i == half ? ')'
                               : '_');
    }
}

void ufo_draw_cover(Pane *pane, const Backdrop *backdrop, int drift)
{
    for (int i = 0; backdrop->scene == SCENE_COAST && i < CLOUD_COUNT; i++)
        draw_cloud(pane, ufo_scene_cloud(i, drift));
    for (int y = 0; backdrop->scene == SCENE_CANYON && y < backdrop->height; y++)
        for (int x = 0; x < backdrop->width; x++)
            if (backdrop->rock[y * backdrop->width + x])
                *canvas_cell(&pane->canvas, x, y) = backdrop->cells[y * backdrop->width + x];
}
