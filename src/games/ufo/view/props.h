/* The sprites that stand in the scenes. */
#ifndef UFO_PROPS_H
#define UFO_PROPS_H

#include "prop.h"

extern const Prop ufo_barn, ufo_cactus, ufo_lighthouse, ufo_rocket, ufo_earth, ufo_crater;

#endif
