/* The choice at the start of a leg: through its hazard for a prize, or the safe way. */
#ifndef DICE_VIEW_VOYAGE_FORK_H
#define DICE_VIEW_VOYAGE_FORK_H

#include "voyage_ui.h"

void fork_draw(Canvas *felt, const Voyage *voyage);
/* In that row of a felt so high: 0 for the way through, 1 for the safe way, or -1. */
int fork_way_at(int height, int y);

#endif
