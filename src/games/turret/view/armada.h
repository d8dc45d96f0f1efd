/* How the foes of `fort` look. */
#ifndef TURRET_ARMADA_H
#define TURRET_ARMADA_H

#include "../rules/foe.h"
#include "ttyarcade/canvas.h"

/* With its middle at (x, y). A quick plane is a jet, whose plainer paint spares the link. */
void armada_draw(Canvas *canvas, const Foe *foe, int x, int y, bool large, bool quick);

#endif
