/* What is written on the cards in port. */
#ifndef DICE_VIEW_VOYAGE_WARES_H
#define DICE_VIEW_VOYAGE_WARES_H

#include "ttyarcade/offers.h"
#include "voyage_ui.h"

/* The card points into `words`. */
OfferCard ware_card(Ware ware, const Ship *ship, char words[VOYAGE_WORDS]);
/* What it does, as a whole sentence that fits 78 columns. */
void ware_sentence(char words[VOYAGE_WORDS], Ware ware);

#endif
