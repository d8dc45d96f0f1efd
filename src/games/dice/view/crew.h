/* The faces and voices of Yacht's rivals. */
#ifndef DICE_VIEW_CREW_H
#define DICE_VIEW_CREW_H

#include "../rules/yacht.h"
#include "ttyarcade/canvas.h"

enum { CREW_WIDTH = 9, CREW_HEIGHT = 5, CREW_LARGE_WIDTH = 15, CREW_LARGE_HEIGHT = 9 };

typedef enum { CREW_GLUM, CREW_CALM, CREW_GLAD, CREW_MOODS } CrewMood;

/* How the game's rival takes the box just filled, or the result. */
CrewMood crew_mood(const Yacht *game);
/* The largest that fits, in the middle of the canvas's foot. */
void crew_draw_face(Canvas *canvas, YachtRivalKind rival, CrewMood mood);
/* What the rival says of their own last box; or a greeting, before the game. */
const char *crew_saying(const Yacht *game);
/* What the rival says of the result. */
const char *crew_farewell(const Yacht *game);

#endif
