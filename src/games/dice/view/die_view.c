/* A die that has stopped is drawn to be read: the face that counts is the brightest, and the others
 * carry marks only where they are large enough not to be taken for it. */
#include "die_view.h"

#include <stdio.h>

#include "cube.h"
#include "lettering.h"

#define PIPS_ROOM 2.4      /* the rows across that a foreshortened face needs for pips */
#define NUMBER_FACING 0.65 /* the cosine of the angle to the eye, past which it has no number */
#define SPECKS_FACING 0.2  /* the same, for the side of a small cube */
/* The rows from a face's middle to its side that figures need. */
#define BLOCKS_ROOM 4.2
#define NARROW_ROOM 1.45
#define FACETS_ROOM 5.0 /* the rows to a cube's edge, from which every facet is ruled */
#define D20_BULGE 0.25

static double facing(const Stage *stage, const ShownDie *die, const SolidFace *face)
{
    return -vec_dot(quat_rotate(die->pose.turn, face->normal), stage->camera.forward);
}

/* The top face of a die at rest. For one in flight, or a d4, the face that is seen best. */
static const SolidFace *chief_face(const Stage *stage, const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *best = solid->faces;
    for (const SolidFace *face = best; face < solid->faces + solid->face_count; face++)
        if (die->result && die->kind != SOLID_D4
                ? face->number == die->result
                : facing(stage, die, face) > facing(stage, die, best))
            best = face;
    return best;
}

/* A small die of many faces would be all lines, so only its outline is ruled. */
static Mesh mesh_of(const ShownDie *die, const SolidFace *chief)
{
    const Solid *solid = solid_of(die->kind);
    bool crowded = die->kind > SOLID_D8 && die->edge < FACETS_ROOM;
    Mesh mesh = {.vertex_count = solid->vertex_count, .face_count = solid->face_count};
    for (int i = 0; i < solid->vertex_count; i++)
        mesh.vertices[i] = solid->vertices[i];
    for (int f = 0; f < solid->face_count; f++) {
        const SolidFace *face = &solid->faces[f];
        Facet *facet = &mesh.faces[f];
        facet->count = (uint8_t)face->corner_count;
        facet->soft = crowded ? UINT16_MAX : 0;
        if (die->result)
            facet->shade = (int8_t)(face == chief ? -SOLID_SHADES : die->kind != SOLID_D6);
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
                    .colour = die->gem->hue,
                    .ink = die->gem->line | BOLD};
}

void die_draw_shadow(Stage *stage, const ShownDie *die)
{
    Mesh mesh = mesh_of(die, NULL);
    Figure figure = figure_of(die, &mesh);
    stage_shadow(stage, &figure, 0);
}

/* Whole cells from the middle, so that a die that faces the eye keeps its symmetry. */
static CellCorner corner_at(const Camera *camera, const ShownDie *die, Vec3 point)
{
    Point middle = sketch_point(camera, die->pose.place);
    Vec3 out = vec_scale(quat_rotate(die->pose.turn, point), die->edge / CUBE_EDGE);
    if (die->result && die->kind == SOLID_D20) /* as through a lens, to make room for the number */
        out = vec_scale(out, 1 - D20_BULGE * vec_dot(vec_unit(out), camera->forward));
    return (CellCorner){nearest_int(middle.x + 0.25) + (int)round(2 * vec_dot(out, camera->right)),
                        nearest_int(middle.y + 0.25) - (int)round(vec_dot(out, camera->up))};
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

static Lettering lettering_for(const ShownDie *die, const SolidFace *face)
{
    const Vec3 *vertices = solid_of(die->kind)->vertices;
    Vec3 side = vec_scale(vec_add(vertices[face->corners[0]], vertices[face->corners[1]]), 0.5);
    double room = vec_distance(side, face->centre) * die->edge / CUBE_EDGE;
    return room > BLOCKS_ROOM                             ? LETTERING_BLOCKS
           : room > NARROW_ROOM && die->edge > CUBE_LARGE ? LETTERING_NARROW
                                                          : LETTERING_TEXT;
}

static void draw_number(Stage *stage, const ShownDie *die, const SolidFace *face,
                        const CellCorner *corners, bool counts)
{
    Numeral numeral = die_numeral(die->marking, counts ? die->result : face->number);
    Lettering size = counts ? lettering_for(die, face) : LETTERING_TEXT;
    Point at = {0, 0};
    for (int i = 0; i < face->corner_count; i++)
        at = (Point){at.x + corners[face->corners[i]].x, at.y + corners[face->corners[i]].y};
    int width = lettering_width(size, numeral.text), height = lettering_height(size);
    int x = nearest_int(at.x / face->corner_count - width / 2.0);
    int y = nearest_int(at.y / face->corner_count - height / 2.0 - 0.1);
    if (size != LETTERING_TEXT)
        canvas_fill(&stage->canvas, x, y, width, height, PLAIN, ' ');
    if (counts)
        lettering_draw(&stage->canvas, x, y, size, die->gem->mark, numeral.text);
    else if (canvas_at(&stage->canvas, x, y).glyph == ' ' &&
             canvas_at(&stage->canvas, x + width - 1, y).glyph == ' ')
        canvas_sprite(&stage->canvas, x, y, die->gem->line, numeral.text);
}

static void draw_marks(Stage *stage, const ShownDie *die, const SolidFace *chief,
                       const CellCorner *corners)
{
    const Solid *solid = solid_of(die->kind);
    bool pips = die->kind == SOLID_D6 && die->marking == MARKING_USUAL;
    bool all = die->edge >= CUBE_LARGE && (pips || !die->result);
    for (const SolidFace *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        bool counts = face == chief && die->result;
        if (pips && die->result && !all && !counts && facing(stage, die, face) > SPECKS_FACING)
            cube_draw_specks(&stage->canvas, face, corners, die->gem);
        if (face != chief &&
            (!all || facing(stage, die, face) < (pips ? PIPS_ROOM / die->edge : NUMBER_FACING)))
            continue;
        if (pips)
            cube_draw_pips(&stage->canvas, face, corners, die->edge, die->gem,
                           counts          ? PIPS_RESULT
                           : face == chief ? PIPS_BOLD
                                           : PIPS_FAINT);
        else if (counts || die->kind != SOLID_D4)
            draw_number(stage, die, face, corners, counts);
    }
}

int die_draw(Stage *stage, const ShownDie *die, bool marked)
{
    const SolidFace *chief = chief_face(stage, die);
    Mesh mesh = mesh_of(die, chief);
    Figure figure = figure_of(die, &mesh);
    CellCorner corners[SOLID_MAX_VERTICES] = {{0, 0}};
    if (die->kind == SOLID_D6)
        cube_corners(&stage->camera, die->pose, die->edge, corners);
    for (int i = 0; die->kind != SOLID_D6 && i < mesh.vertex_count; i++)
        corners[i] = corner_at(&stage->camera, die, mesh.vertices[i]);
    stage_ruled(stage, &figure, corners, die->gem->papers);
    if (marked)
        draw_marks(stage, die, chief, corners);
    int below = 0;
    for (int i = 0; i < mesh.vertex_count; i++)
        below = max_int(below, corners[i].y);
    return below;
}
