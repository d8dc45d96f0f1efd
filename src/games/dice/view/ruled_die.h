/* A die that is large enough to be drawn as the solid that it is. */
#ifndef DICE_VIEW_RULED_DIE_H
#define DICE_VIEW_RULED_DIE_H

#include "die_view.h"

/* Returns the row below it. */
int ruled_die_draw(Canvas *canvas, const ShownDie *die);

#endif
