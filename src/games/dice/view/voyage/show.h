/* A hand being added up on the felt, a step at a time. */
#ifndef DICE_VIEW_VOYAGE_SHOW_H
#define DICE_VIEW_VOYAGE_SHOW_H

#include "voyage_ui.h"

void hand_show_draw(Canvas *felt, const Voyage *voyage, const ShownHand *hand);

#endif
