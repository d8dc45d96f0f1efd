/* A chart is made in three passes. Each cell is given the paper of its tile, and a stroke if it is
 * on the rim of something solid. Then the names go where there is most room, and last the trees,
 * crags and gusts are scattered over whatever is still free. */
#include "landform.h"

#include <stdlib.h>
#include <string.h>

#include "theme.h"

#define ICE_PAPER GREY(5)
#define ICE_INK RGB(2, 3, 4)
#define NAME_SPACING 16 /* squares, between two of one name */
#define LAMP_REACH 2.4  /* squares */
#define WILDS_DEPTH 3   /* squares past the edge of the map, before they fade into the night */
#define NAMES_MAX 3

typedef struct {
    Canvas *scene;
    const Sheet *sheet;
    const Map *map;
    const Theme *theme;
    char vacant[FIELD_HEIGHT_MAX][FIELD_WIDTH_MAX]; /* the tile, or 0 once the cell is spoken for */
} Easel;

/* Home and depots stand on whatever is beside them. */
static char tile_seen(const Easel *easel, Spot spot)
{
    const Map *map = easel->map;
    char tile = map_tile(map, spot);
    if (tile == TILE_HOME || tile == TILE_DEPOT) {
        char left = map_tile(map, (Spot){spot.x - 1, spot.y});
        bool within = left == map_tile(map, (Spot){spot.x + 1, spot.y}) && !map_is_solid(left);
        return (char)(within ? left : TILE_OPEN);
    }
    return (char)(tile == TILE_BEYOND ? easel->theme->wilds : tile);
}

/* Woods and rocks lose the tip of each corner and fill each nook, so that their steps run together
 * into a coastline. */
static char tile_at(const Easel *easel, int x, int y)
{
    Vec3 place = sheet_place(easel->sheet, clamp_int(x, 0, easel->scene->width - 1),
                             clamp_int(y, 0, easel->scene->height - 1));
    Spot spot = spot_under(place);
    double across = place.x - spot.x, down = place.y - spot.y;
    char tile = tile_seen(easel, spot);
    if (fabs(across) + fabs(down) < 0.6 || easel->sheet->zoom == 1)
        return tile;
    char beside = tile_seen(easel, (Spot){spot.x + (across > 0 ? 1 : -1), spot.y});
    char over = tile_seen(easel, (Spot){spot.x, spot.y + (down > 0 ? 1 : -1)});
    return (char)(beside == over && tile != TILE_WALL && beside != TILE_WALL ? beside : tile);
}

static bool is_solid(const Easel *easel, int x, int y)
{
    return map_is_solid(tile_at(easel, x, y));
}

static SolidInks inks_of(const Theme *theme, char tile)
{
    return tile == TILE_WALL ? theme->wall : tile == TILE_TREE ? theme->wood : theme->rock;
}

/* The stroke of a solid cell, or a space if it is not on the rim. */
static char rim_glyph(const Easel *easel, char tile, int x, int y)
{
    bool left = !is_solid(easel, x - 1, y), right = !is_solid(easel, x + 1, y);
    bool top = !is_solid(easel, x, y - 1), bottom = !is_solid(easel, x, y + 1);
    if (!left && !right)
        return bottom ? '_' : ' ';
    if (tile == TILE_WALL)
        return '|';
    if (top != bottom)
        return top == left ? '/' : '\\';
    return (char)(!top && tile == TILE_ROCK ? '|' : left ? '(' : ')');
}

/* Lamplight lies round home and each depot. */
static Colour ground_paper(const Easel *easel, int x, int y)
{
    const Map *map = easel->map;
    Vec3 place = sheet_place(easel->sheet, x, y);
    double nearest = vec_distance(place, spot_middle(map->home));
    for (int i = 0; i < map->depot_count; i++)
        nearest = fmin(nearest, vec_distance(place, spot_middle(map->depots[i])));
    return nearest < LAMP_REACH && easel->sheet->down >= 1 ? easel->theme->lamplit
                                                           : easel->theme->ground;
}

/* In squares, from its nearest edge. */
static double beyond_the_map(Vec3 place)
{
    return vec_length(vec3(fmax(fabs(place.x + 0.5 - GRID_WIDTH / 2.0) - GRID_WIDTH / 2.0, 0),
                           fmax(fabs(place.y + 0.5 - GRID_HEIGHT / 2.0) - GRID_HEIGHT / 2.0, 0),
                           0));
}

