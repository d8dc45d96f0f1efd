/* The arcade's name, as a lit sign. */
#ifndef SCREENS_LOGO_H
#define SCREENS_LOGO_H

#include "ttyarcade/canvas.h"

#define LOGO_WIDTH 50 /* of a canvas on which the menu's sign comes out large */
#define LOGO_ROWS 5   /* of the letters, at a scale of 1 */

/* In two lines, across the top of the canvas. Returns the row after it. */
int logo_draw(Canvas *canvas);
/* In one line, at the centre of the canvas. */
void logo_draw_wide(Canvas *canvas, int scale);

#endif
