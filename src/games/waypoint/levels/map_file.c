/* Reading a map: `key = value` settings, and a grid between the lines `start` and `end`. */
#include "map_file.h"

#include <string.h>

#include "ttyarcade/grid.h"

#define USUAL_GATE_TENTHS 20

typedef enum {
    NAME,
    TIP,
    LOOK,
    BUDGET,
    LAPS,
    PAR_TIME,
    PAR_WAYPOINTS,
    GATES,
    GUARD,
    SOLUTION,
    KEYS
} MapKey;
static const char *const keys[KEYS + 1] = {"name",  "tip",      "look",          "budget",
                                           "laps",  "par_time", "par_waypoints", "gates",
                                           "guard", "solution"};

typedef struct {
    Lines lines;
    Map *map;
    /* The lines that things were on, for faults that only show once all has been read. */
    int key_lines[KEYS], guard_lines[GUARD_MAX], start_line;
    Grid grid;
} MapReader;

static Lines *at_line(MapReader *reader, int number)
{
    reader->lines.number = number;
    return &reader->lines;
}

static bool read_count(Lines *lines, const char *what, const char *text, int high, int *count)
{
    return text_int(text, 1, high, count) ||
           lines_fail(lines, "%s is a whole number from 1 to %d, not '%.30s'", what, high, text);
}

static bool read_seconds(Lines *lines, const char *what, const char *text, int *tenths)
{
    double seconds;
    if (!text_real(text, 0.1, BATTERY_TENTHS / 10.0, &seconds))
        return lines_fail(lines, "%s is from 0.1 to %d seconds, written like 12.5, not '%.30s'",
                          what, BATTERY_TENTHS / 10, text);
    *tenths = nearest_int(seconds * 10);
    return true;
}

static bool read_text(Lines *lines, const char *what, const char *text, char *out, size_t size)
{
    char plain[LINE_LIMIT + 1];
    text_ascii(plain, sizeof plain, text);
    text_copy(out, size, plain);
    return strlen(plain) < size ||
           lines_fail(lines, "%s is longer than the limit of %zu characters", what, size - 1);
}

static bool read_look(Lines *lines, const char *text, District *district)
{
    int choice = text_choice(text, map_district_names);
    *district = (District)max_int(choice, 0);
    return choice >= 0 ||
           lines_fail(lines, "look is town, coast, glacier or citadel, not '%.30s'", text);
}

static const char *next_word(char **rest)
{
    const char *word = text_word(rest);
    return word ? word : "";
}

/* Adds a waypoint on `column`, and on the row that the next word gives. Both count from 1. */
static bool read_waypoint(Lines *lines, const char *column, char **rest, Route *route)
{
    int x, y;
    if (route->count == ROUTE_MAX)
        return lines_fail(lines, "a loop has at most %d places, its start included", ROUTE_MAX);
    if (!read_count(lines, "a column", column, GRID_WIDTH, &x) ||
        !read_count(lines, "a row", next_word(rest), GRID_HEIGHT, &y))
        return false;
    route->points[route->count++].spot = (Spot){x - 1, y - 1};
    return true;
}

static bool read_guard(MapReader *reader, char *rest)
{
    Lines *lines = &reader->lines;
    Map *map = reader->map;
    if (map->guard_count == GUARD_MAX)
        return lines_fail(lines, "more than the limit of %d guards", GUARD_MAX);
    reader->guard_lines[map->guard_count] = lines->number;
    Guard *guard = &map->guards[map->guard_count++];
    if (!read_count(lines, "a guard's speed", next_word(&rest), GUARD_SPEED_MAX, &guard->speed))
        return false;
    for (const char *word; (word = text_word(&rest));)
        if (!read_waypoint(lines, word, &rest, &guard->beat))
            return false;
    return guard->beat.count ||
           lines_fail(lines, "a guard needs places, as in 'guard = 3 5,2 9,2'");
}

/* The speed from home, and then each waypoint's place and speed. */
static bool read_solution(Lines *lines, char *rest, Route *route)
{
    route->count = 1;
    for (;;) {
        const char *word = next_word(&rest);
        int gear = text_choice(word, route_gear_names);
        if (gear < 0)
            return lines_fail(lines, "a speed is slow, medium or fast, not '%.30s'", word);
        route->points[route->count - 1].gear = (Gear)gear;
        if (!(word = text_word(&rest)))
            return true;
        if (!read_waypoint(lines, word, &rest, route))
            return false;
    }
}

static bool read_setting(MapReader *reader, const char *name, char *value)
{
    Lines *lines = &reader->lines;
    Map *map = reader->map;
    int key = text_choice(name, keys);
    if (key < 0)
        return lines_fail(lines, "there is no setting called '%.30s'", name);
    if (key != GUARD && reader->key_lines[key])
        return lines_fail(lines, "%s was already set on line %d", name, reader->key_lines[key]);
    reader->key_lines[key] = lines->number;
    switch (key) {
    case NAME: return read_text(lines, name, value, map->name, sizeof map->name);
    case TIP: return read_text(lines, name, value, map->tip, sizeof map->tip);
    case LOOK: return read_look(lines, value, &map->district);
    case BUDGET: return read_count(lines, name, value, BUDGET_MAX, &map->budget);
    case LAPS: return read_count(lines, name, value, LAPS_MAX, &map->laps);
    case PAR_TIME: return read_seconds(lines, name, value, &map->par_tenths);
    case PAR_WAYPOINTS: return read_count(lines, name, value, BUDGET_MAX, &map->par_waypoints);
    case GATES: return read_seconds(lines, name, value, &map->gate_tenths);
    case GUARD: return read_guard(reader, value);
    default: return read_solution(lines, value, &map->solution);
    }
}

