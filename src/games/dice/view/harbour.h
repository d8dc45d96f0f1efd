/* What the felt shows before the first throw of a player alone: the rivals to choose from. */
#ifndef DICE_VIEW_HARBOUR_H
#define DICE_VIEW_HARBOUR_H

#include "yacht_ui.h"

bool harbour_is_due(const View *view, const Yacht *game);
void harbour_draw(Canvas *felt, const Yacht *game);
/* Whether a key or a click chooses a rival, and the move that does. */
bool harbour_interpret(const View *view, const Yacht *game, const Input *input, Move *move);

#endif
