/* The picture at a public arcade's door: its sign, a cabinet for each game, and a desk. */
#ifndef SCREENS_STOREFRONT_H
#define SCREENS_STOREFRONT_H

#include "ttyarcade/canvas.h"

/* Fills all but the last row of a stage. Returns the desk's inside, 68 by 6, for the questions. */
Canvas storefront_draw(Canvas *stage);

#endif
