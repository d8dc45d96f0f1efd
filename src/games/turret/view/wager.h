/* The panel's two rows on the wave in hand: its forecast, over the stakes. */
#ifndef TURRET_WAGER_H
#define TURRET_WAGER_H

#include "outlook.h"
#include "ttyarcade/canvas.h"

/* The stakes are on row y. */
void wager_draw(Canvas *text, int y, const Defend *defend, const WaveOutlook *outlook);

#endif
