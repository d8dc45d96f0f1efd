/* A body against the floor or a wall. */
#ifndef DICE_PHYSICS_PLANE_H
#define DICE_PHYSICS_PLANE_H

#include "contact.h"

typedef struct {
    Vec3 normal;     /* towards the bodies */
    double distance; /* from the origin */
    Surface surface;
} Plane;

/* How far the deepest corner has gone in, or 0. */
double plane_depth(const Plane *plane, const Body *body);
/* Adds a contact for each corner that touches. */
void plane_touch(const Plane *plane, Body *body, Contacts *contacts);
/* Shortens a step so that no corner can strike the plane before it ends. */
double plane_limit_step(const Plane *plane, const Body *body, double step);

#endif
