/* The Yacht screen, and what lies where on it. */
#ifndef DICE_YACHT_VIEW_H
#define DICE_YACHT_VIEW_H

#include "yacht.h"

void yacht_draw(const void *state, Canvas *canvas);
/* The die, flat or in the tray, or the Box at a cell; or -1. */
int yacht_die_at(const Yacht *game, int x, int y);
int yacht_box_at(int x, int y);
/* Whether the cell is on the button that throws. */
bool yacht_button_at(int x, int y);

#endif
