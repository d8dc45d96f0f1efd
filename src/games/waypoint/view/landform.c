/* Each kind of ground has a pattern that is tiled over the cells, whatever the zoom. Solids are lit
 * from the upper left: bright along the rim that can be hit, dark within, with a shadow to the
 * lower right, and walls show a front on their lowest row. */
#include "landform.h"

#include <string.h>

#define PATTERN_ROWS 4

typedef struct {
    Colour ink, paper;
    const char *rows[PATTERN_ROWS];
} Pattern;

typedef struct {
    Style accent;
    Colour paper;
    Pattern ground;
    Colour shadow;
    int pavement; /* how many squares out from walls the ground is paved */
    Colour flags[2];
    bool at_sea; /* the shadow lies all round, as shallow water */
    Pattern roof, front, rock, crag, wood, thicket; /* a crag or thicket is the inner part */
    char wilds;
} Theme;

#define BARE               \
    {                      \
        " ", " ", " ", " " \
    }
#define TUFTS                                                            \
    {                                                                    \
        "    w                  ", "               w             ", " ", \
            "         w               "                                  \
    }
#define SLATES                 \
    {                          \
        "##", "##", "##", "##" \
    }
#define BRICKS                         \
    {                                  \
        "_|__", "___|", "_|__", "___|" \
    }
#define LEAVES                                         \
    {                                                  \
        "&&%&&8&%", "%&&&%&&&", "&8&%&&&&", "&&%&&&%&" \
    }
#define FEW_LEAVES                                     \
    {                                                  \
        "&   %   ", "  &   & ", "%   &   ", "  &   8 " \
    }
#define STONES                                         \
    {                                                  \
        "%o%%O%o%", "O%%o%%%o", "%%o%%O%%", "o%O%o%%%" \
    }
#define FEW_STONES                                     \
    {                                                  \
        "o   .   ", "  .   o ", ".   o   ", "  o   . " \
    }

static const Theme themes[DISTRICT_COUNT] = {
    [DISTRICT_TOWN] = {.accent = RGB(5, 4, 2),
                       .paper = RGB(0, 1, 0),
                       .ground = {RGB(1, 2, 0), RGB(0, 1, 0), TUFTS},
                       .shadow = GREY(3),
                       .pavement = 1,
                       .flags = {GREY(5), GREY(6)},
                       .roof = {RGB(3, 2, 1), RGB(2, 1, 1), SLATES},
                       .front = {GREY(4), RGB(3, 3, 2), {"[]__", "[]__", "[]__", "[]__"}},
                       .rock = {GREY(13), GREY(8), STONES},
                       .crag = {GREY(10), GREY(6), FEW_STONES},
                       .wood = {RGB(1, 4, 0), RGB(0, 2, 0), LEAVES},
                       .thicket = {RGB(0, 1, 0), RGB(0, 2, 0), FEW_LEAVES},
                       .wilds = TILE_TREE},
    [DISTRICT_COAST] = {.accent = RGB(1, 4, 5),
                        .paper = RGB(0, 0, 1),
                        .ground = {RGB(0, 1, 3), RGB(0, 0, 1), BARE},
                        .shadow = RGB(0, 1, 2),
                        .at_sea = true,
                        .roof = {GREY(12), GREY(8), SLATES},
                        .front = {GREY(12), GREY(5), BRICKS},
                        .rock = {RGB(3, 3, 2), RGB(2, 2, 1), STONES},
                        .crag = {RGB(1, 2, 0), RGB(0, 1, 0), FEW_STONES},
                        .wood = {RGB(1, 3, 0), RGB(0, 1, 0), LEAVES},
                        .thicket = {RGB(0, 2, 0), RGB(0, 1, 0), FEW_LEAVES},
                        .wilds = TILE_ROCK},
    [DISTRICT_GLACIER] =
        {.accent = RGB(4, 5, 5),
         .paper = RGB(0, 1, 2),
         .ground = {GREY(8), GREY(6), BARE},
         .shadow = GREY(4),
         .roof = {GREY(14), GREY(8), SLATES},
         .front = {GREY(14), GREY(6), BRICKS},
         .rock = {RGB(4, 4, 5), RGB(2, 2, 3), {"/\\", "\\/", "/\\", "\\/"}},
         .crag = {RGB(2, 2, 3), RGB(1, 1, 2), {"/\\      ", "    /\\  ", "  /\\    ", "      /\\"}},
         .wood = {RGB(2, 4, 3), RGB(0, 1, 0), {"AA", "AA", "AA", "AA"}},
         .thicket = {RGB(1, 3, 2), RGB(0, 1, 0), {"A    ", "  A ", "A   ", "  A "}},
         .wilds = TILE_ROCK},
    [DISTRICT_CITADEL] = {.accent = RGB(4, 3, 5),
                          .paper = RGB(1, 0, 1),
                          .ground = {GREY(5), GREY(2), BARE},
                          .shadow = GREY(0),
                          .pavement = 4,
                          .flags = {GREY(2), GREY(3)},
                          .roof = {RGB(2, 2, 3), RGB(1, 1, 2), SLATES},
                          .front = {RGB(2, 2, 3), GREY(6), BRICKS},
                          .rock = {GREY(13), GREY(8), STONES},
                          .crag = {GREY(10), GREY(6), FEW_STONES},
                          .wood = {RGB(1, 2, 1), GREY(5), LEAVES},
                          .thicket = {RGB(1, 2, 1), GREY(4), FEW_LEAVES},
                          .wilds = TILE_TREE},
};

