/* The rows of gauges under and over the picture in `trials`. */
#ifndef UFO_GAUGES_H
#define UFO_GAUGES_H

#include "../rules/round.h"
#include "pane.h"

/* Blanks the row and gives its middle, where a wide window leaves gauges near enough to see at
 * once. */
Canvas ufo_open_bar(Canvas *row);
/* With the limit on escapes of that round. */
void ufo_draw_trials_gauges(Canvas *row, const Trials *trials, int round);
/* These take the top row if they have something to say, and return whether they did: while a
 * boss is up, and while there is news of the multiplier. */
bool ufo_draw_ship_gauge(Canvas *row, const Trials *trials);
bool ufo_draw_streak(Canvas *row, const Trials *trials);
/* Over the gun: a boss's next trick, what the locks would earn, or what they just did. */
void ufo_draw_salvo(Pane *pane, const Trials *trials);
/* At the left of the top row: what the next saucer of the run's colour would add. */
void ufo_draw_run(Canvas *row, const Trials *trials);
/* At the left edge, above the herd, where no other words go. */
void ufo_draw_nova_charge(Pane *pane, const Armoury *armoury);

#endif
