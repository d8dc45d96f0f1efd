/* A die that has stopped is drawn to be read: the face that counts is the brightest, and the others
 * carry marks only where they are large enough not to be taken for it. */
#include "die_view.h"

#include <stdio.h>

#include "lettering.h"
#include "ttyarcade/sketch.h"

#define PIP_OFFSET 0.25   /* from the middle of a face to its outer pips, as a share of an edge */
#define PIP_PAPER GREY(2) /* where a die is large enough for that not to eat its face */
#define PIP_RADIUS 0.085
#define OBLIQUE 0.3     /* the cosine of the angle to the eye, past which a face is not marked */
#define BLOCKS_ROOM 3.7 /* the rows from a face's middle to its side that wide figures need */
/* The rows across that a die needs for dark spots and tall figures, and for marks on every face. */
#define LARGE 9.0
#define VERY_LARGE 20.0

Colour die_colour(int die)
{
    static const Colour colours[] = {GREY(23),     RGB(5, 1, 1), RGB(1, 3, 5), RGB(5, 4, 1),
                                     RGB(4, 2, 5), RGB(1, 5, 5), RGB(5, 2, 0), RGB(3, 5, 1),
                                     RGB(5, 3, 4), RGB(3, 3, 5)};
    return colours[die % COUNT(colours)];
}

bool die_has_pips(const ShownDie *die)
{
    return die->kind == SOLID_D6 && die->marking == MARKING_USUAL;
}

bool die_has_pip(int number, int place)
{
    static const int patterns[] = {0, 0020, 0104, 0124, 0505, 0525, 0555}; /* a digit a row */
    return patterns[number] >> place & 1;
}

static Vec3 in_world(const ShownDie *die, Vec3 point)
{
    return pose_point(die->pose, vec_scale(point, die->scale));
}

/* The rows that one of the solid's centimetres spans. */
static double rows_a_unit(const Stage *stage, const ShownDie *die)
{
    Projected seen;
    camera_project(&stage->camera, die->pose.place, &seen);
    return seen.scale * die->scale;
}

static double rows_across(const Stage *stage, const ShownDie *die)
{
    return 2 * solid_of(die->kind)->radius * rows_a_unit(stage, die);
}

static double facing(const Stage *stage, const ShownDie *die, const SolidFace *face)
{
    return vec_dot(quat_rotate(die->pose.turn, face->normal),
                   vec_unit(vec_sub(stage->camera.eye, die->pose.place)));
}

/* The top face; or for a d4, which has none, the one that is seen best. NULL until it stops. */
static const SolidFace *face_to_read(const Stage *stage, const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *best = NULL;
    for (int i = 0; die->result && i < solid->face_count; i++) {
        const SolidFace *face = &solid->faces[i];
        if (die->kind == SOLID_D4 ? !best || facing(stage, die, face) > facing(stage, die, best)
                                  : face->number == die->result)
            best = face;
    }
    return best;
}

static Mesh mesh_of(const Stage *stage, const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *read = face_to_read(stage, die);
    Mesh mesh = {.vertex_count = solid->vertex_count, .face_count = solid->face_count};
    for (int i = 0; i < solid->vertex_count; i++)
        mesh.vertices[i] = solid->vertices[i];
    for (int f = 0; f < solid->face_count; f++) {
        const SolidFace *face = &solid->faces[f];
        Facet *facet = &mesh.faces[f];
        facet->count = (uint8_t)face->corner_count;
        if (read && die->kind != SOLID_D6) /* a white die can be made no lighter */
            facet->shade = (int8_t)((face == read ? -2 : 0) + (die->colour >= GREY(0)));
        for (int i = 0; i < face->corner_count; i++)
            facet->corners[i] = (uint8_t)face->corners[i];
    }
    return mesh;
}

static Figure figure_of(const ShownDie *die, const Mesh *mesh)
{
    return (Figure){.mesh = mesh,
                    .pose = die->pose,
                    .scale = die->scale,
                    .colour = die->colour,
                    .crisp = die->crisp};
}

void die_draw_shadow(Stage *stage, const ShownDie *die)
{
    Mesh mesh = mesh_of(stage, die);
    Figure figure = figure_of(die, &mesh);
    stage_shadow(stage, &figure, 0);
}

void die_draw_solid(Stage *stage, const ShownDie *die)
{
    Mesh mesh = mesh_of(stage, die);
    Figure figure = figure_of(die, &mesh);
    stage_solid(stage, &figure);
}

/* The point near a face's middle that is seen at that place. */
static Vec3 seen_at(const Camera *camera, Vec3 middle, Point place)
{
    Projected seen;
    camera_project(camera, middle, &seen);
    middle = vec_along(middle, camera->right, (place.x - seen.column) / (2 * seen.scale));
    return vec_along(middle, camera->up, (seen.row - place.y) / seen.scale);
}

/* From one pip to the next along a side of the face. A six has lines of three, which look
 * crooked unless their steps are whole cells. */
