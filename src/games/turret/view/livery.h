/* What each raider looks like. */
#ifndef TURRET_LIVERY_H
#define TURRET_LIVERY_H

#include "../levels/sites.h"
#include "sprites.h"

#define RAIDER_LINES (RGB(5, 5, 3) | BOLD)
#define RAIDER_INK (RGB(0, 0, 0) | BOLD) /* on its paint */

Sprite livery_sprite(const Site *site, BreedId breed, bool large);
/* For its wings and wheels, which are of a piece with its body. */
Style livery_lines(const Sprite *sprite);
/* For its name, on a dark paper. */
Style livery_text(BreedId breed);
/* The breeds that have a bit, from column x on. Returns the column after a space that follows. */
int livery_name_all(Canvas *canvas, int x, int y, const Site *site, int named);

#endif
