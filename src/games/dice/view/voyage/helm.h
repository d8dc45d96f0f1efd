/* The column beside the tray: the way left to go, what the dice would sail, and the crew. */
#ifndef DICE_VIEW_VOYAGE_HELM_H
#define DICE_VIEW_VOYAGE_HELM_H

#include "voyage_ui.h"

void helm_draw(Canvas *side, const VoyageUi *ui, const Voyage *voyage, const ShownHand *hand);
/* Whether that row of a column so high lists the tricks. */
bool helm_tricks_at(int height, int y);

#endif
