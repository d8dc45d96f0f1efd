/* A die that is too small to be drawn well as a solid, as the picture that is nearest its pose. */
#ifndef DICE_VIEW_TOKEN_H
#define DICE_VIEW_TOKEN_H

#include "die_view.h"

#define TOKEN_ROOMY 5.0 /* rows to an edge, from which a cube at rest has its wider picture */

bool token_stands_for(const ShownDie *die);
/* Returns the row below it. */
int token_draw(Canvas *canvas, const ShownDie *die);

#endif
