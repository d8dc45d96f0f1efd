#include "scenery.h"

#include <string.h>

#include "theme.h"

#define TAKEN 0 /* in place of a tile */

static void take(Terrain *terrain, Area area)
{
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.height, terrain->height); y++)
        for (int x = max_int(area.x, 0); x < min_int(area.x + area.width, terrain->width); x++)
            terrain->tiles[y][x] = TAKEN;
}

/* Wherever one fits, clear of the outline. The first rounds leap about, so that no rows form. */
static void plant(Canvas *scene, const Sheet *sheet, Terrain *terrain, char tile,
                  const Growth *growth, int size)
{
    if (!growth->sprites[size])
        return;
    Area area = area_of_sprite(growth->sprites[size]);
    int margin = size == GROWTH_SIZES - 1 && !sheet->large ? 1 : 2;
    Rng rng = rng_seeded((uint64_t)tile);
    for (int leap = 64; leap > 0; leap /= 4)
        for (area.y = 0; area.y + area.height <= scene->height; area.y++)
            for (area.x = rng_int(&rng, 0, leap); area.x + area.width <= scene->width;
                 area.x += rng_int(&rng, 1, leap))
                if (terrain_is_all(terrain, tile, area_grown(area, margin, growth->crag))) {
                    canvas_sprite(scene, area.x, area.y, growth->ink, growth->sprites[size]);
                    take(terrain, area_grown(area, 1, 0));
                }
}

static void draw_lighthouse(Canvas *scene, const Sheet *sheet, Terrain *terrain)
{
    static const char *const towers[] = {
        " /^\\\n |O|\n |_|\n|___|\n|_n_|",
        "  /^\\\n |(O)|\n[=====]\n |   |\n |___|\n |   |\n|_____|\n|     |\n|__n__|"};
    const char *rows = towers[sheet->down >= 2];
    Spot middle = sheet_cell(sheet, spot_middle(terrain->lighthouse));
    Area area = area_of_sprite(rows);
    area.x = middle.x - area.width / 2;
    area.y = middle.y - area.height / 2;
    for (int y = 0; y < area.height; y++) {
        int left = (int)strspn(rows, " "), width = (int)strcspn(rows, "\n");
        Style stripe = y == 1       ? RGB(5, 5, 2) | PAPER(RGB(1, 1, 0))
                       : y % 2 == 0 ? GREY(17) | PAPER(RGB(2, 0, 0))
                                    : GREY(0) | PAPER(GREY(13));
        canvas_print(scene, area.x + left, area.y + y, stripe | BOLD, "%.*s", width - left,
                     rows + left);
        rows += width + 1;
    }
    take(terrain, area_grown(area, 3, 1));
}

void scenery_draw(Canvas *scene, const Sheet *sheet, const Map *map, Terrain *terrain)
{
    const Theme *theme = theme_of(map->district);
    if (spot_on_grid(terrain->lighthouse))
        draw_lighthouse(scene, sheet, terrain);
    for (int size = !sheet->large; size < GROWTH_SIZES; size++) {
        plant(scene, sheet, terrain, TILE_TREE, theme->trees, size);
        plant(scene, sheet, terrain, TILE_ROCK, theme->crags, size);
    }
}
