/* How the foes of `fort` look. */
#ifndef TURRET_ARMADA_H
#define TURRET_ARMADA_H

#include "../rules/foe.h"
#include "ttyarcade/solids.h"

/* With its middle at (x, y). A quick plane is a jet, whose plainer paint spares the link. */
void armada_draw(Canvas *canvas, const Foe *foe, int x, int y, bool large, bool quick);
/* The columns and rows that it takes, at most, to each side of its middle. */
CellCorner armada_reach(FoeKind kind, bool large);

#endif
