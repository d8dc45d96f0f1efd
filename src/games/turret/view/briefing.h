/* The words over the battle: headlines, and a line of advice. */
#ifndef TURRET_BRIEFING_H
#define TURRET_BRIEFING_H

#include "desk.h"
#include "outlook.h"
#include "ttyarcade/view.h"

void briefing_draw(Canvas *battle, const View *view, const Desk *desk, const Defend *defend,
                   const WaveOutlook *outlook);

#endif
