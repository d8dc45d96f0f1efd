/* Draws a small convex figure with its vertices on the corners of cells.
 *
 * That is where ASCII's own lines end: a slash runs from corner to corner, and an underscore along
 * the bottom of its cell. So lines meet exactly, each repeats one pattern, and the papers of the
 * faces end where their lines are. */
#include <stdlib.h>

#include "ttyarcade/sketch.h"
#include "ttyarcade/solids.h"

enum { NO_FACE = -1 };

typedef struct {
    Canvas *canvas;
    const Mesh *mesh;
    const CellCorner *corners;
    const Style *styles;
    int areas[MESH_FACES]; /* on the canvas; not positive for a face that looks away */
} RuledFigure;

static int area_of(const Facet *face, const CellCorner *corners)
{
    int twice = 0;
    for (int i = 0; i < face->count; i++) {
        CellCorner from = corners[face->corners[i]];
        CellCorner to = corners[face->corners[(i + 1) % face->count]];
        twice += to.x * from.y - from.x * to.y;
    }
    return twice;
}

static void fill_face(const RuledFigure *ruled, int index)
{
    const Facet *face = &ruled->mesh->faces[index];
    Point points[FACET_CORNERS];
    for (int i = 0; i < face->count; i++) {
        CellCorner corner = ruled->corners[face->corners[i]];
        points[i] = (Point){corner.x - 0.5, corner.y - 0.5};
    }
    CellRange rows = sketch_rows(ruled->canvas, points, face->count);
    for (int y = rows.first; y <= rows.last; y++) {
        CellRange row = sketch_columns(ruled->canvas, points, face->count, y);
        canvas_fill(ruled->canvas, row.first, y, row.last - row.first + 1, 1, ruled->styles[index],
                    ' ');
    }
}

/* The face in sight that lists a side the other way round. */
static int face_across(const RuledFigure *ruled, int from, int to)
{
    const Mesh *mesh = ruled->mesh;
    for (int f = 0; f < mesh->face_count; f++) {
        const Facet *face = &mesh->faces[f];
        for (int i = 0; ruled->areas[f] > 0 && i < face->count; i++)
            if (face->corners[i] == to && face->corners[(i + 1) % face->count] == from)
                return f;
    }
    return NO_FACE;
}

/* A glyph a column, by how high the line crosses the cell. An underscore along the top of a face is
 * in the cell above it, where a paper would stick out. */
static void rule_shallow(const RuledFigure *ruled, CellCorner from, CellCorner to, Style style)
{
    int run = to.x - from.x, rise = to.y - from.y;
    for (int x = min_int(from.x, to.x); x < max_int(from.x, to.x); x++) {
        double y = from.y + (x + 0.5 - from.x) * rise / run, depth = y - (ceil(y) - 1);
        int row = (int)ceil(y) - 1, high = run * rise > 0 ? '`' : '\'';
        int glyph = depth < 0.27 ? high : depth < 0.56 ? '-' : depth < 0.85 ? '.' : '_';
        canvas_put(ruled->canvas, x, row, run < 0 && glyph == '_' ? style_paper(style) : style,
                   glyph);
    }
}

/* A glyph a row. An upright line lies between two columns, and takes the one that is asked for. */
static void rule_steep(const RuledFigure *ruled, CellCorner from, CellCorner to, Style style,
                       bool left)
{
    int run = to.x - from.x, rise = to.y - from.y;
    int glyph = 5 * abs(run) < 2 * abs(rise) ? '|' : run * rise > 0 ? '\\' : '/';
    for (int y = min_int(from.y, to.y); y < max_int(from.y, to.y); y++) {
        double x = from.x + (y + 0.5 - from.y) * run / rise;
        canvas_put(ruled->canvas, (int)(left ? ceil(x) - 1 : floor(x)), y, style, glyph);
    }
}

/* A crease belongs to the larger of its faces. An upright one is drawn inside that face, and an
 * upright outline outside, so that neither takes the cell of a slash that it meets. */
static void rule_sides(const RuledFigure *ruled, int index, bool steep)
{
    const Facet *face = &ruled->mesh->faces[index];
    for (int i = 0; i < face->count; i++) {
        int first = face->corners[i], second = face->corners[(i + 1) % face->count];
        CellCorner from = ruled->corners[first], to = ruled->corners[second];
        if (steep != (2 * abs(to.x - from.x) < 3 * abs(to.y - from.y)))
            continue;
        int other = face_across(ruled, first, second);
        bool crease = other != NO_FACE;
        if (crease && (ruled->areas[other] > ruled->areas[index] ||
                       (ruled->areas[other] == ruled->areas[index] && other < index)))
            continue;
        if (steep)
            rule_steep(ruled, from, to, ruled->styles[index], crease == (to.y < from.y));
        else
            rule_shallow(ruled, from, to, ruled->styles[index]);
    }
}

void mesh_rule(Canvas *canvas, const Mesh *mesh, const CellCorner *corners, const Style *styles)
{
    RuledFigure ruled = {canvas, mesh, corners, styles, {0}};
    for (int f = 0; f < mesh->face_count; f++) {
        ruled.areas[f] = area_of(&mesh->faces[f], corners);
        if (ruled.areas[f] > 0)
            fill_face(&ruled, f);
    }
    for (int steep = 0; steep < 2; steep++)
        for (int f = 0; f < mesh->face_count; f++)
            if (ruled.areas[f] > 0)
                rule_sides(&ruled, f, steep);
}
