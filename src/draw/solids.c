/* Draws a figure: its faces as papers, and then its edges as glyphs.
 *
 * A face that looks at the camera lists each of its sides one way round. A side that is listed both
 * ways lies between two such faces, and is a crease; one that is listed one way only is part of the
 * outline. So a mesh needs no list of edges, and those at the back are never drawn. Every cell of
 * a face or a line is then tested against the nearest thing that the stage has seen there. */
#include "solids_stage.h"

#include <assert.h>
#include <string.h>

#define EDGE_SLACK 0.6   /* rows that an edge may lie behind another figure, and yet show */
#define HOLLOW_SLACK 2.0 /* and behind its own, which it usually touches */

enum { GREY_STEP = 4 };

/* A figure as the camera sees it. */
typedef struct {
    const Figure *figure;
    Style ink;
    Vec3 places[MESH_VERTICES];
    Point points[MESH_VERTICES];
    double nearness[MESH_VERTICES];
    Colour papers[MESH_FACES];                        /* or 0 for a face that looks away */
    uint8_t listed[MESH_VERTICES][MESH_VERTICES / 8]; /* a bit for each side, by its two ends */
} SeenFigure;

Colour colour_shade(Colour colour, int steps)
{
    if (colour >= GREY(0))
        return (Colour)GREY(clamp_int(colour - GREY(0) - GREY_STEP * steps, 0, 23));
    int red = (colour - 16) / 36, green = (colour - 16) / 6 % 6, blue = (colour - 16) % 6;
    int brightest = max_int(red, max_int(green, blue));
    if (steps >= brightest) /* the cube has nothing between 95 and black */
        return (Colour)GREY(max_int(3 - (steps - brightest), 0));
    return (Colour)RGB(clamp_int(red - steps, 0, 5), clamp_int(green - steps, 0, 5),
                       clamp_int(blue - steps, 0, 5));
}

/* Where each vertex is in the world. */
static void figure_places(const Figure *figure, Vec3 *places)
{
    double scale = figure->scale > 0 ? figure->scale : 1;
    Pose pose = {figure->pose.place, quat_unit(figure->pose.turn)};
    for (int i = 0; i < figure->mesh->vertex_count; i++)
        places[i] = pose_point(pose, vec_scale(figure->mesh->vertices[i], scale));
}

static Vec3 facet_normal(const Facet *face, const Vec3 *places)
{
    Vec3 corners[FACET_CORNERS] = {{0, 0, 0}};
    for (int i = 0; i < face->count; i++)
        corners[i] = places[face->corners[i]];
    return polygon_normal(corners, face->count);
}

static void facet_points(const Facet *face, const Point *points, Point *corners)
{
    for (int i = 0; i < face->count; i++)
        corners[i] = points[face->corners[i]];
}

/* Dark on a light figure, and light on a dark one. */
static Style line_ink(const Figure *figure)
{
    Tint tint = colour_tint(figure->colour);
    bool light = tint.red + 2 * tint.green + tint.blue > 2;
    return figure->ink ? figure->ink : colour_shade(figure->colour, light ? 4 : -2);
}

/* From 0, for a face in full light. */
static int stage_shade(const Stage *stage, Vec3 normal)
{
    double light = vec_dot(vec_unit(normal), stage->sun);
    return light > 0.7 ? 0 : light > 0.1 ? 1 : SOLID_SHADES - 1;
}

static void draw_face(Stage *stage, SeenFigure *seen, int index)
{
    const Figure *figure = seen->figure;
    const Facet *face = &figure->mesh->faces[index];
    Vec3 normal = facet_normal(face, seen->places), corner = seen->places[face->corners[0]];
    seen->papers[index] = 0;
    if (vec_dot(normal, vec_sub(stage->camera.eye, corner)) <= 0)
        return;
    for (int i = 0; i < face->count; i++) {
        int to = face->corners[(i + 1) % face->count];
        seen->listed[face->corners[i]][to / 8] |= (uint8_t)(1 << to % 8);
    }
    int shade = stage_shade(stage, normal);
    seen->papers[index] = colour_shade(figure->colour, shade);
    Cell look = {' ', seen->ink | PAPER(seen->papers[index])};
    Point corners[FACET_CORNERS];
    facet_points(face, seen->points, corners);
    stage_fill(stage, corners, face->count, nearness_of_plane(&stage->camera, corner, normal),
               look);
}

/* Of two papers of one figure, whether the first is the lighter. */
static bool lighter(Colour a, Colour b)
{
    return (a >= GREY(0)) == (b >= GREY(0)) ? a > b : b >= GREY(0);
}

/* A line takes its face's paper with it, so that the outline sits on the solid. Where it only
 * grazes a cell outside, that would leave a spike: there it is drawn in the figure's colour, on
 * whatever is behind, and smooths the step. */
static void draw_edge(Stage *stage, const SeenFigure *seen, int from, int to, Colour paper)
{
    const Figure *figure = seen->figure;
    Stroke stroke = stroke_begin(&stage->canvas, seen->points[from], seen->points[to]);
    while (stroke_next(&stroke)) {
        int index = stage_index(stage, stroke.x, stroke.y);
        double nearness = lerp(seen->nearness[from], seen->nearness[to], stroke.share);
        bool own = stage->owner[index] == stage->figure;
        if ((!own || figure->mesh->hollowed) &&
            !stage_clear(stage, stroke.x, stroke.y, nearness, own ? HOLLOW_SLACK : EDGE_SLACK))
            continue;
        Cell *cell = stage_cell(stage, stroke.x, stroke.y);
        cell->glyph = stroke.glyph;
        if (!stroke.grazing && (!own || lighter(paper, style_paper(cell->style))))
            cell->style = seen->ink | PAPER(paper);
        else if (!own)
            cell->style = (figure->ink ? figure->ink : figure->colour) | (cell->style & PAPER_MASK);
        if (!own) {
            stage->owner[index] = stage->figure;
            stage->nearness[index] = (float)nearness;
        }
    }
}

static void draw_edges(Stage *stage, const SeenFigure *seen, bool outline)
{
    const Mesh *mesh = seen->figure->mesh;
    for (int f = 0; f < mesh->face_count; f++) {
        const Facet *face = &mesh->faces[f];
        for (int i = 0; seen->papers[f] && i < face->count; i++) {
            int from = face->corners[i], to = face->corners[(i + 1) % face->count];
            bool crease = seen->listed[to][from / 8] >> from % 8 & 1;
            if (outline ? crease : !crease || face->soft >> i & 1)
                continue;
            draw_edge(stage, seen, from, to, seen->papers[f]);
        }
    }
}

void stage_solid(Stage *stage, const Figure *figure)
{
    assert(figure->colour >= RGB(0, 0, 0) && figure->mesh->vertex_count <= MESH_VERTICES);
    SeenFigure seen;
    seen.figure = figure;
    seen.ink = line_ink(figure);
    figure_places(figure, seen.places);
    for (int i = 0; i < figure->mesh->vertex_count; i++) {
        Projected at;
        if (!camera_project(&stage->camera, seen.places[i], &at))
            return;
        seen.points[i] = (Point){at.column, at.row};
        seen.nearness[i] = 1 / at.depth;
    }
    memset(seen.listed, 0, sizeof seen.listed);
    stage->figure = stage->figure == UINT8_MAX ? OWNER_FIRST_FIGURE : stage->figure + 1;
    for (int i = 0; i < figure->mesh->face_count; i++)
        draw_face(stage, &seen, i);
    draw_edges(stage, &seen, false);
    draw_edges(stage, &seen, true);
}
