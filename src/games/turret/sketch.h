/* Convex solids as ASCII art. There is no depth buffer: what is drawn later is in front. */
#ifndef TURRET_SKETCH_H
#define TURRET_SKETCH_H

#include "ttyarcade/camera.h"
#include "ttyarcade/canvas.h"

#define PRISM_SIDES_MAX 16

/* A pen that draws one rigid part, given in the part's own space. */
typedef struct {
    Canvas *canvas;
    const Camera *camera;
    Vec3 origin;
    Quat turn;
    Style style;
} Sketch;

/* A level regular polygon, stretched to reach so far to each side and to the front and back. */
typedef struct {
    double y, z;
    double half_width, half_length;
} Section;

typedef struct {
    int sides;
    Section bottom, top;
} Prism;

Projected sketch_project(const Sketch *sketch, Vec3 point);
/* A line on the canvas, whose ends need not be the centres of cells. */
void sketch_stroke(const Sketch *sketch, Projected a, Projected b);
/* A silhouette in one ink, with smoothed edges. */
void sketch_solid(const Sketch *sketch, const Prism *prism, char ink);
/* Outlined walls, each in its own ink: the front's is the last, after the others clockwise. */
void sketch_panels(const Sketch *sketch, const Prism *prism, const char *inks);

#endif