static const Pattern ice = {
    RGB(2, 4, 5), RGB(0, 1, 2), {"*           ", "      *     ", "  *         ", "        *   "}};
/* Inland, and at sea. Opposite winds have different papers, to show where they meet. */
static const char wind_tiles[] = {TILE_WIND_LEFT, TILE_WIND_RIGHT, TILE_WIND_UP, TILE_WIND_DOWN, 0};
#define ARROWS(arrow)                                            \
    {                                                            \
        arrow "   ", "  " arrow " ", arrow "   ", "  " arrow " " \
    }
static const Pattern winds[2][4] = {
    {{RGB(2, 3, 3), GREY(4), ARROWS("<")},
     {RGB(2, 3, 3), GREY(5), ARROWS(">")},
     {RGB(2, 3, 3), GREY(4), ARROWS("^")},
     {RGB(2, 3, 3), GREY(5), ARROWS("v")}},
    {{RGB(1, 2, 5), RGB(0, 0, 2), ARROWS("<")},
     {RGB(1, 3, 3), RGB(0, 1, 1), ARROWS(">")},
     {RGB(1, 2, 5), RGB(0, 0, 2), ARROWS("^")},
     {RGB(1, 3, 3), RGB(0, 1, 1), ARROWS("v")}},
};

/* Home and depots stand on whatever is beside them. */
static char tile_seen(const Map *map, Spot spot)
{
    char tile = map_tile(map, spot);
    if (tile == TILE_HOME || tile == TILE_DEPOT) {
        char left = map_tile(map, (Spot){spot.x - 1, spot.y});
        bool within = left == map_tile(map, (Spot){spot.x + 1, spot.y}) && !map_is_solid(left);
        return (char)(within ? left : TILE_OPEN);
    }
    return (char)(tile == TILE_BEYOND ? themes[map->district].wilds : tile);
}

/* From a place to the edge of the solid that it is in, or to the nearest if it is in none. Anything
 * over 1 may come out as 2. */
static double to_edge(const Map *map, Vec3 place)
{
    Spot spot = spot_under(place);
    bool solid = map_is_solid(map_tile(map, spot));
    double nearest = 2;
    for (int y = spot.y - 1; y <= spot.y + 1; y++)
        for (int x = spot.x - 1; x <= spot.x + 1; x++)
            if (map_is_solid(map_tile(map, (Spot){x, y})) != solid)
                nearest = fmin(nearest, vec_length(vec3(fmax(fabs(place.x - x) - 0.5, 0),
                                                        fmax(fabs(place.y - y) - 0.5, 0), 0)));
    return nearest;
}

