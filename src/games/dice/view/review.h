/* The end of a game of Yacht: the rival's last word, the costliest mistakes, and the next rank. */
#ifndef DICE_VIEW_REVIEW_H
#define DICE_VIEW_REVIEW_H

#include "yacht_ui.h"

bool review_is_due(const Yacht *game);
void review_draw(Canvas *inside, const Yacht *game);

#endif
