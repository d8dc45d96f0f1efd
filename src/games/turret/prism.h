/* Convex solids as ASCII art. There is no depth buffer: what is drawn later is in front. */
#ifndef TURRET_PRISM_H
#define TURRET_PRISM_H

#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

#define PRISM_SIDES_MAX 16

/* Draws one rigid part, given in that part's own space. */
typedef struct {
    Canvas *canvas;
    const Camera *camera;
    Vec3 origin;
    Quat turn;
    Style style;
} Pencil;

/* A level regular polygon, stretched to reach so far to each side and to the front and back. */
typedef struct {
    double y, z;
    double half_width, half_length;
} Section;

typedef struct {
    int sides;
    Section bottom, top;
} Prism;

Projected prism_project(const Pencil *pencil, Vec3 point);
/* A silhouette in one ink, with smoothed edges. */
void prism_solid(const Pencil *pencil, const Prism *prism, char ink);
/* Outlined walls, each in its own ink: the front's is the last, after the others clockwise. */
void prism_panels(const Pencil *pencil, const Prism *prism, const char *inks);

#endif
