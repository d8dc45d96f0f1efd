/* The sky and the sea of `range`, and the bursts over them. */
#ifndef TURRET_OFFING_H
#define TURRET_OFFING_H

#include "ttyarcade/sketch.h"

/* In the light of a watch, or past the last of them in the morning's. The sea begins at that row.
 */
void offing_draw(Canvas *canvas, int watch, int horizon);
/* A shell's puff or else a fireball, with a radius each way in cells, at a share of its life. */
void offing_burst(Canvas *canvas, Point centre, Point radius, double share, bool fiery);

#endif
