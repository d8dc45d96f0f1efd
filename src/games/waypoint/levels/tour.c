#include "tour.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "map_file.h"

/* Roughly by how long search_improve takes to find three stars, with a trick every few maps. */
static const uint8_t order[MAP_COUNT] = {0,  1,  48, 52, 56, 18, 10, 49, 11, 12, 53, 19,
                                         57, 3,  7,  54, 22, 21, 50, 17, 16, 58, 5,  2,
                                         59, 20, 13, 51, 9,  6,  14, 15, 4,  8,  55, 23};

bool tour_has(int id)
{
    return (id >= 0 && id < DISTRICT_IDS) || (id >= FIRST_TRICK_ID && id < ID_LIMIT);
}

void tour_map(Map *map, int id)
{
    static const char *const *const districts[] = {town_maps, coast_maps, glacier_maps,
                                                   citadel_maps};
    static const char *const *const tricks[] = {hoop_maps, tunnel_maps, crate_maps};
    assert(tour_has(id));
    int trick = id - FIRST_TRICK_ID;
    const char *text = trick < 0 ? districts[id / DISTRICT_MAPS][id % DISTRICT_MAPS]
                                 : tricks[trick / TRICK_MAPS][trick % TRICK_MAPS];
    Error never;
    map_parse(map, text, strlen(text), &never);
    if (trick < 0)
        map->district = (District)(id / DISTRICT_MAPS);
}

void tour_table(const Map *map, char *name, size_t size)
{
    snprintf(name, size, "map=%s", map->name);
    for (; *name; name++)
        *name = (char)(*name == ' ' ? '-' : tolower(*name));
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
