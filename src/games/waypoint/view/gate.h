/* The picture of a gate. */
#ifndef WAYPOINT_GATE_H
#define WAYPOINT_GATE_H

#include "../flight/map.h"
#include "sheet.h"

/* One square of it: bars if it is shut. If it is open they are drawn back into the wall at each
 * end, and their track shows. */
void gate_draw_square(Canvas *scene, const Sheet *sheet, const Map *map, Spot square, bool shut);

#endif
