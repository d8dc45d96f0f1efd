/* The views of the modes. */
#ifndef WAYPOINT_DISPLAYS_H
#define WAYPOINT_DISPLAYS_H

#include "ttyarcade/view.h"

extern const Display courier_display, patrol_display, hunt_display;

#endif
