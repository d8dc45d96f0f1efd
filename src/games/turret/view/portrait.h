/* The gun of `fort` and `range`: a base on jacks, an armoured rotator and a barrel. */
#ifndef TURRET_PORTRAIT_H
#define TURRET_PORTRAIT_H

#include "../rules/gun.h"
#include "ttyarcade/sketch.h"

#define PORTRAIT_FLOOR (-4) /* on which the jacks stand, with the barrel's pivot at the origin */

typedef struct {
    Colour armour, sheen; /* of the dome */
    Style barrel, muzzle;
    Colour metal; /* as for a Bar */
} GunPaint;

typedef struct {
    Gun gun;
    double length; /* of the barrel, from the pivot */
    int bore;      /* how much thicker than usual it is */
    bool firing;
    bool hot;              /* it is about to fire */
    const GunPaint *paint; /* or NULL for the range's, whose barrel is a long tube */
} Portrait;

/* The gun with its angles rounded to a step, since a picture that changed with every degree would
 * be sent again in every frame. */
Gun portrait_stepped(const Gun *gun, double step);
/* Of a shallow line that crosses a cell so far above its middle, from -0.5 to 0.5. */
char portrait_line_glyph(double height);
/* The camera looks north. */
void portrait_draw(Canvas *canvas, const Camera *camera, const Portrait *portrait);

#endif
