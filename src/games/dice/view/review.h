/* What the felt shows when a game of Yacht is over: the costliest choices, and the rank earned. */
#ifndef DICE_VIEW_REVIEW_H
#define DICE_VIEW_REVIEW_H

#include "yacht_ui.h"

bool review_is_due(const Yacht *game);
void review_draw(Canvas *felt, const View *view, const Yacht *game);

#endif
