/* The open water over which the sandbox and the hunt are flown. */
#ifndef WAYPOINT_BAY_H
#define WAYPOINT_BAY_H

#include "../flight/map.h"

extern const Map bay;

#endif
