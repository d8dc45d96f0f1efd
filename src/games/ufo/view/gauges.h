/* Each mode's row of gauges under the picture, and the mothership's above it. */
#ifndef UFO_GAUGES_H
#define UFO_GAUGES_H

#include "../rules/classic.h"
#include "../rules/round.h"
#include "ttyarcade/canvas.h"

void ufo_draw_classic_gauges(Canvas *row, const UfoClassic *classic);
void ufo_draw_trials_gauges(Canvas *row, const Trials *trials);
/* Nothing, unless one is up. */
void ufo_draw_ship_gauge(Canvas *row, const Trials *trials);
/* Calls out the hit that raises the multiplier. */
void ufo_draw_streak(Canvas *row, const Trials *trials);

#endif
