#include "glass.h"

#include <string.h>

#include "marks.h"

#define SHADES 4
#define UNLIT GREY(2)

/* Each figure's colours, from top to bottom. */
static const Colour stains[PATTERN_COUNT][SHADES] = {
    {RGB(3, 0, 2), RGB(3, 0, 1), RGB(3, 0, 0), RGB(2, 0, 0)},
    {RGB(3, 2, 0), RGB(3, 2, 0), RGB(3, 1, 0), RGB(3, 0, 0)},
    {RGB(0, 2, 2), RGB(0, 2, 2), RGB(0, 2, 1), RGB(1, 2, 0)},
    {RGB(2, 2, 3), RGB(1, 1, 3), RGB(1, 1, 3), RGB(1, 1, 2)},
    {RGB(1, 0, 4), RGB(2, 0, 3), RGB(3, 0, 2), RGB(3, 1, 0)}};

static bool encloses(const Pattern *pattern, Vec3 place)
{
    bool inside = false;
    for (int i = 0, count = pattern_corners(pattern); i < count; i++) {
        Vec3 a = vec_sub(spot_middle(pattern->outline[i]), place);
        Vec3 b = vec_sub(spot_middle(pattern->outline[(i + 1) % count]), place);
        inside ^= (a.y > 0) != (b.y > 0) && (a.x * b.y > a.y * b.x) == (b.y > 0);
    }
    return inside;
}

static int pane_at(const Glass *glass, Vec3 place)
{
    int nearest = 0;
    for (int i = 1; i < LAMP_COUNT; i++)
        if (vec_distance(glass->lamps[i], place) < vec_distance(glass->lamps[nearest], place))
            nearest = i;
    return encloses(&patterns[glass->figure], place) ? nearest + 1 : 0;
}

static void cut(Glass *glass, const Sheet *sheet, int figure)
{
    glass->figure = figure;
    glass->sheet = *sheet;
    pattern_lamps(&patterns[figure], glass->lamps);
    for (int y = 0; y < sheet->scene.height; y++)
        for (int x = 0; x < sheet->scene.width; x++)
            glass->panes[y][x] = (uint8_t)pane_at(glass, sheet_place(sheet, x, y));
}

/* Over a town, which is low in the middle to keep clear of the figure. */
static void draw_sky(Canvas *scene, const Sheet *sheet)
{
    Rng rng = rng_seeded(3);
    canvas_wash(scene, 0, 0, scene->width, scene->height, RGB(0, 0, 1));
    for (int x = 0, width; x < scene->width; x += width) {
        double out = fabs(2.0 * x / scene->width - 0.95);
        int top = scene->height - 1 - nearest_int(sheet->down * rng_real(&rng, 2, 8) * out * out);
        width = 2 * rng_int(&rng, 1, 3) + 1;
        canvas_wash(scene, x, top, width, scene->height - top, GREY(0));
        canvas_fill(scene, x, top - 1, width, 1, RGB(1, 1, 3), '_');
        for (int y = top; y < scene->height; y++)
            for (int window = 1; window < width; window += 2)
                canvas_put(scene, x + window, y, rng_int(&rng, 0, 2) ? GREY(5) : RGB(3, 2, 0), '#');
        for (int star = 0; star < 3 && out > 0.6; star++) {
            int across = rng_int(&rng, 0, width - 1);
            canvas_put(scene, x + across, rng_int(&rng, 0, scene->height / 2), RGB(2, 2, 4),
                       "'`+"[star]);
        }
    }
}

void glass_draw(Glass *glass, Canvas *scene, const Sheet *sheet, const Patrol *patrol)
{
    if (glass->figure != patrol->figure || !sheet_equal(&glass->sheet, sheet))
        cut(glass, sheet, patrol->figure);
    bool whole = patrol_percent(patrol->last_lit) == 100;
    draw_sky(scene, sheet);
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++) {
            int lamp = glass->panes[y][x] - 1;
            if (lamp < 0)
                continue;
            Vec3 place = sheet_place(sheet, x, y);
            int shade = (int)((place.y + 0.25 * place.x - 5) * SHADES / (GRID_HEIGHT - 2));
            Colour stain = stains[patrol->figure][clamp_int(shade, 0, SHADES - 1)];
            if (patrol_is_lit(patrol, lamp))
                canvas_put(scene, x, y, colour_lit(stain, whole ? 1.7 : 1.25) | PAPER(stain),
                           (x + 2 * y) % 4 ? ' '
                           : whole         ? '+'
                                           : ':');
            else
                canvas_put(scene, x, y, PAPER(UNLIT), ' ');
        }
}

void glass_draw_lamps(const Glass *glass, Canvas *scene, const Patrol *patrol)
{
    for (int i = 0; i < LAMP_COUNT; i++) {
        Spot cell = sheet_cell(&glass->sheet, glass->lamps[i]);
        /* It steps aside from a waypoint's badge or tag, so that neither hides the other. */
        int inward = 2 * cell.y < scene->height ? 1 : -1;
        for (int step = 0;
             step < 2 && strchr("(0123456789)next", canvas_at(scene, cell.x, cell.y).glyph); step++)
            cell.y += inward;
        if (!patrol_is_lit(patrol, i))
            canvas_put(scene, cell.x, cell.y, lit(HIGHLIGHT), '*');
    }
}
