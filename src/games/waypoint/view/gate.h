/* The picture of a gate, and of how a flight is timed for each that it meets. */
#ifndef WAYPOINT_GATE_H
#define WAYPOINT_GATE_H

#include "curve.h"
#include "labels.h"

#define GATE_TEXT_SIZE 24

/* One square of it: bars if it is shut. If it is open they are drawn back into the wall at each
 * end, and their track shows. */
void gate_draw_square(Canvas *scene, const Sheet *sheet, const Map *map, Spot square, bool shut);
/* Beside each gate, the number of its gauge; or that it has none, once the loop is all laid. */
void gate_add_names(Labels *labels, const Curve *curve, const Map *map);
/* Along the foot of the map, if that is all solid: for each gate on the curve, past any crash too,
 * the spell for which it is open, and where in that the drone arrives. */
void gate_draw_timings(Canvas *scene, const Curve *curve, const Map *map);

/* Of a drone that finds the gate on that square shut: "0.4 s too early", or late if that is less.
 */
void gate_describe_miss(const Map *map, Spot square, int tick, char text[GATE_TEXT_SIZE]);

#endif
