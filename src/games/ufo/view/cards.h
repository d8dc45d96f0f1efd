/* The upgrades as the player sees them: cards to pick from, and badges of those that are taken. */
#ifndef UFO_CARDS_H
#define UFO_CARDS_H

#include "../rules/round.h"
#include "pane.h"
#include "ttyarcade/offers.h"

Colour ufo_upgrade_colour(UfoUpgrade upgrade);
Counter ufo_cards_counter(const Pane *pane, const Armoury *armoury);
void ufo_draw_cards(Pane *pane, const Trials *trials, int chosen);
/* Along the row, from its right end. */
void ufo_draw_badges(Canvas *row, const Armoury *armoury);

#endif
