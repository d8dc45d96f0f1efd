/* A gun close up, as a line drawing of its base, rotator and barrel, in one of two sizes. */
#ifndef TURRET_CAMEO_H
#define TURRET_CAMEO_H

#include "../levels/weapons.h"
#include "../rules/gun.h"
#include "ttyarcade/canvas.h"

#define CAMEO_ROWS 7
#define LARGE_CAMEO_ROWS 12
#define LARGE_CAMEO_COLUMNS 29
#define CAMEO_STEP (22.5 * DEGREE) /* the turn that shows as a change */

typedef struct {
    Gun gun;
    WeaponId weapon;
    int tier;
    Colour colour; /* of the rotator */
    bool firing;
} Cameo;

/* Seen from the south, with the middle of its base, which has that style, at (x, y). */
void cameo_stand(Canvas *canvas, int x, int y, const Cameo *cameo, Style base, bool large);
/* The same on its slope, filling a canvas of at least 21 columns and CAMEO_ROWS. It is the large
 * one from LARGE_CAMEO_ROWS up. */
void cameo_draw(Canvas *canvas, const Cameo *cameo);

#endif
