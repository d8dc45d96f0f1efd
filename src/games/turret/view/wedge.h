/* A gun from the side, with its wedge of fire against the wave's raiders at their heights. */
#ifndef TURRET_WEDGE_H
#define TURRET_WEDGE_H

#include "reach.h"
#include "ttyarcade/canvas.h"

#define WEDGE_ROWS 10 /* where there is room */
#define WEDGE_HIT '*' /* before a raider that is in reach */

void wedge_draw(Canvas *canvas, const Defend *defend, const Tower *tower, Coverage coverage);

#endif
