#include "picture.h"

#include <stdlib.h>

#define WALL_HEIGHT 1.0
#define WALL_THICKNESS 0.35
#define SPARK_TICKS 8
#define SPARK_RAYS 8

static const Vec3 EYE = {0, 14, 10.5};

Camera dice_camera(double focal, double column, double row)
{
    return camera_look(EYE, vec3(0, 0, 0), focal, column, row);
}

/* A level rectangle, from the far left corner and clockwise. */
static Polygon ring(const Camera *camera, const Tray *tray, double height, double outset)
{
    double x = tray->half_width + outset, z = tray->half_depth + outset;
    return (Polygon){
        4,
        {sketch_spot(camera, vec3(-x, height, -z)), sketch_spot(camera, vec3(x, height, -z)),
         sketch_spot(camera, vec3(x, height, z)), sketch_spot(camera, vec3(-x, height, z))}};
}

/* The near wall is left low, so that it hides no die. */
static void draw_walls(Canvas *canvas, const Camera *camera, const Tray *tray)
{
    Polygon floor = ring(camera, tray, 0, 0), rim = ring(camera, tray, WALL_HEIGHT, 0);
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        Polygon wall = {4,
                        {floor.corners[i], floor.corners[next], rim.corners[next], rim.corners[i]}};
        if (i != 2)
            sketch_fill(canvas, &wall, GREEN, i ? ':' : '.');
    }
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        sketch_line(canvas, floor.corners[i], floor.corners[next], GREEN);
        sketch_line(canvas, floor.corners[i], rim.corners[i], GREEN);
        if (i != 2)
            sketch_line(canvas, rim.corners[i], rim.corners[next], GREEN);
    }
}

/* Rays fly out from the place, further for a harder knock. */
static void draw_spark(Canvas *canvas, const Camera *camera, const Impact *impact)
{
    static const struct {
        double x, y;
        char glyph;
    } rays[] = {{2, 0, '-'},  {1.4, 0.7, '\\'},   {0, 1, '|'},  {-1.4, 0.7, '/'},
                {-2, 0, '-'}, {-1.4, -0.7, '\\'}, {0, -1, '|'}, {1.4, -0.7, '/'}};
    Projected seen;
    camera_project(camera, impact->place, &seen);
    double reach = seen.scale * (0.3 + impact->strength) * (0.4 + 0.6 * impact->age / SPARK_TICKS);
    for (int i = 0; i < COUNT(rays); i++) {
        int x = nearest_int(seen.column + rays[i].x * reach),
            y = nearest_int(seen.row + rays[i].y * reach);
        if (!(canvas_at(canvas, x, y).style & REVERSE))
            canvas_put(canvas, x, y, RED, impact->age < SPARK_TICKS / 2 ? '*' : rays[i].glyph);
    }
}

static int furthest_first(const void *a, const void *b)
{
    double first = vec_distance(((const Figure *)a)->pose.place, EYE);
    double second = vec_distance(((const Figure *)b)->pose.place, EYE);
    return (first < second) - (first > second);
}

void dice_draw_tray(Canvas *canvas, const Camera *camera, const Tray *tray, const Marking *markings)
{
    bool still = tray_at_rest(tray);
    Figure figures[TRAY_MAX_DICE];
    for (int i = 0; i < tray->count; i++) {
        figures[i] = (Figure){tray->kinds[i], markings[i], tray_pose(tray, i), still};
        dice_draw_shadow(canvas, camera, &figures[i]);
    }
    draw_walls(canvas, camera, tray);
    qsort(figures, (size_t)tray->count, sizeof *figures, furthest_first);
    for (int i = 0; i < tray->count; i++)
        dice_draw_figure(canvas, camera, &figures[i]);
    for (int i = 0; !still && tray_impact(tray, i); i++)
        if (tray_impact(tray, i)->age < SPARK_TICKS)
            draw_spark(canvas, camera, tray_impact(tray, i));
}
