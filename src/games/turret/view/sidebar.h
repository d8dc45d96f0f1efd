/* The panel beside the battle: the scrap, what it buys at the cursor, what that would reach, and
 * the gun close up. */
#ifndef TURRET_SIDEBAR_H
#define TURRET_SIDEBAR_H

#include "desk.h"
#include "outlook.h"
#include "ttyarcade/view.h"

#define SIDEBAR_BUTTON_ROW 1 /* calls the wave, or in a raid fires the rockets */
#define SIDEBAR_STAKES_ROW 3 /* under the forecast */
#define SIDEBAR_MENU_ROW 6

/* In a small window, or if it is to be sparing of bytes, the gun shows no flash. */
void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing);

#endif
