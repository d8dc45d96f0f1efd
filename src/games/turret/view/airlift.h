/* The picture of a rescue, and in it the helicopter, the ship and the castaways. */
#ifndef TURRET_AIRLIFT_H
#define TURRET_AIRLIFT_H

#include "../rules/rescue.h"
#include "lagoon.h"

/* How its places fall on a canvas of that size. */
Lagoon airlift_lagoon(int width, int height);
/* Whether a ring marks the place from which to lure a shell into the TNT. */
bool airlift_shows_bait(const Rescue *rescue);
void airlift_draw(Canvas *canvas, const Rescue *rescue);

#endif
