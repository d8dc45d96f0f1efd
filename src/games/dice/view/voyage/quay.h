/* A port: its wares, the ship that buys them, and the leg to come. */
#ifndef DICE_VIEW_VOYAGE_QUAY_H
#define DICE_VIEW_VOYAGE_QUAY_H

#include "voyage_ui.h"

void quay_draw(Canvas *canvas, const View *view, const Voyage *voyage);
bool quay_interpret(View *view, const Voyage *voyage, const Input *input, Move *move);

#endif
