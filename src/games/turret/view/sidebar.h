/* The gun at the cursor close up, and its wedge of fire: in a panel beside the battle, if the
 * window has room for one. */
#ifndef TURRET_SIDEBAR_H
#define TURRET_SIDEBAR_H

#include "desk.h"
#include "outlook.h"
#include "ttyarcade/view.h"

/* If it is to be sparing of bytes, the gun shows no flash. */
void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing);
/* With no panel: the wedge, in the sky beside the forecast, while a tilt is being weighed. */
void sidebar_draw_inset(Canvas *sky, const Desk *desk, const Defend *defend, int seat,
                        const WaveOutlook *outlook);

#endif
