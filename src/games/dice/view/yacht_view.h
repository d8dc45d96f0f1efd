/* The picture of Yacht: the tray, with the held dice on its wall, the coach's line and the card. */
#ifndef DICE_VIEW_YACHT_VIEW_H
#define DICE_VIEW_YACHT_VIEW_H

#include "yacht_ui.h"

void yacht_draw(const View *view, const void *state, Canvas *canvas);
void yacht_chrome(const View *view, const void *state, Chrome *chrome);
Colour yacht_colour(const View *view, const void *state, int seat);

/* Whether the cell is on the button that throws. */
bool yacht_button_at(const View *view, int x, int y);

#endif
