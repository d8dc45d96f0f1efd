/* The picture of the table. */
#ifndef DICE_VIEW_TABLE_VIEW_H
#define DICE_VIEW_TABLE_VIEW_H

#include "ttyarcade/view.h"

void table_draw(const View *view, const void *state, Canvas *canvas);
void table_chrome(const View *view, const void *state, Chrome *chrome);
Colour table_colour(const View *view, const void *state, int seat);

#endif
