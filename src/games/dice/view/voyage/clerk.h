/* The line under the market's wares. */
#ifndef DICE_VIEW_VOYAGE_CLERK_H
#define DICE_VIEW_VOYAGE_CLERK_H

#include "voyage_ui.h"

/* Sold, if none is. */
Ware clerk_picked_ware(const VoyageUi *ui, const Voyage *voyage);
/* Whether the player has a large sum, and something to spend it on. */
bool clerk_minds_unspent_gold(const Voyage *voyage);
/* What Enter would do, or why it would not. */
void clerk_words(char words[VOYAGE_WORDS], const VoyageUi *ui, const Voyage *voyage);

#endif
