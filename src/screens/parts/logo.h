/* The arcade's name, as a sign. */
#ifndef SCREENS_LOGO_H
#define SCREENS_LOGO_H

#include "ttyarcade/canvas.h"

/* The largest that fits, centred at the top of the canvas. Returns the row after it. */
int logo_draw(Canvas *canvas);

#endif
