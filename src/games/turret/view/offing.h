/* The sky and the sea of `fort`, and the bursts that `range` has too. */
#ifndef TURRET_OFFING_H
#define TURRET_OFFING_H

#include "ttyarcade/sketch.h"

#define OFFING_FIRE 0.5 /* the share of a burst's life before it turns to sparks */

typedef enum { LIGHT_SUNSET, LIGHT_MOON, LIGHT_STORM, LIGHT_DAWN, LIGHT_MORNING } OffingLight;

/* The sea begins at that row. */
void offing_draw(Canvas *canvas, OffingLight hour, int horizon);
/* A shell's puff or else a fireball, with a radius each way in cells, at a share of its life. */
void offing_burst(Canvas *canvas, Point centre, Point radius, double share, bool fiery);
/* Of the bare sky or sea on a row. */
Colour offing_paper(OffingLight hour, int horizon, int y);

#endif
