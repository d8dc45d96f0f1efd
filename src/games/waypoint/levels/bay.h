/* The open water over which the patrol is flown. */
#ifndef WAYPOINT_BAY_H
#define WAYPOINT_BAY_H

#include "../flight/map.h"

extern const Map bay;

#endif
