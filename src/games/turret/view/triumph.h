/* What is shown once a site has been held. */
#ifndef TURRET_TRIUMPH_H
#define TURRET_TRIUMPH_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

/* Its stars, in the sky. One that was missed says what it takes. */
void triumph_draw(Canvas *battle, const Defend *defend);
/* Each gun with its kills, the most first, from that row down. */
void triumph_draw_kills(Canvas *dock, const Defend *defend);

#endif
