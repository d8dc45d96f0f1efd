#include "map.h"

const char *const map_district_names[] = {"town", "coast", "glacier", "citadel", NULL};

char map_tile(const Map *map, Spot spot)
{
    return spot_on_grid(spot) ? map->tiles[spot.y][spot.x] : TILE_BEYOND;
}

bool map_is_solid(char tile)
{
    return tile == TILE_WALL || tile == TILE_TREE || tile == TILE_ROCK || tile == TILE_BEYOND;
}

bool map_is_gate(char tile)
{
    return tile == TILE_GATE_FIRST || tile == TILE_GATE_SECOND;
}

const char *map_obstacle(char tile)
{
    switch (tile) {
    case TILE_WALL: return "a wall";
    case TILE_TREE: return "the woods";
    case TILE_ROCK: return "the rocks";
    case TILE_BEYOND: return "the edge";
    default: return map_is_gate(tile) ? "a gate" : "a corner";
    }
}

bool map_is_hoop(char tile)
{
    return tile == TILE_HOOP_UP || tile == TILE_HOOP_RIGHT || tile == TILE_HOOP_DOWN ||
           tile == TILE_HOOP_LEFT;
}

bool map_is_depot(char tile)
{
    return tile == TILE_DEPOT || tile == TILE_CRATE || tile == TILE_SHOP || map_is_hoop(tile);
}

bool map_is_tunnel(char tile)
{
    return tile == TILE_TUNNEL_FIRST || tile == TILE_TUNNEL_SECOND;
}

Vec3 map_hoop_way(char tile)
{
    return vec3((tile == TILE_HOOP_RIGHT) - (tile == TILE_HOOP_LEFT),
                (tile == TILE_HOOP_DOWN) - (tile == TILE_HOOP_UP), 0);
}

int map_gate_shut_for(const Map *map, char gate, int tick)
{
    int spell = map->gate_tenths * TICKS_A_TENTH;
    bool first_is_open = tick / spell % 2 == 0;
    return first_is_open == (gate == TILE_GATE_FIRST) ? -1 : tick % spell;
}

bool map_blocks(const Map *map, Spot spot, int tick)
{
    char tile = map_tile(map, spot);
    if (map_is_gate(tile))
        return map_gate_shut_for(map, tile, tick) >= 0;
    return map_is_solid(tile);
}

Route map_bare_loop(const Map *map)
{
    return (Route){1, {{map->home, map->no_brakes ? GEAR_FAST : GEAR_MEDIUM}}};
}

static Vec3 corner(const Guard *guard, int index)
{
    return spot_middle(guard->beat.points[index < guard->beat.count ? index : 0].spot);
}

Vec3 map_guard_place(const Guard *guard, int tick)
{
    if (guard->length == 0)
        return corner(guard, 0);
    double walked = guard->speed * tick * TICK_SECONDS;
    walked -= guard->length * floor(walked / guard->length);
    for (int i = 0; i < guard->beat.count; walked -= guard->legs[i++]) {
        if (walked < guard->legs[i] && guard->legs[i] > 0) {
            Vec3 leg = vec_sub(corner(guard, i + 1), corner(guard, i));
            return vec_along(corner(guard, i), leg, walked / guard->legs[i]);
        }
    }
    return corner(guard, 0);
}

static void survey_guard(Guard *guard)
{
    guard->length = 0;
    for (int i = 0; i < guard->beat.count; i++) {
        guard->legs[i] = vec_distance(corner(guard, i), corner(guard, i + 1));
        guard->length += guard->legs[i];
    }
}

/* A mouth with no other end leads nowhere. */
static void survey_tunnel(Map *map, char tunnel)
{
    int found = 0;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH && found < 2; x++)
            if (map->tiles[y][x] == tunnel)
                map->mouths[map->mouth_count + found++] = (Spot){x, y};
    map->mouth_count += found / 2 * 2;
}

void map_survey(Map *map)
{
    map->depot_count = map->mouth_count = 0;
    survey_tunnel(map, TILE_TUNNEL_FIRST);
    survey_tunnel(map, TILE_TUNNEL_SECOND);
    map->has_gates = false;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            map->has_gates |= map_is_gate(map->tiles[y][x]);
            if (map->tiles[y][x] == TILE_HOME)
                map->home = (Spot){x, y};
            if (map_is_depot(map->tiles[y][x]) && map->depot_count < DEPOT_MAX)
                map->depots[map->depot_count++] = (Spot){x, y};
        }
    for (int i = 0; i < map->guard_count; i++)
        survey_guard(&map->guards[i]);
}

void map_fields(Map *map, Fields *fields)
{
    field_text(fields, "name", map->name, sizeof map->name);
    field_text(fields, "tip", map->tip, sizeof map->tip);
    if (fields_since(fields, 2)) {
        map->district = field_enum(fields, "district", map->district, map_district_names);
        field_bool(fields, "no_brakes", &map->no_brakes);
    }
    field_int(fields, "budget", &map->budget, 1, BUDGET_MAX);
    field_int(fields, "laps", &map->laps, 1, LAPS_MAX);
    field_int(fields, "par.tenths", &map->par_tenths, 1, BATTERY_TENTHS);
    field_int(fields, "par.waypoints", &map->par_waypoints, 1, BUDGET_MAX);
    field_int(fields, "gate.tenths", &map->gate_tenths, 1, BATTERY_TENTHS);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        fields_enter(fields, "row", y);
        field_text(fields, "tiles", map->tiles[y], sizeof map->tiles[y]);
        fields_leave(fields);
    }
    field_int(fields, "guards", &map->guard_count, 0, GUARD_MAX);
    for (int i = 0; i < map->guard_count; i++) {
        fields_enter(fields, "guard", i);
        field_int(fields, "speed", &map->guards[i].speed, 1, GUARD_SPEED_MAX);
        route_fields(&map->guards[i].beat, 1, fields);
        fields_leave(fields);
    }
    fields_enter(fields, "solution", -1);
    route_fields(&map->solution, 0, fields);
    fields_leave(fields);
    if (fields_loaded(fields))
        map_survey(map);
}
