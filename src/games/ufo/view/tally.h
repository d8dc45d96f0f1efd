/* The card that ends a round. */
#ifndef UFO_TALLY_H
#define UFO_TALLY_H

#include "../rules/round.h"
#include "pane.h"

/* `waiting` is whether the next round waits for this player. */
void ufo_draw_tally(Pane *pane, const Trials *trials, bool waiting);

#endif
