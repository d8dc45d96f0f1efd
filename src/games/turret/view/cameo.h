/* A gun close up, for a space too small for solids: the same three parts, as drawings. */
#ifndef TURRET_CAMEO_H
#define TURRET_CAMEO_H

#include "portrait.h"

/* Seen from the south, with the middle of its base, which has that style, at (x, y). */
void cameo_stand(Canvas *canvas, int x, int y, const Portrait *portrait, Style base);
/* The same on its slope, filling a canvas of at least 21 columns and 7 rows. */
void cameo_draw(Canvas *canvas, const Portrait *portrait);

#endif
