/* Draws a small convex figure with its vertices on the corners of cells.
 *
 * That is where ASCII's own lines end: a slash runs from corner to corner, and an underscore along
 * the bottom of its cell. So lines meet exactly, each repeats one pattern, and the papers of the
 * faces end where their lines are. */
#include <stdlib.h>
#include <string.h>

#include "solids_stage.h"

enum { NO_FACE = -1 };

typedef struct {
    Canvas *canvas;
    const Figure *figure;
    const CellCorner *corners;
    const Colour *papers;
    int areas[MESH_FACES]; /* on the canvas; not positive for a face that looks away */
    int shades[MESH_FACES];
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
    const Facet *face = &ruled->figure->mesh->faces[index];
    Point points[FACET_CORNERS];
    for (int i = 0; i < face->count; i++) {
        CellCorner corner = ruled->corners[face->corners[i]];
        points[i] = (Point){corner.x - 0.5, corner.y - 0.5};
    }
    CellRange rows = sketch_rows(ruled->canvas, points, face->count);
    for (int y = rows.first; y <= rows.last; y++) {
        CellRange row = sketch_columns(ruled->canvas, points, face->count, y);
        canvas_fill(ruled->canvas, row.first, y, row.last - row.first + 1, 1,
                    ruled->figure->ink | PAPER(ruled->papers[ruled->shades[index]]), ' ');
    }
}

/* The face in sight that lists a side the other way round. */
static int face_across(const RuledFigure *ruled, int from, int to)
{
    const Mesh *mesh = ruled->figure->mesh;
    for (int f = 0; f < mesh->face_count; f++) {
        const Facet *face = &mesh->faces[f];
        for (int i = 0; ruled->areas[f] > 0 && i < face->count; i++)
            if (face->corners[i] == to && face->corners[(i + 1) % face->count] == from)
                return f;
    }
    return NO_FACE;
}

/* In the figure's ink on one of its papers, and in its colour on whatever is behind it. */
static void rule_cell(const RuledFigure *ruled, int x, int y, Style paper, int glyph)
{
    Colour under = style_paper(paper ? paper : canvas_at(ruled->canvas, x, y).style);
    Style ink = memchr(ruled->papers, under, SOLID_SHADES) ? ruled->figure->ink
                                                           : ruled->figure->colour | BOLD;
    canvas_put(ruled->canvas, x, y, ink | paper, glyph);
}

/* A glyph a column, by how high the line crosses the cell. */
static void rule_shallow(const RuledFigure *ruled, CellCorner from, CellCorner to)
{
    int run = to.x - from.x, rise = to.y - from.y;
    for (int x = min_int(from.x, to.x); x < max_int(from.x, to.x); x++) {
        double y = from.y + (x + 0.5 - from.x) * rise / run, row = ceil(y) - 1, depth = y - row;
        int high = run * rise > 0 ? '`' : '\'';
        rule_cell(ruled, x, (int)row, 0,
                  depth < 0.27   ? high
                  : depth < 0.56 ? '-'
                  : depth < 0.85 ? '.'
                                 : '_');
    }
}

/* A glyph a row. An upright line lies between two columns, and takes the one that is asked for. */
static void rule_steep(const RuledFigure *ruled, CellCorner from, CellCorner to, Style paper,
                       bool left)
{
    int run = to.x - from.x, rise = to.y - from.y;
    int glyph = 5 * abs(run) < 2 * abs(rise) ? '|' : run * rise > 0 ? '\\' : '/';
    for (int y = min_int(from.y, to.y); y < max_int(from.y, to.y); y++) {
        double x = from.x + (y + 0.5 - from.y) * run / rise;
        rule_cell(ruled, (int)(left ? ceil(x) - 1 : floor(x)), y, paper, glyph);
    }
}

/* A crease belongs to the larger of its faces. An upright one is drawn inside that face, and an
 * upright outline outside, so that neither takes the cell of a slash that it meets. A slash has the
 * darker paper, which softens the steps. */
static void rule_sides(const RuledFigure *ruled, int index, bool steep)
{
    const Facet *face = &ruled->figure->mesh->faces[index];
    for (int i = 0; i < face->count; i++) {
        int first = face->corners[i], second = face->corners[(i + 1) % face->count];
        CellCorner from = ruled->corners[first], to = ruled->corners[second];
        if (steep != (2 * abs(to.x - from.x) < 3 * abs(to.y - from.y)))
            continue;
        int other = face_across(ruled, first, second);
        bool crease = other != NO_FACE;
        if (crease && (face->soft >> i & 1 || ruled->areas[other] > ruled->areas[index] ||
                       (ruled->areas[other] == ruled->areas[index] && other < index)))
            continue;
        int shade = crease ? max_int(ruled->shades[index], ruled->shades[other]) : SOLID_SHADES - 1;
        Style paper = from.x != to.x ? PAPER(ruled->papers[shade]) : 0;
        if (steep)
            rule_steep(ruled, from, to, paper, crease == (to.y < from.y));
        else
            rule_shallow(ruled, from, to);
    }
}

void stage_ruled(Stage *stage, const Figure *figure, const CellCorner *corners,
                 const Colour papers[SOLID_SHADES])
{
    const Mesh *mesh = figure->mesh;
    RuledFigure ruled = {&stage->canvas, figure, corners, papers, {0}, {0}};
    Vec3 places[MESH_VERTICES];
    figure_places(figure, places);
    for (int f = 0; f < mesh->face_count; f++) {
        const Facet *face = &mesh->faces[f];
        ruled.areas[f] = area_of(face, corners);
        ruled.shades[f] = clamp_int(stage_shade(stage, facet_normal(face, places)) + face->shade, 0,
                                    SOLID_SHADES - 1);
        if (ruled.areas[f] > 0)
            fill_face(&ruled, f);
    }
    for (int steep = 0; steep < 2; steep++)
        for (int f = 0; f < mesh->face_count; f++)
            if (ruled.areas[f] > 0)
                rule_sides(&ruled, f, steep);
}
