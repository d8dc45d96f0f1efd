/* Works out a solid from its vertices alone, so that no table of faces can be wrong. */
#ifndef DICE_PHYSICS_HULL_H
#define DICE_PHYSICS_HULL_H

#include "ttyarcade/dice/solid.h"

/* Fills in all but the faces' numbers. The vertices must be centred, and symmetric about y. */
void hull_complete(Solid *solid);

#endif
