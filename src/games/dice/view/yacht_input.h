/* Yacht's keys and clicks. */
#ifndef DICE_VIEW_YACHT_INPUT_H
#define DICE_VIEW_YACHT_INPUT_H

#include "yacht_ui.h"

bool yacht_interpret(View *view, const void *state, const Input *input, Move *move);

#endif
