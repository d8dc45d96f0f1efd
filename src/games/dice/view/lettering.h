/* Numbers and a few words, written large. */
#ifndef DICE_VIEW_LETTERING_H
#define DICE_VIEW_LETTERING_H

#include "ttyarcade/canvas.h"

/* Each is also its height in rows. Lines have digits, + and -; blocks have "YACHT! BONUS" too. */
typedef enum { LETTERING_TEXT = 1, LETTERING_LINES = 3, LETTERING_BLOCKS = 5 } Lettering;

int lettering_width(Lettering size, const char *text);
/* (x, y) is the top left corner. */
void lettering_draw(Canvas *canvas, int x, int y, Lettering size, Colour ink, const char *text);

#endif
