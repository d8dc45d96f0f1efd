/* Numbers and a few words, written large. */
#ifndef DICE_VIEW_LETTERING_H
#define DICE_VIEW_LETTERING_H

#include "ttyarcade/canvas.h"

/* From the smallest. Lines have digits, +, - and ?; blocks have the letters of YACHT and BONUS too.
 */
typedef enum {
    LETTERING_TEXT,
    LETTERING_LINES,
    LETTERING_NARROW,
    LETTERING_STOUT, /* the strokes of blocks, set closer */
    LETTERING_BLOCKS,
    LETTERING_GIANT
} Lettering;

int lettering_height(Lettering size);
int lettering_width(Lettering size, const char *text);
/* Giant if that leaves most of the canvas free; or else blocks. */
Lettering lettering_headline(const Canvas *canvas, const char *text);
/* (x, y) is the top left corner. */
void lettering_draw(Canvas *canvas, int x, int y, Lettering size, Colour ink, const char *text);

#endif
