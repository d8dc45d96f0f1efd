/* How a turn of Yacht answers keys, clicks and the clock. */
#ifndef DICE_YACHT_TURN_H
#define DICE_YACHT_TURN_H

#include "yacht.h"

/* Lays five dice in the tray, for a game's first turn. */
void yacht_lay(Yacht *game);
void yacht_step(void *state, const Input *input);
/* The dice that the next throw takes, or that are in the air. */
Handful yacht_loose_dice(const Yacht *game);

#endif
