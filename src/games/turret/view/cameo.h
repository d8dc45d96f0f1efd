/* A gun close up, from the side: its base, rotator and barrel, and how they stand. */
#ifndef TURRET_CAMEO_H
#define TURRET_CAMEO_H

#include "../rules/tower.h"
#include "climate.h"
#include "ttyarcade/canvas.h"

#define CAMEO_ROWS 8
#define LARGE_CAMEO_ROWS 14
#define LARGE_CAMEO_COLUMNS 33

/* Fills a canvas of at least 21 columns and CAMEO_ROWS. It is the large one from LARGE_CAMEO_ROWS
 * up. */
void cameo_draw(Canvas *canvas, const Tower *tower, const Climate *climate, bool firing);

#endif
