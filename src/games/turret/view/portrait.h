/* The gun of `range`, as solids: base, rotator and barrel. */
#ifndef TURRET_PORTRAIT_H
#define TURRET_PORTRAIT_H

#include "../rules/gun.h"
#include "ttyarcade/solids.h"

typedef struct {
    Gun gun;
    bool firing;
    bool large; /* a unit is about two rows, or more */
} Portrait;

/* The gun with its angles rounded to a step, since a picture that changed with every degree would
 * be sent again in every frame. */
Gun portrait_stepped(const Gun *gun, double step);
/* Where the barrel turns. */
Vec3 portrait_pivot(const Gun *gun);
/* The base turns about the origin, and the muzzle is about 8 units from there. */
void portrait_draw(Stage *stage, const Portrait *portrait);

#endif