static const Pattern *pattern_of(const Theme *theme, char tile, bool rim, bool front)
{
    const char *wind = tile ? strchr(wind_tiles, tile) : NULL;
    switch (tile) {
    case TILE_WALL: return front ? &theme->front : &theme->roof;
    case TILE_TREE: return rim ? &theme->wood : &theme->thicket;
    case TILE_ROCK: return rim ? &theme->rock : &theme->crag;
    case TILE_ICE: return &ice;
    default: return wind ? &winds[theme->at_sea][wind - wind_tiles] : &theme->ground;
    }
}

static Cell pattern_cell(const Pattern *pattern, int x, int y)
{
    const char *row = pattern->rows[y % PATTERN_ROWS];
    return (Cell){row[(size_t)x % strlen(row)], pattern->ink | PAPER(pattern->paper)};
}

static bool is_solid_at(const Map *map, const Sheet *sheet, int x, int y)
{
    return map_is_solid(map_tile(map, spot_under(sheet_place(sheet, x, y))));
}

static bool is_paved(const Map *map, Spot square)
{
    int reach = themes[map->district].pavement;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            if (map_tile(map, (Spot){square.x + x, square.y + y}) == TILE_WALL)
                return true;
    return false;
}

static Cell open_cell(const Map *map, const Sheet *sheet, char tile, int x, int y)
{
    const Theme *theme = &themes[map->district];
    const Pattern *pattern = pattern_of(theme, tile, false, false);
    Cell cell = pattern_cell(pattern, x, y);
    /* Marks grow further apart with the zoom, or the curve would be lost in them. */
    if (sheet->zoom > 1)
        cell.glyph = y % 2 || x % 2 ? ' ' : pattern_cell(pattern, x / 2, y / 2).glyph;
    bool shaded = theme->at_sea ? to_edge(map, sheet_place(sheet, x, y)) < 0.45
                                : is_solid_at(map, sheet, x - 1, y) ||
                                      (sheet->zoom > 1 && is_solid_at(map, sheet, x - 2, y - 1));
    Spot square = spot_under(sheet_place(sheet, x, y));
    if (pattern != &theme->ground)
        return cell;
    bool paved = is_paved(map, square);
    /* The palette has no darker green for a shadow on grass. */
    if (shaded && (paved || map->district != DISTRICT_TOWN))
        return (Cell){' ', pattern->ink | PAPER(theme->shadow)};
    if (paved)
        return (Cell){' ', pattern->ink | PAPER(theme->flags[(square.x / 2 + square.y / 2) & 1])};
    return cell;
}

static Cell cell_at(const Map *map, const Sheet *sheet, int x, int y)
{
    Vec3 place = sheet_place(sheet, x, y);
    char tile = tile_seen(map, spot_under(place));
    if (!map_is_solid(tile))
        return open_cell(map, sheet, tile, x, y);
    bool top = !is_solid_at(map, sheet, x, y - 1), bottom = !is_solid_at(map, sheet, x, y + 1);
    bool rim = to_edge(map, place) < 1;
    const Pattern *pattern = pattern_of(&themes[map->district], tile, rim, bottom);
    int side = !is_solid_at(map, sheet, x + 1, y) - !is_solid_at(map, sheet, x - 1, y);
    if (sheet->zoom == 1 || tile == TILE_WALL || !side || top == bottom)
        return pattern_cell(pattern, x + sheet->left % 2, y); /* in step with the squares */
    /* The outer corners of rocks and woods are rounded, with a mark to show that they are there. */
    char beside = tile_seen(map, spot_under(sheet_place(sheet, x + side, y)));
    Style paper = open_cell(map, sheet, beside, x + side, y).style & PAPER_MASK;
    return (Cell){top ? ',' : '\'', pattern->ink | paper};
}

void landform_paint(Canvas *scene, const Sheet *sheet, const Map *map)
{
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++) {
            Cell cell = cell_at(map, sheet, x, y);
            canvas_put(scene, x, y, cell.style, cell.glyph);
        }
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

void landform_sample(Canvas *canvas, int x, int y, District district, char tile)
{
    for (int i = 0; i < 4; i++) {
        Cell cell = pattern_cell(pattern_of(&themes[district], tile, true, false), i, 0);
        canvas_put(canvas, x + i, y, cell.style, cell.glyph);
    }
}

Style landform_accent(District district)
{
    return themes[district].accent;
}

Colour landform_paper(District district)
{
    return themes[district].paper;
}
