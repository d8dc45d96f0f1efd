/* How a map's ground and guards look. */
#include "plot.h"

typedef struct {
    const char *glyphs; /* two */
    Style style;
} Look;

/* Only the edge of a wood or a cliff can be hit, so the rest fades into the background. */
static Style depth(const Map *map, Spot spot)
{
    bool buried = map_blocks(map, (Spot){spot.x - 1, spot.y}, 0) &&
                  map_blocks(map, (Spot){spot.x + 1, spot.y}, 0) &&
                  map_blocks(map, (Spot){spot.x, spot.y - 1}, 0) &&
                  map_blocks(map, (Spot){spot.x, spot.y + 1}, 0);
    return buried ? DIM : PLAIN;
}

static const char *tree_glyphs(Spot spot)
{
    static const char *const crowns[] = {"&&", "%&", "&%", "&&", "8&"};
    return crowns[(spot.x * spot.x + 3 * spot.y + spot.x * spot.y) % COUNT(crowns)];
}

/* Wind and ice are drawn on every other square, so that a track across them stands out. */
static Look look_of(const Map *map, Spot spot, int tick)
{
    bool odd = (spot.x + spot.y) % 2;
    switch (map_tile(map, spot)) {
    case TILE_WALL: return (Look){spot.y % 2 ? "_|" : "|_", BLUE | REVERSE};
    case TILE_TREE: return (Look){tree_glyphs(spot), GREEN | depth(map, spot)};
    case TILE_ROCK: return (Look){spot.y % 2 ? "/\\" : "\\/", depth(map, spot)};
    case TILE_ICE: return (Look){odd ? "~~" : "  ", BLUE | BOLD};
    case TILE_WIND_LEFT: return (Look){odd ? "< " : "  ", BLUE | BOLD};
    case TILE_WIND_RIGHT: return (Look){odd ? " >" : "  ", BLUE | BOLD};
    case TILE_WIND_UP: return (Look){odd ? "^ " : "  ", BLUE | BOLD};
    case TILE_WIND_DOWN: return (Look){odd ? "v " : "  ", BLUE | BOLD};
    case TILE_GATE_FIRST:
    case TILE_GATE_SECOND:
        return map_blocks(map, spot, tick) ? (Look){"XX", RED | REVERSE} : (Look){"==", GREEN};
    default: return (Look){"  ", PLAIN};
    }
}

static void plot_beat(Canvas *grid, const Guard *guard)
{
    int ticks = nearest_int(guard->length / guard->speed * TICK_RATE);
    for (int tick = 0; tick < ticks; tick += TICK_RATE / guard->speed) {
        Spot square = spot_under(map_guard_place(guard, tick));
        canvas_put(grid, square.x * 2, square.y, RED, '+');
    }
}

void plot_terrain(Canvas *grid, const Map *map, int tick)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (map->tiles[y][x] == TILE_OPEN)
                continue;
            Look look = look_of(map, (Spot){x, y}, tick);
            canvas_text(grid, x * 2, y, look.style, look.glyphs);
        }
    for (int i = 0; i < map->guard_count; i++)
        plot_beat(grid, &map->guards[i]);
}

void plot_guards(Canvas *grid, const Map *map, int tick)
{
    for (int i = 0; i < map->guard_count; i++) {
        Spot cell = plot_cell(map_guard_place(&map->guards[i], tick));
        canvas_text(grid, cell.x - 1, cell.y, RED | REVERSE, "{G}");
    }
}

void plot_thumbnail(Canvas *canvas, const Map *map)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            Look look = look_of(map, (Spot){x, y}, 0);
            char first = look.glyphs[x % 2], second = look.glyphs[1 - x % 2];
            canvas_put(canvas, x, y, look.style, first == ' ' ? second : first);
        }
    for (int i = 0; i < map->depot_count; i++)
        canvas_put(canvas, map->depots[i].x, map->depots[i].y, YELLOW | REVERSE, 'D');
    for (int i = 0; i < map->guard_count; i++) {
        Spot post = map->guards[i].beat.points[0].spot;
        canvas_put(canvas, post.x, post.y, RED | REVERSE, 'G');
    }
    canvas_put(canvas, map->home.x, map->home.y, CYAN | REVERSE, 'H');
}
