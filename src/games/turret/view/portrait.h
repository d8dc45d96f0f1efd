/* A gun close up, as solids: base, rotator and barrel; and the gauges that both modes show. */
#ifndef TURRET_PORTRAIT_H
#define TURRET_PORTRAIT_H

#include "../rules/gun.h"
#include "ttyarcade/solids.h"

typedef struct {
    Gun gun;
    bool firing;
    bool outlined; /* the barrel is two lines, where a solid one would break into steps */
} Portrait;

/* The gun with its angles rounded to a step, since a picture that changed with every degree would
 * be sent again in every frame. */
Gun portrait_stepped(const Gun *gun, double step);
/* Where the barrel turns. */
Vec3 portrait_pivot(const Gun *gun);
/* The base turns about the origin, and the muzzle is about 8 units from there. */
void portrait_draw(Stage *stage, const Portrait *portrait);

/* Two rows, from column x on: each angle as `#` on a scale, pitch between its limits, and `+` where
 * it is wanted. */
void portrait_gauges(Canvas *canvas, int x, int y, const Drive *drive, Aim aim, const Aim *wanted);
/* Such as "dips 12 to the east", or "level". */
void portrait_lean_text(char *text, size_t size, Lean lean);

#endif
