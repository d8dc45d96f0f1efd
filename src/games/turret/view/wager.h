/* The sign in the sky between waves: the call, the forecast and the stakes. */
#ifndef TURRET_WAGER_H
#define TURRET_WAGER_H

#include "outlook.h"
#include "ttyarcade/canvas.h"

#define WAGER_WIDTH 22
#define WAGER_STAKES_ROW 2

/* At the top right of the canvas. In a raid it shows only stakes that have been raised. */
void wager_draw(Canvas *sky, const Defend *defend, int seat, const WaveOutlook *outlook);

#endif
