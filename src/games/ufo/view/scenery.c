#include "scenery.h"

#include "landscapes.h"
#include "range.h"

#define CLOUD (DAY_INK | PAPER(RGB(5, 5, 5)))

static bool is_rock(const Backdrop *backdrop, int x, int y)
{
    return x >= 0 && x < backdrop->width && y >= 0 &&
           backdrop->rock[min_int(y, backdrop->height - 1) * backdrop->width + x];
}

/* Red sandstone, lit from the left, with a line round it. */
static void paint_rock(Pane *pane, const Backdrop *backdrop, int x, int y)
{
    bool left = !is_rock(backdrop, x - 1, y), right = !is_rock(backdrop, x + 1, y);
    bool top = !is_rock(backdrop, x, y - 1), foot = y == pane->foreground - 1;
    int face = 2 + 2 * pane->large;
    Colour paper = !is_rock(backdrop, x - face, y)   ? RGB(5, 2, 1)
                   : !is_rock(backdrop, x + face, y) ? RGB(2, 0, 0)
                                                     : RGB(4, 1, 0);
    bool seam = foot || (y % 3 == 0 && (x + y) % 7 < 3);
    canvas_put(&pane->canvas, x, y, RGB(1, 0, 0) | PAPER(paper),
               left || right ? (top ? "\\/" : "||")[left] : " _"[seam]);
    if (top && !left && !right)
        canvas_put(&pane->canvas, x, y - 1, RGB(1, 0, 0), '_');
}

/* A cell shows rock exactly if a shot at it would be stopped. */
static void paint_rocks(Pane *pane, Backdrop *backdrop)
{
    int cells = backdrop->width * backdrop->height, width = backdrop->width;
    for (int i = 0; i < cells; i++) {
        int y = i / width;
        backdrop->rock[i] = ufo_scene_rock(backdrop->scene, ufo_pane_bearing(pane, i % width, y));
    }
    for (int i = 0; i < pane->foreground * width; i++)
        if (backdrop->rock[i])
            paint_rock(pane, backdrop, i % width, i / width);
}

void ufo_draw_backdrop(Pane *pane, Backdrop *backdrop, UfoScene scene, int hour)
{
    int width = min_int(pane->canvas.width, FIELD_WIDTH_MAX);
    int height = min_int(pane->canvas.height, FIELD_HEIGHT_MAX);
    pane->ink = hour || scene == SCENE_CITY || scene == SCENE_MOON ? NIGHT_INK : DAY_INK;
    if (backdrop->scene != scene || backdrop->hour != hour || backdrop->width != width ||
        backdrop->height != height) {
        backdrop->scene = scene;
        backdrop->hour = hour;
        backdrop->width = width;
        backdrop->height = height;
        Pane still = ufo_pane(canvas_over(backdrop->cells, width, height), false);
        still.ink = pane->ink;
        if (hour)
            ufo_paint_range(&still, hour);
        else
            ufo_paint_landscape(&still, scene);
        paint_rocks(&still, backdrop);
    }
    canvas_paste(
        &pane->canvas, 0, 0,
        &(Canvas){.cells = backdrop->cells, .width = width, .height = height, .stride = width});
}

/* The rows of cloud in a column, so many from its middle: three round puffs, which cover the rules'
 * half oval. */
static int cloud_rows(const Pane *pane, CloudBank bank, int column)
{
    static const struct {
        double middle, radius, height;
    } puffs[] = {{-0.6, 0.4, 0.62}, {-0.05, 0.45, 1.05}, {0.55, 0.45, 0.72}};
    double across = column / (bank.radius * pane->columns), height = 0;
    for (int i = 0; i < COUNT(puffs); i++) {
        double aside = (across - puffs[i].middle) / puffs[i].radius;
        double rows = round(puffs[i].height * bank.height * pane->rows); /* for a flat top */
        height = fmax(height, rows * sqrt(fmax(1 - aside * aside, 0)));
    }
    return nearest_int(height);
}

/* It moves by whole columns, so that it keeps its shape, and by two in a small pane, to save bytes.
 *
 *         _____
 *     ___(     )____
 *    (______________)
 */
static void draw_cloud(Pane *pane, CloudBank bank)
{
    Point base = ufo_pane_point(pane, bank.base);
    int stride = pane->large ? 1 : 2, middle = stride * nearest_int(base.x / stride);
    int y = nearest_int(base.y), half = nearest_int(bank.radius * pane->columns);
    for (int column = -half, before = 0; column <= half; column++) {
        int rows = cloud_rows(pane, bank, column), after = cloud_rows(pane, bank, column + 1);
        for (int row = 0; row < rows; row++)
            canvas_put(&pane->canvas, middle + column, y - row, CLOUD,
                       row >= before  ? '('
                       : row >= after ? ')'
                                      : " _"[!row]);
        if (rows && rows <= min_int(before, after))
            canvas_put(&pane->canvas, middle + column, y - rows, DAY_INK, '_');
        before = rows;
    }
}

void ufo_draw_cover(Pane *pane, const Backdrop *backdrop, int drift)
{
    for (int i = 0; backdrop->scene == SCENE_COAST && i < CLOUD_COUNT; i++)
        draw_cloud(pane, ufo_scene_cloud(i, drift));
    for (int y = 0; backdrop->scene == SCENE_CANYON && y < pane->foreground; y++)
        for (int x = 0; x < backdrop->width; x++)
            if (backdrop->rock[y * backdrop->width + x])
                *canvas_cell(&pane->canvas, x, y) = backdrop->cells[y * backdrop->width + x];
}
