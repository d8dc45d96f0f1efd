/* The panel beside the battle: the scrap, what it buys at the cursor, what that would reach, and
 * the gun close up. */
#ifndef TURRET_SIDEBAR_H
#define TURRET_SIDEBAR_H

#include "desk.h"
#include "reach.h"

#define SIDEBAR_BUTTON_ROW 1 /* calls the wave, or in a raid fires the rockets */

/* The place in the menu of the offer on that row, if there are so many; or less than 0. */
int sidebar_offer_at(const Desk *desk, const Defend *defend, int y);
/* If it is to be sparing of bytes, the gun shows no flash. */
void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  Coverage coverage, bool sparing);

#endif
