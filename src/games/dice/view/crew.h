/* The faces and voices of Yacht's rivals. */
#ifndef DICE_VIEW_CREW_H
#define DICE_VIEW_CREW_H

#include "../rules/yacht.h"
#include "ttyarcade/canvas.h"

enum { CREW_FACE_WIDTH = 10, CREW_FACE_HEIGHT = 5 };

/* Of the game's rival, who takes the box just filled, or the result, well or badly. */
void crew_draw_face(Canvas *canvas, int x, int y, const Yacht *game, Style style);
/* What the rival says of their own last box; or a greeting, before the game. */
const char *crew_saying(const Yacht *game);

#endif
