/* The table's keys and clicks. */
#ifndef DICE_VIEW_TABLE_INPUT_H
#define DICE_VIEW_TABLE_INPUT_H

#include "table_ui.h"

bool table_interpret(View *view, const void *state, const Input *input, Move *move);

#endif
