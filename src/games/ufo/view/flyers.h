/* Everything that flies, and the herd that it comes for. */
#ifndef UFO_FLYERS_H
#define UFO_FLYERS_H

#include "../rules/sky.h"
#include "pane.h"

/* A disc that is flying, as far as it can be seen. */
void ufo_draw_flyer(Pane *pane, const Sky *sky, const Disc *disc);
/* Each of those that `herd` marks: on the ground, in a beam, or on its way back down. */
void ufo_draw_herd(Pane *pane, const Sky *sky, UfoScene scene, const uint8_t *herd);

#endif
