#include "ttyarcade/sketch.h"

/* In columns a row: steeper than UPRIGHT is a bar, and steeper than SHALLOW a slash. */
#define UPRIGHT 0.4
#define SHALLOW 1.55

Point sketch_point(const Camera *camera, Vec3 point)
{
    Projected seen;
    camera_project(camera, point, &seen);
    return (Point){seen.column, seen.row};
}

static int first_cell(double a, double b)
{
    return max_int(nearest_int(ceil(fmin(a, b))), 0);
}

static int last_cell(double a, double b, int cells)
{
    return min_int(nearest_int(floor(fmax(a, b))), cells - 1);
}

static double x_at(Point from, Point to, double y)
{
    return lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
}

static void stroke(Canvas *canvas, int x, int y, Ink ink, char glyph)
{
    Style under = canvas_at(canvas, x, y).style;
    if (ink != INK_PARTING || under & REVERSE)
        canvas_put(canvas, x, y, ink == INK_INLAID ? under : (Style)max_int(ink, PLAIN), glyph);
}

static void steep_line(Canvas *canvas, Point from, Point to, Ink ink)
{
    double lean = (to.x - from.x) / (to.y - from.y);
    const char *glyph = fabs(lean) < UPRIGHT ? "|" : lean > 0 ? "\\" : "/";
    for (int y = first_cell(from.y, to.y); y <= last_cell(from.y, to.y, canvas->height); y++)
        stroke(canvas, nearest_int(x_at(from, to, y)), y, ink, *glyph);
}

static void shallow_line(Canvas *canvas, Point from, Point to, Ink ink)
{
    double slope = (to.y - from.y) / (to.x - from.x);
    const char *by_height = fabs(slope) < 0.3 ? "\"\"---.._" : slope > 0 ? "```--..." : "'''--...";
    for (int x = first_cell(from.x, to.x); x <= last_cell(from.x, to.x, canvas->width); x++) {
        int eighths = nearest_int(floor((from.y + slope * (x - from.x) + 0.5) * 8));
        if (eighths >= 0)
            stroke(canvas, x, eighths / 8, ink, by_height[eighths % 8]);
    }
}

void sketch_line(Canvas *canvas, Point from, Point to, Ink ink)
{
    if (fabs(to.x - from.x) < SHALLOW * fabs(to.y - from.y))
        steep_line(canvas, from, to, ink);
    else if (to.x != from.x)
        shallow_line(canvas, from, to, ink);
}

static void fill_row(Canvas *canvas, const Polygon *polygon, int y, Style style, char glyph)
{
    double left = INFINITY, right = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        Point from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        if ((from.y <= y) != (to.y <= y)) {
            left = fmin(left, x_at(from, to, y));
            right = fmax(right, x_at(from, to, y));
        }
    }
    int x = first_cell(left, right);
    if (left <= right)
        canvas_fill(canvas, x, y, last_cell(left, right, canvas->width) - x + 1, 1, style, glyph);
}

void sketch_fill(Canvas *canvas, const Polygon *polygon, Style style, char glyph)
{
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        top = fmin(top, polygon->corners[i].y);
        bottom = fmax(bottom, polygon->corners[i].y);
    }
    for (int y = first_cell(top, bottom); y <= last_cell(top, bottom, canvas->height); y++)
        fill_row(canvas, polygon, y, style, glyph);
}

double sketch_area(const Polygon *polygon)
{
    double twice = 0;
    for (int i = 0; i < polygon->count; i++) {
        Point from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        twice += from.x * to.y - to.x * from.y;
    }
    return fabs(twice) / 2;
}
