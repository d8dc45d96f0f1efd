#include "scenery.h"

#include "landscapes.h"

#define CLOUD_INK RGB(2, 3, 4)
#define CLOUD_LINE (CLOUD_INK | PAPER(RGB(0, 0, 1))) /* on the coast's sky */

static bool is_rock(const Backdrop *backdrop, int x, int y)
{
    return x >= 0 && x < backdrop->width && y >= 0 &&
           backdrop->rock[min_int(y, backdrop->height - 1) * backdrop->width + x];
}

/* A dark shape, with a line round it that is lit from the left, and faint strata. */
static void paint_rock(Pane *pane, const Backdrop *backdrop, int x, int y)
{
    bool left = !is_rock(backdrop, x - 1, y), right = !is_rock(backdrop, x + 1, y);
    bool top = !is_rock(backdrop, x, y - 1);
    Style ink = left ? RGB(4, 2, 1) : right ? RGB(3, 1, 0) : RGB(2, 1, 0);
    char glyph = "__ .  _    |   . "[(x + y * y * 5) % 17];
    if (left || right)
        glyph = (top ? "\\/" : "||")[left];
    bool lit = !is_rock(backdrop, x - 2 - 2 * pane->large, y);
    canvas_put(&pane->canvas, x, y, ink | PAPER(lit ? RGB(1, 0, 0) : GREY(1)), glyph);
    if (top && !left && !right)
        canvas_put(&pane->canvas, x, y - 1, RGB(4, 2, 1), '_');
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

/* Rounded tops along a row, as many as fit. */
static void draw_billows(Pane *pane, int from, int to, int y)
{
    int count = max_int((to - from) / (5 + 2 * pane->large), 1);
    for (int i = 0; i < count && from < to; i++) {
        int x = from + (to - from) * i / count, end = from + (to - from) * (i + 1) / count;
        ufo_paint_span(pane, x, y, end - x + (i + 1 < count), CLOUD_LINE, ".", '-', ".");
    }
}

/* The rules' half oval, in tiers from the bottom up, each with billows on its shoulders. It moves
 * by whole columns, so that only its lines change, and in a small pane by two, to save bytes.
 *
 *           .---.
 *     .---.(     ).--.
 *    (________________)
 */
static void draw_cloud(Pane *pane, CloudBank bank)
{
    Point base = ufo_pane_point(pane, bank.base);
    int tall = 1 + pane->large, tiers = max_int((int)(bank.height * pane->rows / tall), 1);
    int y = nearest_int(base.y), half = nearest_int(bank.radius * pane->columns);
    int stride = pane->large ? 1 : 2, middle = stride * nearest_int(base.x / stride);
    int left = middle - half, right = middle + half;
    Style body = pane->plain || !pane->large ? CLOUD_LINE : CLOUD_INK | PAPER(RGB(0, 0, 2));
    for (int tier = 0; tier < tiers; tier++) {
        ufo_paint_span(pane, left, y--, right - left + 1, body, "(", tier ? ' ' : '_', ")");
        if (pane->large)
            ufo_paint_span(pane, left, y--, right - left + 1, body, "/", ' ', "\\");
        draw_billows(pane, left + 1, right, y);
        /* Uneven steps make it lumpy. */
        int step = 3 * half / (2 * tiers), uneven = tier % 2 ? -step / 3 : step / 3;
        left += step / 2 + 2 + uneven;
        right -= step / 2 + 2 - uneven;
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