/* The top of a solid is an underscore in the open cell above it, which lies right on its edge. */
static void outline_cell(Easel *easel, int x, int y)
{
    const Theme *theme = easel->theme;
    char tile = tile_at(easel, x, y), edged = tile, glyph = ' ';
    Colour paper = tile == TILE_ICE                         ? ICE_PAPER
                   : tile == TILE_OPEN || map_is_gate(tile) ? ground_paper(easel, x, y)
                                                            : theme->wind;
    if (map_is_solid(tile)) {
        paper = inks_of(theme, tile).paper;
        glyph = rim_glyph(easel, tile, x, y);
    } else if (is_solid(easel, x, y + 1) && is_solid(easel, x - 1, y + 1) &&
               is_solid(easel, x + 1, y + 1)) {
        edged = tile_at(easel, x, y + 1);
        glyph = '_';
    }
    canvas_put(easel->scene, x, y, inks_of(theme, edged).line | PAPER(paper), glyph);
    easel->vacant[y][x] = (char)(glyph == ' ' ? tile : 0);
    double out = beyond_the_map(sheet_place(easel->sheet, x, y));
    if (out > WILDS_DEPTH) {
        bool speck = y % 2 == 0 && (x + 2 * y) % 8 == 0;
        canvas_put(easel->scene, x, y, GREY(5) | PAPER(out > WILDS_DEPTH + 1 ? NIGHT : GREY(2)),
                   speck ? '.' : ' ');
        easel->vacant[y][x] = 0;
    }
}

static bool is_vacant(const Easel *easel, char tile, Area area)
{
    if (area.x < 0 || area.y < 0 || area.x + area.width > easel->scene->width ||
        area.y + area.height > easel->scene->height)
        return false;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (easel->vacant[y][x] != tile)
                return false;
    return true;
}

/* Of that tile alone, or of any with 0. */
static void claim(Easel *easel, char tile, Area area)
{
    for (int y = max_int(area.y, 0); y < min_int(area.y + area.height, easel->scene->height); y++)
        for (int x = max_int(area.x, 0); x < min_int(area.x + area.width, easel->scene->width); x++)
            if (!tile || easel->vacant[y][x] == tile)
                easel->vacant[y][x] = 0;
}

static void write_name(Easel *easel, char tile, const char *name, Colour ink, int most)
{
    static const Spot margins[] = {{9, 3}, {6, 2}, {4, 1}, {2, 1}, {3, 0}, {1, 0}, {0, 0}};
    const Sheet *sheet = easel->sheet;
    Vec3 written[NAMES_MAX];
    int count = 0;
    for (const Spot *margin = margins; margin < margins + COUNT(margins); margin++)
        for (int y = sheet->top + GRID_HEIGHT * sheet->zoom - 1; y >= sheet->top; y--)
            for (int x = sheet->left; x < easel->scene->width - sheet->left && count < most; x++) {
                Area area = {x, y, (int)strlen(name), 1};
                bool fits = is_vacant(easel, tile, area_grown(area, margin->x, margin->y));
                for (int i = 0; i < count && fits; i++)
                    fits = vec_distance(written[i], sheet_place(sheet, x, y)) > NAME_SPACING;
                if (!fits)
                    continue;
                written[count++] = sheet_place(sheet, x, y);
                canvas_text(easel->scene, x, y, ink, name);
                claim(easel, tile, area_grown(area, 1, 0));
            }
}

/* Wherever it fits on that tile, but at least `gap` from the last, and skipping places at random
 * so that no rows form. */
static void scatter(Easel *easel, char tile, const char *sprite, Colour ink, Spot gap)
{
    Area area = area_of_sprite(sprite);
    int margin =
        tile == TILE_ROCK ? 2 : tile == TILE_TREE; /* or it would tangle with the outline */
    Rng rng = rng_seeded((uint64_t)tile);
    for (int skip = 40; skip > 0; skip /= 3)
        for (area.y = 0; area.y < easel->scene->height; area.y++)
            for (area.x = rng_int(&rng, 0, skip); area.x < easel->scene->width;
                 area.x += rng_int(&rng, 1, skip))
                if (is_vacant(easel, tile, area_grown(area, margin, margin / 2))) {
                    canvas_sprite(easel->scene, area.x, area.y, ink, sprite);
                    claim(easel, tile, area_grown(area, gap.x, gap.y));
                }
}

