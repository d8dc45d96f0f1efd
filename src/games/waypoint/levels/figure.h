/* The loop that a generated map is built round, and the name that it suggests. */
#ifndef WAYPOINT_FIGURE_H
#define WAYPOINT_FIGURE_H

#include "recipe.h"

/* Sets the map's name, home and solution. False if two waypoints fell on one square. */
bool figure_draw(Survey *survey);

#endif
