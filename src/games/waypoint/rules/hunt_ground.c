/* The ground that the hunt is flown over, and the lattice on it. */
#include "../levels/buildings.h"
#include "hunt.h"

static const Spot lattice_corner = {2, 1};

Spot hunt_square(Vec3 place)
{
    return spot_clamped(spot_under(place));
}

bool hunt_is_aground(const Map *map, Vec3 place, int tick)
{
    return map_blocks(map, hunt_square(place), tick);
}

int hunt_keg_at(const Hunt *hunt, Vec3 place, double reach)
{
    for (int i = 0; i < hunt->kegs.count; i++)
        if (drone_within(&(Drone){.place = place}, spot_middle(hunt->kegs.points[i].spot), reach))
            return i;
    return -1;
}

const char *hunt_obstacle(const Hunt *hunt, Vec3 place)
{
    if (hunt_keg_at(hunt, place, KEG_REACH) >= 0)
        return "a keg";
    const char *building = building_name_at(hunt->round, hunt_square(place));
    return building ? building : map_obstacle(map_tile(hunt_map(hunt), hunt_square(place)));
}

static int lattice_line(int at, int strides, int first, int size)
{
    int line = nearest_int((double)(at - first) / HUNT_STRIDE) + strides;
    return first + HUNT_STRIDE * clamp_int(line, 0, (size - 1 - first) / HUNT_STRIDE);
}

Spot hunt_stride(Spot spot, int across, int down)
{
    return (Spot){lattice_line(spot.x, across, lattice_corner.x, GRID_WIDTH),
                  lattice_line(spot.y, down, lattice_corner.y, GRID_HEIGHT)};
}

bool hunt_has_room(const Map *map, Spot spot)
{
    for (int i = 0; i < 9; i++) {
        char tile = map_tile(map, (Spot){spot.x + i % 3 - 1, spot.y + i / 3 - 1});
        if (map_is_solid(tile) || map_is_gate(tile))
            return false;
    }
    return true;
}

Spot hunt_open_spot(const Map *map, Rng *rng)
{
    for (;;) {
        int x = rng_int(rng, 0, GRID_WIDTH - 1);
        Spot spot = hunt_stride((Spot){x, rng_int(rng, 0, GRID_HEIGHT - 1)}, 0, 0);
        if (hunt_has_room(map, spot))
            return spot;
    }
}
