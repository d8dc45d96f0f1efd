/* The Yacht screen, and what lies where on it. */
#ifndef DICE_YACHT_VIEW_H
#define DICE_YACHT_VIEW_H

#include "yacht.h"

void yacht_draw(const void *state, Canvas *canvas);
/* The die or the Box at a cell, or -1. */
int yacht_die_at(int x, int y);
int yacht_box_at(int x, int y);

#endif
