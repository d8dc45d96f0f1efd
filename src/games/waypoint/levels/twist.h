/* What makes each day's challenge differ in kind from the day before's. */
#ifndef WAYPOINT_TWIST_H
#define WAYPOINT_TWIST_H

#include "recipe.h"

typedef struct {
    const char *title, *about;
    Recipe recipe;
} Twist;

const Twist *twist_of(Day day);

#endif
