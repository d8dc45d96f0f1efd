#include "terrain.h"

#define CORNER 0.6 /* squares across and down together, from the middle of a square */

/* On the coast, a block of wall three squares each way with no other wall beside it. */
static bool is_lighthouse(const Map *map, Spot middle)
{
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++) {
            bool wall = map_tile(map, (Spot){middle.x + dx, middle.y + dy}) == TILE_WALL;
            if (wall != (dx * dx < 4 && dy * dy < 4))
                return false;
        }
    return map->district == DISTRICT_COAST;
}

static Spot find_lighthouse(const Map *map)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (is_lighthouse(map, (Spot){x, y}))
                return (Spot){x, y};
    return (Spot){-GRID_WIDTH, -GRID_HEIGHT};
}

/* Woods go on past the edge of the map, or rocks, where the map ends in those. */
static char tile_beyond(const Map *map, Spot spot)
{
    Spot edge = spot_clamped(spot);
    return map_tile(map, edge) == TILE_ROCK ? TILE_ROCK : TILE_TREE;
}

static char tile_seen(const Terrain *terrain, const Map *map, Spot spot)
{
    char tile = map_tile(map, spot);
    if (tile == TILE_HOME || map_is_depot(tile) || map_is_tunnel(tile)) {
        char left = map_tile(map, (Spot){spot.x - 1, spot.y});
        bool within = left == map_tile(map, (Spot){spot.x + 1, spot.y}) && !map_is_solid(left) &&
                      !map_is_depot(left);
        tile = (char)(within ? left : TILE_OPEN);
    }
    if (tile == TILE_WALL && spot_distance(spot, terrain->lighthouse) < 2)
        return TILE_ROCK;
    return (char)(tile == TILE_BEYOND ? tile_beyond(map, spot)
                  : map_is_gate(tile) ? TILE_OPEN
                                      : tile);
}

/* All but walls lose the tip of each corner and fill each nook, so that their steps run together
 * into a coastline. */
static char tile_rounded(const Terrain *terrain, const Map *map, Vec3 place)
{
    Spot spot = spot_under(place);
    double across = place.x - spot.x, down = place.y - spot.y;
    char tile = tile_seen(terrain, map, spot);
    if (fabs(across) + fabs(down) < CORNER)
        return tile;
    char beside = tile_seen(terrain, map, (Spot){spot.x + (across > 0 ? 1 : -1), spot.y});
    char over = tile_seen(terrain, map, (Spot){spot.x, spot.y + (down > 0 ? 1 : -1)});
    return (char)(beside == over && tile != TILE_WALL && beside != TILE_WALL ? beside : tile);
}

void terrain_survey(Terrain *terrain, const Sheet *sheet, const Map *map)
{
    terrain->width = sheet->scene.width;
    terrain->height = sheet->scene.height;
    terrain->lighthouse = find_lighthouse(map);
    for (int y = 0; y < terrain->height; y++)
        for (int x = 0; x < terrain->width; x++) {
            Vec3 place = sheet_place(sheet, x, y);
            /* A thumbnail skips rows, but must not skip the border. */
            if (sheet->down < 1 && (y == 0 || y == terrain->height - 1))
                place.y = y ? GRID_HEIGHT - 1 : 0;
            terrain->tiles[y][x] = tile_rounded(terrain, map, place);
        }
}

char terrain_at(const Terrain *terrain, int x, int y)
{
    return terrain
        ->tiles[clamp_int(y, 0, terrain->height - 1)][clamp_int(x, 0, terrain->width - 1)];
}

bool terrain_is_all(const Terrain *terrain, char tile, Area area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (terrain_at(terrain, x, y) != tile)
                return false;
    return true;
}

double terrain_swell(Vec3 place)
{
    return (sine(0.21 * place.x + 0.5 * place.y + 1.3 * sine(0.33 * place.x)) +
            sine(0.37 * place.x - 0.29 * place.y + 2)) /
           2;
}
