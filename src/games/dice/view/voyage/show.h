/* A hand being added up on the felt, a step at a time. */
#ifndef DICE_VIEW_VOYAGE_SHOW_H
#define DICE_VIEW_VOYAGE_SHOW_H

#include "voyage_ui.h"

/* Centred, and as large as fits over a row for its unit. */
void show_draw_figure(Canvas *box, int number, Colour ink, const char *unit);
void hand_show_draw(Canvas *felt, const Voyage *voyage, const ShownHand *hand);

#endif
