/* A score table on the screen. */
#ifndef SCREENS_STANDINGS_H
#define SCREENS_STANDINGS_H

#include "ttyarcade/ranking.h"

/* Fills the canvas from the first place down, with dates if there is room. The player's own row is
 * marked, and takes the last line if it would not show otherwise. */
void standings_draw(Canvas *canvas, const Top *top);

#endif
