/* How a game of Yacht begins, and how its turns answer moves and the clock. */
#ifndef DICE_RULES_TURN_H
#define DICE_RULES_TURN_H

#include "yacht.h"

bool yacht_start(void *state, const Setup *setup, Error *error);
void yacht_move(void *state, const Move *move);
void yacht_tick(void *state, Lag lag);

#endif