static void furnish_weather(Easel *easel, bool named)
{
    static const struct {
        char tile;
        const char *name, *gusts[2];
    } winds[] = {{TILE_WIND_LEFT, "<~~ wind", {"<~~", "<~~~"}},
                 {TILE_WIND_RIGHT, "wind ~~>", {"~~>", "~~~>"}},
                 {TILE_WIND_UP, "wind ^", {"^\n|", "^\n|\n:"}},
                 {TILE_WIND_DOWN, "wind v", {"|\nv", ":\n|\nv"}}};
    int zoom = easel->sheet->zoom;
    for (int i = 0; i < COUNT(winds); i++) {
        write_name(easel, winds[i].tile, winds[i].name, easel->theme->gust, named);
        scatter(easel, winds[i].tile, winds[i].gusts[zoom > 1], easel->theme->gust,
                (Spot){4 * zoom, zoom});
    }
    write_name(easel, TILE_ICE, "ice", RGB(4, 5, 5), named * NAMES_MAX);
    scatter(easel, TILE_ICE, "*", ICE_INK, (Spot){3 + 2 * zoom, zoom});
}

static void furnish_solids(Easel *easel, bool named)
{
    const Theme *theme = easel->theme;
    int large = easel->sheet->zoom > 1;
    write_name(easel, TILE_WALL, "wall", theme->wall.line, named);
    write_name(easel, TILE_TREE, "woods", theme->wood.line, named);
    write_name(easel, TILE_ROCK, "rocks", theme->rock.line, named);
    for (int size = large; size >= 0 && easel->sheet->down >= 1; size--) {
        scatter(easel, TILE_TREE, theme->trees[size], theme->wood.sprite, (Spot){1, 0});
        scatter(easel, TILE_ROCK, theme->crags[size], theme->rock.sprite, (Spot){1, 0});
    }
    for (int y = 0; y < easel->scene->height; y++)
        for (int x = 0; x < easel->scene->width; x++) {
            char tile = easel->vacant[y][x];
            const char *texture = tile == TILE_WALL ? "::" : tile == TILE_TREE ? "& " : ": ";
            if (tile && map_is_solid(tile))
                canvas_put(easel->scene, x, y, inks_of(theme, tile).fill, texture[(x + y) % 2]);
        }
}

void landform_paint(Canvas *scene, const Sheet *sheet, const Map *map)
{
    Easel *easel = allocate(sizeof *easel);
    easel->scene = scene;
    easel->sheet = sheet;
    easel->map = map;
    easel->theme = theme_of(map->district);
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            outline_cell(easel, x, y);
    bool named = sheet->across >= 2 && sheet->down >= 1;
    for (int i = -1; i < map->depot_count && named; i++) {
        Spot cell = sheet_cell(sheet, spot_middle(i < 0 ? map->home : map->depots[i]));
        claim(easel, 0,
              area_grown((Area){cell.x - 1, cell.y - 1, 2, 2}, 3 * sheet->zoom, sheet->zoom - 1));
    }
    furnish_weather(easel, named);
    furnish_solids(easel, named);
    free(easel);
}

static bool is_current(const LandformCache *cache, const Sheet *sheet, const Map *map)
{
    return !memcmp(&cache->sheet.scene, &sheet->scene, sizeof sheet->scene) &&
           cache->sheet.zoom == sheet->zoom && cache->district == map->district &&
           !memcmp(cache->tiles, map->tiles, sizeof map->tiles);
}

void landform_draw(LandformCache *cache, Canvas *scene, const Sheet *sheet, const Map *map)
{
    Canvas kept = {cache->cells, scene->width, scene->height, .stride = scene->width};
    if (!is_current(cache, sheet, map)) {
        memcpy(cache->tiles, map->tiles, sizeof map->tiles);
        cache->district = map->district;
        cache->sheet = *sheet;
        landform_paint(&kept, sheet, map);
    }
    canvas_paste(scene, 0, 0, &kept);
}

/* Nothing else on the ground is drawn with these. */
static bool is_in_sign(int glyph)
{
    return (glyph >= 'a' && glyph <= 'z') || glyph == '<' || glyph == '~' || glyph == '>';
}

static bool same_mark(Cell a, Cell b)
{
    return a.glyph == b.glyph && style_ink(a.style) == style_ink(b.style);
}

void landform_erase_broken_signs(const LandformCache *cache, Canvas *scene)
{
    const Cell *ground = cache->cells;
    for (int y = 0; y < scene->height; y++, ground += scene->width)
        for (int x = 0; x < scene->width; x++) {
            int end = x;
            bool broken = false;
            for (; end < scene->width && is_in_sign(ground[end].glyph); end++)
                broken |= canvas_at(scene, end, y).glyph != ground[end].glyph;
            for (; x < end; x++)
                if (broken && same_mark(canvas_at(scene, x, y), ground[x]))
                    canvas_put(scene, x, y, PLAIN, ' ');
        }
}
