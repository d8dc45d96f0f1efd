/* What each raider looks like. */
#ifndef TURRET_LIVERY_H
#define TURRET_LIVERY_H

#include "../levels/sites.h"
#include "sprites.h"

/* One ink for the lines of them all saves bytes. */
#define RAIDER_LINES (RGB(5, 5, 3) | BOLD)
#define RAIDER_INK (RGB(0, 0, 0) | BOLD) /* on its paint */

Sprite livery_sprite(const Site *site, BreedId breed, bool large);
/* For its name, on a dark paper. */
Style livery_text(BreedId breed);

#endif
