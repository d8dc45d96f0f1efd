/* The built-in maps, as map files. Saves and progress know a map by its place in these lists. */
#ifndef WAYPOINT_DISTRICTS_H
#define WAYPOINT_DISTRICTS_H

#define DISTRICT_MAPS 6

extern const char *const town_maps[DISTRICT_MAPS], *const coast_maps[DISTRICT_MAPS];
extern const char *const glacier_maps[DISTRICT_MAPS], *const citadel_maps[DISTRICT_MAPS];

#endif
