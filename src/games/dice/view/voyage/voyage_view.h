/* The voyage's screen. */
#ifndef DICE_VIEW_VOYAGE_VOYAGE_VIEW_H
#define DICE_VIEW_VOYAGE_VOYAGE_VIEW_H

#include "../layout.h"
#include "voyage_ui.h"

typedef enum { VOYAGE_THROW_BUTTON, VOYAGE_SAIL_BUTTON } VoyageButton;

DiceArea voyage_button(const View *view, VoyageButton button);
void voyage_draw(const View *view, const void *state, Canvas *canvas);
void voyage_chrome(const View *view, const void *state, Chrome *chrome);

#endif
