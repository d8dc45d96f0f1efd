/* The scenery of each rescue: its light and shore, and what its guns stand on. */
#ifndef TURRET_COAST_H
#define TURRET_COAST_H

#include "../rules/rescue.h"
#include "lagoon.h"

#define COAST_WATERLINE (-9)
#define COAST_FALL_TICKS 200 /* of the finale, before the citadel is down and the sun is up */

void coast_draw(Canvas *canvas, const Lagoon *lagoon, const Rescue *rescue);
/* The same scale, about another pivot. */
Lagoon coast_about(const Lagoon *lagoon, Vec3 pivot);

#endif
