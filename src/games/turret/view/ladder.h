/* What `range` says of its rounds, over the picture of the gun. */
#ifndef TURRET_LADDER_H
#define TURRET_LADDER_H

#include "../rules/range.h"
#include "ttyarcade/canvas.h"

#define TARGET_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

/* Such as "north-east". */
const char *ladder_way(double east, double north);
void ladder_draw(Canvas *scene, const Range *range);

#endif
