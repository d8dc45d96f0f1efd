#include "ttyarcade/camera.h"

#define NEAREST 1e-6

Camera camera_look(Vec3 eye, Vec3 target, double focal, double column, double row)
{
    Vec3 forward = vec_unit(vec_sub(target, eye));
    Vec3 right = vec_unit(vec_cross(forward, vec3(0, 1, 0)));
    return (Camera){eye, right, vec_cross(right, forward), forward, focal, column, row};
}

bool camera_project(const Camera *camera, Vec3 point, Projected *out)
{
    Vec3 offset = vec_sub(point, camera->eye);
    double depth = vec_dot(offset, camera->forward);
    double scale = camera->focal / (depth > NEAREST ? depth : NEAREST);
    *out = (Projected){camera->column + 2 * scale * vec_dot(offset, camera->right),
                       camera->row - scale * vec_dot(offset, camera->up), depth, scale};
    return depth > NEAREST;
}

Vec3 camera_ray(const Camera *camera, double column, double row)
{
    double across = (column - camera->column) / (2 * camera->focal);
    double above = (camera->row - row) / camera->focal;
    return vec_along(vec_along(camera->forward, camera->right, across), camera->up, above);
}
