/* Convex bodies on a floor, between walls: the solver's front door. */
#ifndef DICE_PHYSICS_WORLD_H
#define DICE_PHYSICS_WORLD_H

#include "plane.h"

enum { WORLD_MAX_BODIES = 10, WORLD_MAX_PLANES = 5 };

/* A body that has been slower than these for this long is at rest. */
#define WORLD_STILL_SPEED 0.5
#define WORLD_STILL_SPIN 0.5
#define WORLD_STILL_TIME 0.05

typedef struct {
    int body_count, plane_count;
    Body bodies[WORLD_MAX_BODIES];
    Plane planes[WORLD_MAX_PLANES]; /* the floor, and then the walls */
    Surface between;                /* one body and another */
} World;

/* An open floor at y = 0, with nothing on it. */
void world_init(World *world, Surface floor, Surface between);
/* Adds four walls of endless height, at x = +-half_width and z = +-half_depth. */
void world_enclose(World *world, double half_width, double half_depth, Surface walls);
/* Which bodies might meet is judged once, at the start, so with more than one body the time should
 * be no more than a few milliseconds. A single body can be given its whole throw. */
void world_advance(World *world, double time);

#endif
