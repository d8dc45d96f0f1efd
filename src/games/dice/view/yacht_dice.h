/* Yacht's five dice: loose on the felt, or held in the rack on the tray's far wall. */
#ifndef DICE_VIEW_YACHT_DICE_H
#define DICE_VIEW_YACHT_DICE_H

#include "yacht_ui.h"

/* "YACHT" or "BONUS", if a word has the felt to itself; or NULL. */
const char *yacht_word_on_felt(const Yacht *game);
void yacht_draw_dice(Canvas *canvas, const View *view, const Yacht *game);
/* The die at a cell, or -1. */
int yacht_die_at(const View *view, const Yacht *game, int x, int y);

#endif
