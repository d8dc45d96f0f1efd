/* What the upgrades do in the sky: rays, rings and burning wreckage. */
#ifndef UFO_BEAMS_H
#define UFO_BEAMS_H

#include "../rules/effects.h"
#include "pane.h"

void ufo_draw_beams(Pane *pane, const UfoEffects *effects);

#endif
