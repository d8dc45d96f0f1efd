/* The voyage's keys and clicks. */
#ifndef DICE_VIEW_VOYAGE_VOYAGE_INPUT_H
#define DICE_VIEW_VOYAGE_VOYAGE_INPUT_H

#include "voyage_ui.h"

bool voyage_interpret(View *view, const void *state, const Input *input, Move *move);

#endif
