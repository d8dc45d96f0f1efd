/* The coil in the arena. A ring that catches anything also sends out a shock, which snips the tail
 * off every other snake near by. A snake that is inside the ring is crushed. */
#ifndef SNAKE_CLINCH_H
#define SNAKE_CLINCH_H

#include "melee.h"

#define SHOCK_REACH 4             /* cells from the inside of the ring */
#define PRIZE_HEDGEHOG_POINTS 200 /* nobody rings one by accident */
#define SNIP_POINTS 50
#define SNIP_SHARE 4 /* a snip takes no more than one segment in so many */

/* After a snake has moved. */
void clinch(Melee *melee, int who);
/* The cells that the shock from a ring's inside gets to. */
CellSet clinch_shock(const CellSet *inside, int reach);

#endif
