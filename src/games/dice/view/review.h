/* What the felt shows when a game of Yacht is over: the costliest mistakes, and the next rank. */
#ifndef DICE_VIEW_REVIEW_H
#define DICE_VIEW_REVIEW_H

#include "yacht_ui.h"

bool review_is_due(const Yacht *game);
void review_draw(Canvas *felt, const Yacht *game);

#endif
