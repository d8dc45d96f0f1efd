/* Where the voyage's five dice are, and what is written under them. */
#ifndef DICE_VIEW_VOYAGE_VOYAGE_DICE_H
#define DICE_VIEW_VOYAGE_VOYAGE_DICE_H

#include "../rack.h"
#include "voyage_ui.h"

Rack voyage_rack(const View *view, const Voyage *voyage, const ShownHand *hand);
/* Has each die say what the trick would make of it. */
void voyage_rack_offer_trick(Rack *rack, const Voyage *voyage, ShipTrick trick);

#endif
