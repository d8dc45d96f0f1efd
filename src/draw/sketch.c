#include "ttyarcade/sketch.h"

/* In columns a row: steeper than UPRIGHT is a bar, and steeper than SHALLOW a slash. */
#define UPRIGHT 0.4
#define SHALLOW 1.55
#define GRAZING 0.2 /* rows from a cell's centre */

Point sketch_point(const Camera *camera, Vec3 point)
{
    Projected seen;
    camera_project(camera, point, &seen);
    return (Point){seen.column, seen.row};
}

static CellRange cells_between(double low, double high, int cells)
{
    int first = (int)clamp(low, 0, cells);
    return (CellRange){first + (first < low), (int)clamp(high + 1, 0, cells) - 1};
}

Stroke stroke_begin(const Canvas *canvas, Point from, Point to)
{
    bool steep = fabs(to.x - from.x) < SHALLOW * fabs(to.y - from.y);
    double a = steep ? from.y : from.x, b = steep ? to.y : to.x;
    CellRange cells =
        cells_between(a < b ? a : b, a < b ? b : a, steep ? canvas->height : canvas->width);
    return (Stroke){.from = from,
                    .to = to,
                    .steep = steep,
                    .next = cells.first,
                    .last = a == b ? -1 : cells.last,
                    .width = canvas->width,
                    .height = canvas->height};
}

static bool cross_row(Stroke *stroke, int y)
{
    double run = stroke->to.x - stroke->from.x, rise = stroke->to.y - stroke->from.y;
    stroke->share = (y - stroke->from.y) / rise;
    double x = stroke->from.x + run * stroke->share + 0.5;
    if (x < 0 || x >= stroke->width)
        return false;
    stroke->x = (int)x;
    stroke->y = y;
    stroke->glyph = fabs(run) < UPRIGHT * fabs(rise) ? '|' : run * rise > 0 ? '\\' : '/';
    return true;
}

static bool cross_column(Stroke *stroke, int x)
{
    double run = stroke->to.x - stroke->from.x, rise = stroke->to.y - stroke->from.y;
    stroke->share = (x - stroke->from.x) / run;
    double y = stroke->from.y + rise * stroke->share + 0.5;
    if (y < 0 || y >= stroke->height)
        return false;
    const char *by_height = fabs(rise) < 0.3 * fabs(run) ? "\"\"---.._"
                            : run * rise > 0             ? "```--..."
                                                         : "'''--...";
    stroke->x = x;
    stroke->y = (int)y;
    stroke->glyph = (unsigned char)by_height[(int)(y * 8) % 8];
    stroke->grazing = fabs(y - stroke->y - 0.5) > GRAZING;
    return true;
}

bool stroke_next(Stroke *stroke)
{
    while (stroke->next <= stroke->last) {
        int cell = stroke->next++;
        if (stroke->steep ? cross_row(stroke, cell) : cross_column(stroke, cell))
            return true;
    }
    return false;
}

void sketch_line(Canvas *canvas, Point from, Point to, Style style)
{
    for (Stroke stroke = stroke_begin(canvas, from, to); stroke_next(&stroke);)
        canvas_put(canvas, stroke.x, stroke.y, style, stroke.glyph);
}

CellRange sketch_rows(const Canvas *canvas, const Point *corners, int count)
{
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = corners[i].y < top ? corners[i].y : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    return cells_between(top, bottom, canvas->height);
}

CellRange sketch_columns(const Canvas *canvas, const Point *corners, int count, int y)
{
    double left = INFINITY, right = -INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        Point from = corners[before], to = corners[i];
        if ((from.y <= y) != (to.y <= y)) {
            double x = lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
            left = x < left ? x : left;
            right = x > right ? x : right;
        }
    }
    return cells_between(left, right, canvas->width);
}
