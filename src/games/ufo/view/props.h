/* The sprites that stand in the scenes. */
#ifndef UFO_PROPS_H
#define UFO_PROPS_H

#include "pane.h"

extern const Prop ufo_farmstead, ufo_pine, ufo_sun, ufo_cactus, ufo_lighthouse, ufo_lantern,
    ufo_rocket, ufo_earth, ufo_crater, ufo_crescent;

#endif
