/* What the felt shows between turns of Yacht: the points just made, and how the race stands. */
#ifndef DICE_VIEW_TALLY_H
#define DICE_VIEW_TALLY_H

#include "yacht_ui.h"

/* Whether a turn has ended, and the next has not begun. */
bool tally_is_due(const Yacht *game);
/* Whether the die earned points in the box just filled. */
bool tally_counts_die(const Yacht *game, int die);
void tally_draw(Canvas *felt, const View *view, const Yacht *game);

#endif
