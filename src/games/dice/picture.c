/* Painted from the back to the front: floor, shadows, walls, impacts, dice and the near wall. */
#include "picture.h"

#include <stdlib.h>

#define SPARK_TICKS 8
/* How far the two rays of a tap fly, and the eight of the hardest landing. */
#define SPARK_REACH_MIN 1.2
#define SPARK_REACH_MAX 2.2
#define SPARK_EARLY_SHARE 0.75

enum { FAR, RIGHT, NEAR, LEFT, SIDES };

static const Vec3 EYE = {0, 16, 10.5};

Camera dice_camera(double focal, double column, double row)
{
    return camera_look(EYE, vec3(0, 0, 0), focal, column, row);
}

/* A level rectangle round the tray, clockwise from the far left corner. */
static Polygon ring(const Camera *camera, const Tray *tray, double height, double outset)
{
    double x = tray->half_width + outset, z = tray->half_depth + outset;
    const Vec3 corners[SIDES] = {
        {-x, height, -z}, {x, height, -z}, {x, height, z}, {-x, height, z}};
    Polygon polygon = {.count = SIDES};
    for (int i = 0; i < SIDES; i++)
        polygon.corners[i] = sketch_point(camera, corners[i]);
    return polygon;
}

static Polygon between(const Polygon *a, const Polygon *b, int side)
{
    int next = (side + 1) % SIDES;
    return (Polygon){4, {a->corners[side], a->corners[next], b->corners[next], b->corners[side]}};
}

/* The eye sees the outside of the near wall, and the inside of the others. */
static void draw_wall(Canvas *canvas, const Camera *camera, const Tray *tray, int side)
{
    Polygon inner = ring(camera, tray, WALL_HEIGHT, 0);
    Polygon outer = ring(camera, tray, WALL_HEIGHT, WALL_THICKNESS);
    Polygon foot = ring(camera, tray, 0, side == NEAR ? WALL_THICKNESS : 0);
    Polygon face = between(&foot, side == NEAR ? &outer : &inner, side);
    Polygon rim = between(&inner, &outer, side);
    sketch_fill(canvas, &face, GREEN, '|');
    sketch_fill(canvas, &rim, GREEN, '#');
    /* In a wide shot the rim is less than a cell thick, and could fall between two. */
    Point from = inner.corners[side], to = inner.corners[(side + 1) % SIDES];
    canvas_line(canvas, nearest_int(from.x), nearest_int(from.y), nearest_int(to.x),
                nearest_int(to.y), GREEN, '#');
}

/* Stars, and then rays further out. Each stage keeps still, so it is sent only once. */
static void draw_spark(Canvas *canvas, const Camera *camera, const Impact *impact)
{
    static const Point rays[] = {{2, 0},      {-2, 0},    {1.4, -0.7}, {-1.4, -0.7},
                                 {-1.4, 0.7}, {1.4, 0.7}, {0, 1},      {0, -1}};
    static const char glyphs[] = "--/\\/\\||";
    Projected seen;
    camera_project(camera, impact->place, &seen);
    bool early = impact->age < SPARK_TICKS / 2;
    double reach = seen.scale * lerp(SPARK_REACH_MIN, SPARK_REACH_MAX, impact->strength);
    reach *= early ? SPARK_EARLY_SHARE : 1;
    int pairs = 1 + nearest_int(impact->strength * (COUNT(rays) / 2.0 - 1));
    for (int i = 0; i < 2 * pairs; i++)
        canvas_put(canvas, nearest_int(seen.column + rays[i].x * reach),
                   nearest_int(seen.row + rays[i].y * reach), RED, *(early ? "*" : &glyphs[i]));
}

static int furthest_first(const void *a, const void *b)
{
    double first = vec_distance(((const DieFigure *)a)->pose.place, EYE);
    double second = vec_distance(((const DieFigure *)b)->pose.place, EYE);
    return (first < second) - (first > second);
}

void dice_draw_tray(Canvas *canvas, const Camera *camera, const Tray *tray, const Marking *markings)
{
    /* Neighbours differ, so that the eye can follow a die through a crowd. */
    static const Style colours[] = {YELLOW, RED, CYAN, MAGENTA, YELLOW};
    bool still = tray_at_rest(tray);
    Polygon cloth = ring(camera, tray, 0, 0);
    sketch_fill(canvas, &cloth, GREEN, '.');
    DieFigure figures[TRAY_MAX_DICE];
    for (int i = 0; i < tray->count; i++) {
        figures[i] = (DieFigure){tray_pose(tray, i), tray->kinds[i], markings[i],
                                 colours[i % COUNT(colours)], still};
        dice_draw_shadow(canvas, camera, tray, &figures[i]);
    }
    draw_wall(canvas, camera, tray, FAR);
    draw_wall(canvas, camera, tray, LEFT);
    draw_wall(canvas, camera, tray, RIGHT);
    for (int i = 0; !still && tray_impact(tray, i); i++)
        if (tray_impact(tray, i)->age < SPARK_TICKS)
            draw_spark(canvas, camera, tray_impact(tray, i));
    qsort(figures, (size_t)tray->count, sizeof *figures, furthest_first);
    for (int i = 0; i < tray->count; i++)
        dice_draw_figure(canvas, camera, &figures[i]);
    draw_wall(canvas, camera, tray, NEAR);
}
