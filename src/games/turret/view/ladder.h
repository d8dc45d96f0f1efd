/* What `range` says of its rounds, over the picture of the gun. */
#ifndef TURRET_LADDER_H
#define TURRET_LADDER_H

#include "../rules/range.h"
#include "ttyarcade/canvas.h"

#define FIRE_STYLE (RGB(0, 0, 0) | PAPER(RGB(2, 5, 1)) | BOLD)
#define TARGET_STYLE (RGB(5, 5, 5) | PAPER(RGB(4, 0, 0)) | BOLD)

/* Such as "north-east". */
const char *ladder_way(double east, double north);
void ladder_draw(Canvas *scene, const Range *range);
/* The lead is marked all through the round that teaches it, and later for the first target. */
bool ladder_shows_lead(const Range *range);
/* Whether to tell the player to fire: a shot would hit, and the lead is not theirs to judge. */
bool ladder_says_fire(const Range *range);

#endif
