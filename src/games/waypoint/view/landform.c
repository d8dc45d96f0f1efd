#include "landform.h"

#include <stdlib.h>
#include <string.h>

#include "scenery.h"
#include "theme.h"

#define BRICK_LENGTH 6 /* columns */

static bool is_solid(const Terrain *terrain, int x, int y)
{
    return map_is_solid(terrain_at(terrain, x, y));
}

static const Material *material_of(const Theme *theme, char tile)
{
    return tile == TILE_WALL ? theme->wall : tile == TILE_TREE ? theme->wood : theme->rock;
}

static char brick_glyph(const Terrain *terrain, int x, int y)
{
    if (terrain_at(terrain, x - 1, y) != TILE_WALL || terrain_at(terrain, x + 1, y) != TILE_WALL)
        return '|';
    bool roomy = terrain_at(terrain, x - 2, y) == TILE_WALL && x > 0 &&
                 terrain_at(terrain, x + 2, y) == TILE_WALL && x < terrain->width - 1;
    return roomy && (x + y * BRICK_LENGTH / 2) % BRICK_LENGTH == 0 ? '|' : '_';
}

/* The stroke of a cell of woods or rock, or a space if it is not on the rim. */
static char rim_glyph(const Terrain *terrain, int x, int y)
{
    bool left = !is_solid(terrain, x - 1, y), right = !is_solid(terrain, x + 1, y);
    bool top = !is_solid(terrain, x, y - 1), bottom = !is_solid(terrain, x, y + 1);
    if (!left && !right)
        return bottom || terrain_at(terrain, x, y + 1) == TILE_WALL ? '_' : ' ';
    if (top != bottom)
        return top == left ? '/' : '\\';
    return (char)(!top && terrain_at(terrain, x, y) == TILE_ROCK ? '|' : left ? '(' : ')');
}

/* A thumbnail has no room for light and shade, nor for bricks. */
static void paint_solid(Canvas *scene, const Terrain *terrain, const Theme *theme, Spot cell,
                        bool plain)
{
    char tile = terrain_at(terrain, cell.x, cell.y);
    const Material *material = material_of(theme, tile);
    bool top = !is_solid(terrain, cell.x, cell.y - 1);
    bool foot = !is_solid(terrain, cell.x, cell.y + 1);
    Colour paper = plain || top == foot ? material->body : top ? material->top : material->foot;
    canvas_put(scene, cell.x, cell.y, material->line | PAPER(paper),
               tile == TILE_WALL && !plain ? brick_glyph(terrain, cell.x, cell.y)
                                           : rim_glyph(terrain, cell.x, cell.y));
}

/* Shallows go all round a coast; on land, shadows fall down and to the right. */
static Colour ground_paper(const Terrain *terrain, const Sheet *sheet, District district, Spot cell)
{
    const Theme *theme = theme_of(district);
    Vec3 place = sheet_place(sheet, cell.x, cell.y);
    bool sea = district == DISTRICT_COAST;
    double reach = sea ? 1.7 + 0.6 * terrain_swell(vec_scale(place, 2)) : 1;
    for (int i = 0; i < (sea ? 12 : 2); i++) {
        double angle = PI + (i + 1) * PI / 6;
        Spot near = sheet_cell(sheet, vec_along(place, vec3(cosine(angle), sine(angle), 0), reach));
        if (is_solid(terrain, near.x, near.y))
            return theme->shade;
    }
    return theme->ground;
}

/* The top of a solid is an underscore in the open cell above it, which lies right on its edge. */
static void paint_open(Canvas *scene, const Terrain *terrain, const Sheet *sheet, District district,
                       int x, int y)
{
    const Theme *theme = theme_of(district);
    char tile = terrain_at(terrain, x, y);
    Colour paper = tile == TILE_ICE ? theme->ice
                   : sheet->down < 1 || tile != TILE_OPEN
                       ? theme->ground
                       : ground_paper(terrain, sheet, district, (Spot){x, y});
    bool edge = is_solid(terrain, x - 1, y + 1) && is_solid(terrain, x, y + 1) &&
                is_solid(terrain, x + 1, y + 1);
    canvas_put(scene, x, y, material_of(theme, terrain_at(terrain, x, y + 1))->line | PAPER(paper),
               edge ? '_' : ' ');
}

static void paint(Canvas *scene, const Sheet *sheet, const Map *map, Terrain *terrain)
{
    const Theme *theme = theme_of(map->district);
    terrain_survey(terrain, sheet, map);
    bool thumbnail = sheet->down < 1;
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            if (is_solid(terrain, x, y))
                paint_solid(scene, terrain, theme, (Spot){x, y}, thumbnail);
            else
                paint_open(scene, terrain, sheet, map->district, x, y);
    if (!thumbnail)
        scenery_draw(scene, sheet, map, terrain);
}

void landform_paint(Canvas *scene, const Sheet *sheet, const Map *map)
{
    Terrain *terrain = allocate(sizeof *terrain);
    paint(scene, sheet, map, terrain);
    free(terrain);
}

static bool is_current(const LandformCache *cache, const Sheet *sheet, const Map *map)
{
    return sheet_equal(&cache->sheet, sheet) && cache->district == map->district &&
           !memcmp(cache->tiles, map->tiles, sizeof map->tiles);
}

void landform_draw(LandformCache *cache, Canvas *scene, const Sheet *sheet, const Map *map)
{
    Canvas kept = {cache->cells, scene->width, scene->height, .stride = scene->width};
    if (!is_current(cache, sheet, map)) {
        memcpy(cache->tiles, map->tiles, sizeof map->tiles);
        cache->district = map->district;
        cache->sheet = *sheet;
        paint(&kept, sheet, map, &cache->terrain);
    }
    canvas_paste(scene, 0, 0, &kept);
}