static bool read_grid(MapReader *reader)
{
    static const GridFormat format = {GRID_WIDTH, GRID_HEIGHT, MAP_TILES, TILE_OPEN,
                                      .freehand = false};
    Lines *lines = &reader->lines;
    if (reader->start_line)
        return lines_fail(lines, "a second grid; the first is on line %d", reader->start_line);
    reader->start_line = lines->number;
    return grid_read(&reader->grid, lines, &format);
}

static bool read_line(MapReader *reader)
{
    char *key, *value;
    if (!lines_pair(&reader->lines, &key, &value))
        return true;
    if (value)
        return read_setting(reader, key, value);
    if (!strcmp(key, "start"))
        return read_grid(reader);
    return lines_fail(&reader->lines, "expected 'setting = value' or 'start', not '%.30s'", key);
}

/* A small grid goes in the middle of the screen. */
static Spot centred(const MapReader *reader, Spot spot)
{
    return (Spot){spot.x + (GRID_WIDTH - reader->grid.width) / 2,
                  spot.y + (GRID_HEIGHT - reader->grid.height) / 2};
}

static bool place_route(MapReader *reader, Route *route, int line)
{
    for (int i = 0; i < route->count; i++) {
        Spot *spot = &route->points[i].spot;
        if (spot->x >= reader->grid.width || spot->y >= reader->grid.height)
            return lines_fail(at_line(reader, line), "%d,%d is outside the grid, which is %d by %d",
                              spot->x + 1, spot->y + 1, reader->grid.width, reader->grid.height);
        *spot = centred(reader, *spot);
    }
    return true;
}

static bool place_everything(MapReader *reader)
{
    Map *map = reader->map;
    for (int y = 0; y < GRID_HEIGHT; y++)
        memset(map->tiles[y], TILE_BEYOND, GRID_WIDTH);
    for (int y = 0; y < reader->grid.height; y++) {
        Spot left = centred(reader, (Spot){0, y});
        memcpy(&map->tiles[left.y][left.x], reader->grid.tiles[y], (size_t)reader->grid.width);
    }
    for (int i = 0; i < map->guard_count; i++)
        if (!place_route(reader, &map->guards[i].beat, reader->guard_lines[i]))
            return false;
    if (!place_route(reader, &map->solution, reader->key_lines[SOLUTION]))
        return false;
    map_survey(map);
    map->solution.points[0].spot = map->home;
    return true;
}

static int count_tiles(const Grid *grid, char tile)
{
    int count = 0;
    while (grid_find(grid, tile, count).line)
        count++;
    return count;
}

static bool check_pairs(MapReader *reader)
{
    Lines *lines = at_line(reader, reader->start_line);
    for (int tunnel = TILE_TUNNEL_FIRST; tunnel <= TILE_TUNNEL_SECOND; tunnel++) {
        int mouths = count_tiles(&reader->grid, (char)tunnel);
        if (mouths && mouths != 2)
            return lines_fail(lines, "tunnel %c needs two mouths, and has %d", tunnel, mouths);
    }
    return count_tiles(&reader->grid, TILE_CRATE) == count_tiles(&reader->grid, TILE_SHOP) ||
           lines_fail(lines, "there must be as many crates (C) as shops (R)");
}

static bool check_grid(MapReader *reader)
{
    const Grid *grid = &reader->grid;
    if (!reader->start_line)
        return lines_fail(at_line(reader, max_int(reader->lines.number, 1)),
                          "there is no grid between lines 'start' and 'end'");
    int second_home = grid_find(grid, TILE_HOME, 1).line, depots = 0;
    if (second_home)
        return lines_fail(at_line(reader, second_home), "a second home (H); a map has one");
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (map_is_depot(grid->tiles[y][x]) && ++depots > DEPOT_MAX)
                return lines_fail(at_line(reader, grid->row_lines[y]),
                                  "more than the limit of %d depots", DEPOT_MAX);
    bool has_home = grid_find(grid, TILE_HOME, 0).line;
    if (!has_home || !depots)
        return lines_fail(at_line(reader, reader->start_line), "the grid has no %s",
                          has_home ? "depot (D)" : "home (H)");
    return check_pairs(reader);
}

static bool check_budget(MapReader *reader)
{
    Map *map = reader->map;
    if (!map->par_waypoints)
        map->par_waypoints = map->budget;
    if (map->par_waypoints > map->budget)
        return lines_fail(at_line(reader, reader->key_lines[PAR_WAYPOINTS]),
                          "par_waypoints is over the budget of %d", map->budget);
    Lines *lines = at_line(reader, reader->key_lines[SOLUTION]);
    for (int i = 0; i < map->solution.count; i++)
        if (route_find(&map->solution, map->solution.points[i].spot) != i)
            return lines_fail(lines, "waypoint %d is on home or on an earlier waypoint", i);
    return map->solution.count - 1 <= map->budget ||
           lines_fail(lines, "the solution is over the budget of %d", map->budget);
}

bool map_parse(Map *map, const char *text, size_t size, Error *error)
{
    *map = (Map){.name = "Your map",
                 .budget = BUDGET_MAX,
                 .laps = 1,
                 .par_tenths = BATTERY_TENTHS,
                 .gate_tenths = USUAL_GATE_TENTHS};
    MapReader reader = {.lines = lines_of(text, size, error), .map = map};
    while (lines_next(&reader.lines))
        if (!read_line(&reader))
            return false;
    return !reader.lines.failed && check_grid(&reader) && place_everything(&reader) &&
           check_budget(&reader);
}
