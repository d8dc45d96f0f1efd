/* The chief face is always the brightest, and once a die has stopped no other has a mark. */
#include "ruled_die.h"

#include "cube.h"
#include "lettering.h"

#define PIPS_FACING 0.5    /* the cosine of the angle to the eye, past which a face has no pips */
#define NUMBER_FACING 0.65 /* and no number */
/* The rows from a face's middle to its side that figures need. */
#define BLOCKS_ROOM 4.2
#define ONE_BLOCK_ROOM 2.2
#define NARROW_ROOM 1.45
#define D20_BULGE 0.25
#define LAMP vec3(-0.8, 0.6, 0) /* as the eye sees it */

static Mesh mesh_of(const Solid *solid)
{
    Mesh mesh = {.vertex_count = solid->vertex_count, .face_count = solid->face_count};
    for (int f = 0; f < solid->face_count; f++) {
        mesh.faces[f].count = (uint8_t)solid->faces[f].corner_count;
        for (int i = 0; i < solid->faces[f].corner_count; i++)
            mesh.faces[f].corners[i] = (uint8_t)solid->faces[f].corners[i];
    }
    return mesh;
}

/* A cube's two other faces must differ, so the lighter is the one that is seen better. */
static int shade_of(const ShownDie *die, const SolidFace *face, const SolidFace *chief)
{
    Vec3 normal = die_seen(die, face->normal);
    if (face == chief)
        return 0;
    if (die->kind != SOLID_D6)
        return vec_dot(normal, LAMP) > 0 ? 1 : 2;
    return normal.z > fabs(die_seen(die, vec_cross(face->normal, chief->normal)).z) ? 1 : 2;
}

/* Whole cells from the middle, so that a die that faces the eye keeps its symmetry. */
static CellCorner corner_at(const ShownDie *die, Vec3 point)
{
    Vec3 out = vec_scale(die_seen(die, point), die->edge / CUBE_EDGE);
    if (die->result && die->kind == SOLID_D20) /* as through a lens, to make room for the number */
        out = vec_scale(out, 1 + D20_BULGE * vec_unit(out).z);
    return (CellCorner){nearest_int(die->middle.x + 0.25) + (int)round(2 * out.x),
                        nearest_int(die->middle.y + 0.25) - (int)round(out.y)};
}

static Lettering lettering_for(const ShownDie *die, const SolidFace *face, const char *text)
{
    const Vec3 *vertices = solid_of(die->kind)->vertices;
    Vec3 side = vec_scale(vec_add(vertices[face->corners[0]], vertices[face->corners[1]]), 0.5);
    double room = vec_distance(side, face->centre) * die->edge / CUBE_EDGE;
    return room > (text[1] ? BLOCKS_ROOM : ONE_BLOCK_ROOM) ? LETTERING_BLOCKS
           : room > NARROW_ROOM                            ? LETTERING_NARROW
                                                           : LETTERING_TEXT;
}

static void draw_number(Canvas *canvas, const ShownDie *die, const SolidFace *face,
                        const CellCorner *corners)
{
    Numeral numeral = die_numeral(die->marking, die->result ? die->result : face->number);
    Lettering size = die->result ? lettering_for(die, face, numeral.text) : LETTERING_TEXT;
    Point at = {0, 0};
    for (int i = 0; i < face->corner_count; i++)
        at = (Point){at.x + corners[face->corners[i]].x, at.y + corners[face->corners[i]].y};
    int width = lettering_width(size, numeral.text), height = lettering_height(size);
    int x = nearest_int(at.x / face->corner_count - width / 2.0);
    int y = nearest_int(at.y / face->corner_count - height / 2.0 - 0.1);
    canvas_fill(canvas, x, y, width, height, PLAIN, ' ');
    lettering_draw(canvas, x, y, size, die->gem->mark, numeral.text);
}

static void draw_marks(Canvas *canvas, const ShownDie *die, const SolidFace *chief,
                       const CellCorner *corners)
{
    const Solid *solid = solid_of(die->kind);
    bool pips = die_has_pips(die);
    for (const SolidFace *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        double facing = die_seen(die, face->normal).z;
        if (face != chief && (die->result || facing < (pips ? PIPS_FACING : NUMBER_FACING)))
            continue;
        if (pips)
            cube_draw_pips(canvas, die, face, corners);
        else
            draw_number(canvas, die, face, corners);
    }
}

int ruled_die_draw(Canvas *canvas, const ShownDie *die)
{
    const Solid *solid = solid_of(die->kind);
    const SolidFace *chief = die_chief_face(die);
    Mesh mesh = mesh_of(solid);
    CellCorner corners[SOLID_MAX_VERTICES] = {{0, 0}};
    Style styles[SOLID_MAX_FACES];
    if (die->kind == SOLID_D6)
        cube_corners(die, corners);
    for (int i = 0; die->kind != SOLID_D6 && i < solid->vertex_count; i++)
        corners[i] = corner_at(die, solid->vertices[i]);
    for (int f = 0; f < solid->face_count; f++)
        styles[f] = die_style(die, shade_of(die, &solid->faces[f], chief));
    mesh_rule(canvas, &mesh, corners, styles);
    if (die->marked)
        draw_marks(canvas, die, chief, corners);
    int below = 0;
    for (int i = 0; i < solid->vertex_count; i++)
        below = max_int(below, corners[i].y);
    return below;
}
