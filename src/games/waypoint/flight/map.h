/* A courier's map: its ground, depots, gates, guards and pars. Nothing in it changes in play, for
 * gates and guards depend on the time alone. */
#ifndef WAYPOINT_MAP_H
#define WAYPOINT_MAP_H

#include "route.h"
#include "ttyarcade/time.h"

#define MAP_NAME_MAX 20
#define MAP_TIP_MAX 100
#define BUDGET_MAX (ROUTE_MAX - 1)
#define LAPS_MAX 3
#define DEPOT_MAX 12
#define MOUTH_MAX 4 /* two to a tunnel */
#define GUARD_MAX 6
#define GUARD_SPEED_MAX 10
#define TICKS_A_TENTH (TICK_RATE / 10)
#define BATTERY_TENTHS 600 /* the longest flight, which bounds the cost of a preview */

/* Tiles are kept as the characters that a map file has for them. */
enum {
    TILE_OPEN = '.',
    TILE_HOME = 'H',
    TILE_DEPOT = 'D',
    TILE_WALL = '#',
    TILE_TREE = 'T',
    TILE_ROCK = 'M',
    TILE_ICE = '~',
    TILE_WIND_LEFT = '<',
    TILE_WIND_RIGHT = '>',
    TILE_WIND_UP = '^',
    TILE_WIND_DOWN = 'V',
    TILE_GATE_FIRST = 'A',
    TILE_GATE_SECOND = 'B',
    TILE_HOOP_UP = 'N',
    TILE_HOOP_RIGHT = 'E',
    TILE_HOOP_DOWN = 'S',
    TILE_HOOP_LEFT = 'W',
    TILE_CRATE = 'C',
    TILE_SHOP = 'R', /* receives a crate */
    TILE_TUNNEL_FIRST = '1',
    TILE_TUNNEL_SECOND = '2',
    TILE_BEYOND = ' ', /* off the map */
};
#define MAP_TILES ".HD#TM~<>^VABNESWCR12"

/* Decides how a map looks, and how one is generated. */
typedef enum {
    DISTRICT_TOWN,
    DISTRICT_COAST,
    DISTRICT_GLACIER,
    DISTRICT_CITADEL,
    DISTRICT_COUNT
} District;
extern const char *const map_district_names[DISTRICT_COUNT + 1];

typedef struct {
    int speed;  /* units a second */
    Route beat; /* walked in straight lines, round and round */

    /* Found by map_survey. */
    double legs[ROUTE_MAX], length;
} Guard;

typedef struct {
    char name[MAP_NAME_MAX + 1], tip[MAP_TIP_MAX + 1];
    District district;
    int budget, laps;
    bool no_brakes; /* every waypoint is fast */
    bool strict;    /* only a house's door counts, while the generator is at work */
    int par_tenths, par_waypoints;
    int gate_tenths; /* how long each set of gates stays open, and then shut */
    char tiles[GRID_HEIGHT][GRID_WIDTH + 1];
    int guard_count;
    Guard guards[GUARD_MAX];
    Route solution; /* from home; empty if the map has none */

    /* Found by map_survey. */
    Spot home;
    bool has_gates;
    int depot_count;
    Spot depots[DEPOT_MAX]; /* all that a lap must take in: houses, hoops, crates and shops */
    int mouth_count;
    Spot mouths[MOUTH_MAX]; /* each even one leads to the next, and back */
} Map;

/* Works out what follows from the tiles and the guards' beats. */
void map_survey(Map *map);
void map_fields(Map *map, Fields *fields);

char map_tile(const Map *map, Spot spot);
bool map_is_solid(char tile);
bool map_is_gate(char tile);
/* What a drone that crashed on that tile has hit: "the rocks". */
const char *map_obstacle(char tile);
bool map_is_depot(char tile);
bool map_is_hoop(char tile);
bool map_is_tunnel(char tile);
/* The way through a hoop, one unit long. */
Vec3 map_hoop_way(char tile);
/* How many ticks this gate has been shut at that tick, or -1 while it is open. */
int map_gate_shut_for(const Map *map, char gate, int tick);
bool map_blocks(const Map *map, Spot spot, int tick);
/* A loop with nothing laid yet. */
Route map_bare_loop(const Map *map);
Vec3 map_guard_place(const Guard *guard, int tick);

#endif