static Point pip_step(const Camera *camera, const ShownDie *die, const SolidFace *face, Vec3 side)
{
    Point from = sketch_point(camera, in_world(die, face->centre));
    Point to = sketch_point(camera, in_world(die, vec_along(face->centre, side, PIP_OFFSET)));
    Point step = {to.x - from.x, to.y - from.y};
    return face->number == 6 ? (Point){round(step.x), round(step.y)} : step;
}

/* Pips are whole cells from the middle, so that the pattern keeps its symmetry. */
static void draw_pips(Stage *stage, const ShownDie *die, const SolidFace *face, Style style,
                      char glyph)
{
    const Camera *camera = &stage->camera;
    const Vec3 *vertices = solid_of(die->kind)->vertices;
    Vec3 first = vertices[face->corners[0]], side = vec_sub(vertices[face->corners[1]], first);
    Point across = pip_step(camera, die, face, side);
    Point down = pip_step(camera, die, face, vec_sub(vertices[face->corners[3]], first));
    Vec3 middle = in_world(die, face->centre), normal = quat_rotate(die->pose.turn, face->normal);
    Point at = sketch_point(camera, middle);
    double radius = PIP_RADIUS * vec_length(side) * die->scale;
    for (int place = 0; place < 9; place++) {
        int row = place / 3 - 1, column = 1 - place % 3;
        Point pip = {at.x + round(column * across.x + row * down.x),
                     at.y + round(column * across.y + row * down.y)};
        /* In flight, the outline matters more than the count. */
        bool on_edge =
            canvas_at(&stage->canvas, nearest_int(pip.x), nearest_int(pip.y)).glyph != ' ';
        if (die_has_pip(face->number, place) && (face->number == die->result || !on_edge))
            stage_spot(stage, seen_at(camera, middle, pip), normal, radius, style, glyph);
    }
}

Numeral die_numeral(Marking marking, int number)
{
    Numeral numeral;
    int value = marking_value(marking, number);
    if (marking == MARKING_FUDGE)
        snprintf(numeral.text, sizeof numeral.text, "%c", "-0+"[value + 1]);
    else
        snprintf(numeral.text, sizeof numeral.text, "%0*d", marking == MARKING_TENS ? 2 : 1, value);
    return numeral;
}

/* A large die has tall figures, even if they overlap the sides of a small face. */
static Lettering lettering_for(const Stage *stage, const ShownDie *die, const SolidFace *face)
{
    const Vec3 *vertices = solid_of(die->kind)->vertices;
    Vec3 side = vec_scale(vec_add(vertices[face->corners[0]], vertices[face->corners[1]]), 0.5);
    double room = vec_distance(side, face->centre) * rows_a_unit(stage, die);
    return room > BLOCKS_ROOM                 ? LETTERING_BLOCKS
           : rows_across(stage, die) >= LARGE ? LETTERING_NARROW
                                              : LETTERING_TEXT;
}

static void draw_result(Stage *stage, const ShownDie *die, const SolidFace *face)
{
    Numeral numeral = die_numeral(die->marking, die->result);
    Lettering size = lettering_for(stage, die, face);
    Vec3 middle = in_world(die, face->centre);
    if (die->kind == SOLID_D4 && !stage_shows(stage, middle)) { /* its top corner always shows */
        middle = in_world(die, solid_of(SOLID_D4)->vertices[die->result - 1]);
        size = LETTERING_TEXT;
    }
    Point at = sketch_point(&stage->camera, middle);
    int width = lettering_width(size, numeral.text), height = lettering_height(size);
    int x = nearest_int(at.x - (width - 1) / 2.0), y = nearest_int(at.y - (height - 1) / 2.0);
    if (size != LETTERING_TEXT)
        canvas_fill(&stage->canvas, x - 1, y, width + 2, height, PLAIN, ' ');
    lettering_draw(&stage->canvas, x, y, size, DIE_INK, numeral.text);
}

void die_draw_marks(Stage *stage, const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *read = face_to_read(stage, die);
    bool pips = die_has_pips(die);
    bool large = rows_across(stage, die) >= LARGE;
    double least = rows_across(stage, die) >= VERY_LARGE ? OBLIQUE : read ? 1 : pips ? 0.6 : 0.9;
    for (const SolidFace *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        if (face == read || facing(stage, die, face) < least)
            continue;
        Colour ink = colour_shade(die->colour, 5);
        if (pips)
            draw_pips(stage, die, face, ink, read || !large ? 'o' : '@');
        else if (die->kind != SOLID_D4)
            stage_mark(stage, in_world(die, face->centre), ink,
                       die_numeral(die->marking, face->number).text);
    }
    if (read && pips)
        draw_pips(stage, die, read, DIE_INK | BOLD | (large ? PAPER(PIP_PAPER) : 0), '@');
    else if (read)
        draw_result(stage, die, read);
}
