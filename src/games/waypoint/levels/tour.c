#include "tour.h"

#include <assert.h>
#include <string.h>

#include "map_file.h"

static const uint8_t order[MAP_COUNT] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                         12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23};

District tour_district(int id)
{
    assert(id >= 0 && id < MAP_COUNT);
    return (District)(id / DISTRICT_MAPS);
}

void tour_map(Map *map, int id)
{
    static const char *const *const districts[] = {town_maps, coast_maps, glacier_maps,
                                                   citadel_maps};
    const char *text = districts[tour_district(id)][id % DISTRICT_MAPS];
    Error never;
    map_parse(map, text, strlen(text), &never);
    map->district = tour_district(id);
}

int tour_id(int stop)
{
    assert(stop >= 0 && stop < MAP_COUNT);
    return order[stop];
}

int tour_stop(int id)
{
    int stop = 0;
    while (tour_id(stop) != id)
        stop++;
    return stop;
}
