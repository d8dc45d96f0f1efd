/* The views of the modes. */
#ifndef TURRET_DISPLAYS_H
#define TURRET_DISPLAYS_H

#include "ttyarcade/view.h"

extern const Display defend_display, range_display, night_display, rescue_display;

#endif
