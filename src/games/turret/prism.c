#include "prism.h"

#include "ttyarcade/game.h"
#include "ttyarcade/sketch.h"

/* A convex shape, as the columns that it spans on the upper and the lower half of each row. */
typedef struct {
    double left[2 * FIELD_HEIGHT], right[2 * FIELD_HEIGHT];
} Shape;

Projected prism_project(const Pencil *pencil, Vec3 point)
{
    Projected seen;
    camera_project(pencil->camera, vec_add(pencil->origin, quat_rotate(pencil->turn, point)),
                   &seen);
    return seen;
}

static void stroke(const Pencil *pencil, Projected a, Projected b)
{
    sketch_line(pencil->canvas, (Point){a.column, a.row}, (Point){b.column, b.row}, pencil->style);
}

static Shape shape_empty(void)
{
    Shape shape;
    for (int half = 0; half < COUNT(shape.left); half++) {
        shape.left[half] = FIELD_WIDTH;
        shape.right[half] = -1;
    }
    return shape;
}

/* Half number h is sampled at row h / 2 - 1/4. */
static void shape_add_edge(Shape *shape, Projected a, Projected b)
{
    int first = max_int(nearest_int(ceil(2 * fmin(a.row, b.row) + 0.5)), 0);
    int end = min_int(nearest_int(ceil(2 * fmax(a.row, b.row) + 0.5)), COUNT(shape->left));
    for (int half = first; half < end; half++) {
        double x = lerp(a.column, b.column, (half / 2.0 - 0.25 - a.row) / (b.row - a.row));
        shape->left[half] = fmin(shape->left[half], x);
        shape->right[half] = fmax(shape->right[half], x);
    }
}

static void shape_add_polygon(Shape *shape, const Projected *corners, int count)
{
    for (int i = 0; i < count; i++)
        shape_add_edge(shape, corners[i], corners[(i + 1) % count]);
}

/* A bit for each quarter of the cell that is covered, in reading order. */
static int shape_quarters(const Shape *shape, int x, int y)
{
    int quarters = 0;
    for (int i = 0; i < 4; i++) {
        int half = 2 * y + i / 2;
        double column = x + (i % 2 ? 0.25 : -0.25);
        quarters |= (column >= shape->left[half] && column <= shape->right[half]) << i;
    }
    return quarters;
}

/* A cell that is partly covered takes the glyph whose ink is in the same quarters; or, without
 * smoothing, is inked if its lower half is covered. */
static void shape_paint(const Shape *shape, const Pencil *pencil, char ink, bool smooth)
{
    enum { LOWER_HALF = 12, WHOLE = 15 };
    static const char by_quarters[] = " '`\".[/P.\\]Yobd";
    for (int y = 0; y < FIELD_HEIGHT; y++) {
        int right = nearest_int(fmax(shape->right[2 * y], shape->right[2 * y + 1]));
        for (int x = nearest_int(fmin(shape->left[2 * y], shape->left[2 * y + 1])); x <= right;
             x++) {
            int quarters = shape_quarters(shape, x, y);
            if (quarters == WHOLE || (!smooth && (quarters & LOWER_HALF) == LOWER_HALF))
                canvas_put(pencil->canvas, x, y, pencil->style, ink);
            else if (quarters && smooth)
                canvas_put(pencil->canvas, x, y, pencil->style, by_quarters[quarters]);
        }
    }
}

/* The corners go clockwise as seen from above, with a flat side to the front. */
static void project_section(const Pencil *pencil, Section section, int sides, Projected *corners)
{
    double half_side = PI / sides, stretch = 1 / cosine(half_side);
    for (int i = 0; i < sides; i++) {
        double angle = (2 * i + 1) * half_side;
        corners[i] =
            prism_project(pencil, vec3(section.half_width * stretch * sine(angle), section.y,
                                       section.z - section.half_length * stretch * cosine(angle)));
    }
}

void prism_solid(const Pencil *pencil, const Prism *prism, char ink)
{
    Projected top[PRISM_SIDES_MAX], bottom[PRISM_SIDES_MAX];
    project_section(pencil, prism->top, prism->sides, top);
    project_section(pencil, prism->bottom, prism->sides, bottom);
    Shape shape = shape_empty();
    shape_add_polygon(&shape, top, prism->sides);
    shape_add_polygon(&shape, bottom, prism->sides);
    for (int i = 0; i < prism->sides; i++)
        shape_add_edge(&shape, top[i], bottom[i]);
    shape_paint(&shape, pencil, ink, true);
}

/* A face shows if its corners run clockwise on the screen. Returns whether it does. */
static bool paint_face(const Pencil *pencil, const Projected *corners, int count, char ink)
{
    double area = 0;
    for (int i = 0; i < count; i++) {
        Projected a = corners[i], b = corners[(i + 1) % count];
        area += a.column * b.row - b.column * a.row;
    }
    if (area <= 0)
        return false;
    Shape shape = shape_empty();
    shape_add_polygon(&shape, corners, count);
    shape_paint(&shape, pencil, ink, false);
    return true;
}

void prism_panels(const Pencil *pencil, const Prism *prism, const char *inks)
{
    int sides = prism->sides;
    Projected top[PRISM_SIDES_MAX], bottom[PRISM_SIDES_MAX];
    bool wall_shows[PRISM_SIDES_MAX];
    project_section(pencil, prism->top, sides, top);
    project_section(pencil, prism->bottom, sides, bottom);
    bool top_shows = paint_face(pencil, top, sides, ' ');
    for (int i = 0; i < sides; i++) {
        int next = (i + 1) % sides;
        Projected wall[] = {top[next], top[i], bottom[i], bottom[next]};
        wall_shows[i] = paint_face(pencil, wall, COUNT(wall), inks[i]);
    }
    for (int i = 0; i < sides; i++)
        if (top_shows || wall_shows[i])
            stroke(pencil, top[i], top[(i + 1) % sides]);
    for (int i = 0; i < sides; i++)
        if (wall_shows[i] || wall_shows[(i + sides - 1) % sides])
            stroke(pencil, top[i], bottom[i]);
}
