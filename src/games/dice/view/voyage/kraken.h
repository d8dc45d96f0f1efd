/* The kraken, with its face on the felt and its three arms over the tray's rails. */
#ifndef DICE_VIEW_VOYAGE_KRAKEN_H
#define DICE_VIEW_VOYAGE_KRAKEN_H

#include "../layout.h"
#include "voyage_ui.h"

/* The rows that its head takes above the dice: none, if the felt is too small for both. */
int kraken_headroom(DiceArea felt);
/* Behind whatever is on the felt already; or over the damage, as a hand adds up; or, between hands,
 * with words on how the fight stands. */
void kraken_draw(Canvas *canvas, const DiceLayout *layout, const Voyage *voyage,
                 const ShownHand *hand);
/* Its face alone, filling the canvas. */
void kraken_draw_portrait(Canvas *canvas, const Voyage *voyage, const ShownHand *hand);
/* How the fight came out: the ship sails past it at dawn, or it has the sea to itself. */
void kraken_draw_ending(Canvas *canvas, bool slain);

#endif
