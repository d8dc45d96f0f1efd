/* The built-in maps, as map files. Saves and progress know a map by its place in these lists. */
#ifndef WAYPOINT_DISTRICTS_H
#define WAYPOINT_DISTRICTS_H

#define DISTRICT_MAPS 6
#define TRICK_MAPS 4

extern const char *const town_maps[DISTRICT_MAPS], *const coast_maps[DISTRICT_MAPS];
extern const char *const glacier_maps[DISTRICT_MAPS], *const citadel_maps[DISTRICT_MAPS];
/* Each of these names its own look. */
extern const char *const hoop_maps[TRICK_MAPS], *const tunnel_maps[TRICK_MAPS];
extern const char *const crate_maps[TRICK_MAPS];

#endif
