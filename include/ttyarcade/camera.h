/* A pinhole camera that projects the world onto cells twice as tall as wide. */
#ifndef TTYARCADE_CAMERA_H
#define TTYARCADE_CAMERA_H

#include "ttyarcade/base.h"
#include "ttyarcade/vec.h"

typedef struct {
    Vec3 eye, right, up, forward;
    double focal;       /* rows that one unit spans at a depth of one; twice as many columns */
    double column, row; /* where the line of sight meets the canvas */
} Camera;

typedef struct {
    double column, row; /* whole numbers are the centres of cells */
    double depth;       /* along the line of sight */
    double scale;       /* rows that one unit spans at this depth */
} Projected;

/* Upright, so the target must not be straight above or below. Looking along -z, +x is right. */
Camera camera_look(Vec3 eye, Vec3 target, double focal, double column, double row);
/* False for a point that is not in front of the camera. */
bool camera_project(const Camera *camera, Vec3 point, Projected *out);
/* The direction from the eye through a place on the canvas, scaled to a depth of one. */
Vec3 camera_ray(const Camera *camera, double column, double row);

#endif
