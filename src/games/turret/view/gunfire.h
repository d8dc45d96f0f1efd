/* The dangers of a rescue, from the back to the front. */
#ifndef TURRET_GUNFIRE_H
#define TURRET_GUNFIRE_H

#include "../rules/rescue.h"
#include "lagoon.h"

void gunfire_draw_guns(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue);
/* The lines on which shells are about to fly, and the TNT. */
void gunfire_draw_lines(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue);
/* Shells, bursts and fireworks. */
void gunfire_draw_shots(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue);

#endif
