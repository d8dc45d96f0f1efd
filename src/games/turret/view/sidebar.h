/* The gun at the cursor close up, and its wedge of fire: in a panel beside the battle, if the
 * window has room for one. */
#ifndef TURRET_SIDEBAR_H
#define TURRET_SIDEBAR_H

#include "chart.h"
#include "desk.h"
#include "outlook.h"
#include "ttyarcade/view.h"

/* If it is to be sparing of bytes, the gun shows no flash. */
void sidebar_draw(Canvas *side, const View *view, const Desk *desk, const Defend *defend,
                  const WaveOutlook *outlook, bool sparing);
/* With no panel: the wedge, framed, in place of the next wave. It keeps clear of its gun. */
void sidebar_draw_inset(Canvas *sky, const Chart *chart, const Desk *desk, const Defend *defend,
                        const WaveOutlook *outlook);

#endif
