/* The scorecard, in the column at the side. */
#ifndef DICE_VIEW_CARD_VIEW_H
#define DICE_VIEW_CARD_VIEW_H

#include "layout.h"
#include "yacht_ui.h"

void card_draw(const View *view, const Yacht *game, Canvas *canvas);
/* The Box at a cell, or YACHT_NO_BOX. */
int card_box_at(const View *view, int x, int y);

#endif
