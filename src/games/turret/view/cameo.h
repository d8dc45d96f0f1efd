/* A gun close up, for a space too small for solids: the same three parts, as drawings. */
#ifndef TURRET_CAMEO_H
#define TURRET_CAMEO_H

#include "portrait.h"

/* Seen from the south. It needs 21 columns and 9 rows, and stands at the bottom of the canvas. */
void cameo_draw(Canvas *canvas, const Portrait *portrait);

#endif
