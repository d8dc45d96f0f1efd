/* How each mode is shown, and how keys and clicks become its moves. */
#ifndef UFO_DISPLAY_H
#define UFO_DISPLAY_H

#include "ttyarcade/view.h"

extern const Display ufo_classic_display, ufo_trials_display;

#endif
