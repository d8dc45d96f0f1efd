/* The force fields of some set pieces, which turn a shot that comes too soon or out of turn. */
#ifndef UFO_WARDS_H
#define UFO_WARDS_H

#include "sky.h"

/* Whether the disc's field is up, for a shot at the frame of that many ticks ago. */
bool ufo_ward_holds(const Sky *sky, const Disc *disc, int ago);
/* Whether it would still be up when its turn came in the salvo that is locked. */
bool ufo_ward_blocks(const Sky *sky, const Disc *disc);

#endif
