/* The scorecard of `classic`, with a mark for each disc of a launch. */
#ifndef UFO_SCORECARD_H
#define UFO_SCORECARD_H

#include "../rules/classic.h"
#include "pane.h"

/* In the row under the picture, beside the peak. */
void ufo_draw_scorecard(Canvas *row, const UfoClassic *classic);
/* Large in the sky, once the launch is over. */
void ufo_draw_launch_tally(Pane *pane, const UfoClassic *classic);

#endif
