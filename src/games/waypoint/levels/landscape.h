/* The solid parts of a generated map. */
#ifndef WAYPOINT_LANDSCAPE_H
#define WAYPOINT_LANDSCAPE_H

#include "recipe.h"

/* Builds up to the loop, in the manner of the district, and never on it.
 * False if the middle of the map is left too bare. */
bool landscape_build(Survey *survey);

#endif
