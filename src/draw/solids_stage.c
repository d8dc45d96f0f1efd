/* The stage: what is nearest in each cell, and the marks that are tested against it. */
#include "solids_stage.h"

#include <string.h>

#define MARK_SLACK 2.5 /* rows: a mark on a face is not at the very centre of its cell */

void stage_begin(Stage *stage, const Canvas *canvas, const Camera *camera)
{
    int rows = min_int(canvas->height, STAGE_CELLS / max_int(canvas->width, 1));
    stage->canvas = canvas_view(canvas, 0, 0, canvas->width, rows);
    stage->camera = *camera;
    Vec3 ahead = vec_cross(vec3(0, 1, 0), camera->right);
    stage->sun = vec_unit(vec_along(vec_along(vec3(0, 1, 0), camera->right, -0.5), ahead, -0.2));
    stage->figure = OWNER_FIRST_FIGURE;
    size_t cells = (size_t)stage->canvas.width * (size_t)stage->canvas.height;
    memset(stage->owner, OWNER_GROUND, cells);
    memset(stage->nearness, 0, cells * sizeof *stage->nearness);
}

Nearness nearness_of_plane(const Camera *camera, Vec3 point, Vec3 normal)
{
    double distance = vec_dot(normal, vec_sub(point, camera->eye));
    if (distance == 0)
        return (Nearness){0, 0, 0};
    double per_column = vec_dot(normal, camera->right) / (2 * camera->focal * distance);
    double per_row = -vec_dot(normal, camera->up) / (camera->focal * distance);
    return (Nearness){vec_dot(normal, camera->forward) / distance - per_column * camera->column -
                          per_row * camera->row,
                      per_column, per_row};
}

Vec3 polygon_normal(const Vec3 *corners, int count)
{
    if (count == 3)
        return vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0]));
    /* Two diagonals, which have a length even where two corners meet, as at the tip of a cone. */
    return vec_cross(vec_sub(corners[count / 2], corners[0]),
                     vec_sub(corners[count * 3 / 4], corners[count / 4]));
}

void stage_fill(Stage *stage, const Point *corners, int count, Nearness plane, Cell look)
{
    CellRange rows = sketch_rows(&stage->canvas, corners, count);
    for (int y = rows.first; y <= rows.last; y++) {
        CellRange row = sketch_columns(&stage->canvas, corners, count, y);
        double start = plane.at_origin + plane.per_row * y;
        for (int x = row.first; x <= row.last; x++) {
            float nearness = (float)(start + plane.per_column * x);
            int index = stage_index(stage, x, y);
            if (nearness >= stage->nearness[index]) {
                stage->nearness[index] = nearness;
                stage->owner[index] = stage->figure;
                *stage_cell(stage, x, y) = look;
            }
        }
    }
}

bool stage_clear(const Stage *stage, int x, int y, double nearness, double slack)
{
    if (x < 0 || y < 0 || x >= stage->canvas.width || y >= stage->canvas.height)
        return false;
    return nearness * (1 + slack / stage->camera.focal) >=
           (double)stage->nearness[stage_index(stage, x, y)];
}

bool stage_shows(const Stage *stage, Vec3 point)
{
    Projected seen;
    return camera_project(&stage->camera, point, &seen) &&
           stage_clear(stage, nearest_int(seen.column), nearest_int(seen.row), 1 / seen.depth,
                       MARK_SLACK);
}

void stage_mark(Stage *stage, Vec3 point, Style style, const char *text)
{
    if (!stage_shows(stage, point))
        return;
    Point at = sketch_point(&stage->camera, point);
    canvas_sprite(&stage->canvas, nearest_int(at.x - ((double)strlen(text) - 1) / 2),
                  nearest_int(at.y), style, text);
}
