/* The card for a site that has been held: its stars, its best gun, and the next site. */
#ifndef TURRET_TRIUMPH_H
#define TURRET_TRIUMPH_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

void triumph_draw(Canvas *battle, const Defend *defend, int seat);

#endif
