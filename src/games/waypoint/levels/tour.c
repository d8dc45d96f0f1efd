#include "tour.h"

#include <assert.h>
#include <string.h>

#include "map_file.h"

/* By how many trial flights search_improve needs for three stars, the fewest first. Where two are
 * close, the one that teaches something goes ahead. */
static const uint8_t order[MAP_COUNT] = {0,  1, 18, 12, 10, 11, 19, 3,  7,  22, 21, 17,
                                         16, 5, 2,  20, 13, 9,  6,  14, 15, 4,  8,  23};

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
