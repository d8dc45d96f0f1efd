/* Yacht's five dice: loose on the felt, or held in the rack on the tray's far wall. */
#ifndef DICE_VIEW_YACHT_DICE_H
#define DICE_VIEW_YACHT_DICE_H

#include "rack.h"
#include "yacht_ui.h"

/* "YACHT" or "BONUS", if a word has the felt to itself; or NULL. */
const char *yacht_word_on_felt(const Yacht *game);
Rack yacht_rack(const View *view, const Yacht *game);

#endif
