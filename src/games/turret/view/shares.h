/* What each gun has done in this wave, or did in the last: its share of all the guns' damage. */
#ifndef TURRET_SHARES_H
#define TURRET_SHARES_H

#include "../rules/defend.h"
#include "ttyarcade/canvas.h"

#define SHARES_ROWS 9 /* for a player alone, with every gun */

bool shares_has_news(const Defend *defend);
/* From row y down, with the seat's own guns first and the one on that plot picked out. Returns the
 * row after it. */
int shares_draw(Canvas *text, int y, const Defend *defend, int seat, int plot);

#endif
