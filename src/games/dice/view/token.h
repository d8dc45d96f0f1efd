/* A numbered die at rest that is too small to be drawn well as a solid, as a picture of one. */
#ifndef DICE_VIEW_TOKEN_H
#define DICE_VIEW_TOKEN_H

#include "die_view.h"

bool token_stands_for(const ShownDie *die);
/* Returns the row below it. */
int token_draw(Stage *stage, const ShownDie *die);

#endif
