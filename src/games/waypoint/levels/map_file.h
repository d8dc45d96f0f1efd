/* Maps as text. */
#ifndef WAYPOINT_MAP_FILE_H
#define WAYPOINT_MAP_FILE_H

#include "../flight/map.h"

/* Reads the format that ttyarcade-waypoint(6) describes. */
bool map_parse(Map *map, const char *text, size_t size, Error *error);

#endif
