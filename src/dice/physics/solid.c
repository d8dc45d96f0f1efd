/* The shapes of the dice, their numbers, and how they are read. */
#include "ttyarcade/dice/solid.h"

#include "hull.h"

#define GOLDEN 1.6180339887498948482
#define D6_EDGE 1.6
/* Corners count as level within this share of the radius: a tilt of two to five degrees. */
#define LEVEL_TOLERANCE 0.07

const char *const solid_names[] = {"d4", "d6", "d8", "d10", "d12", "d20", NULL};
static const int sides_of[SOLID_KINDS] = {4, 6, 8, 10, 12, 20};

static void add_vertex(Solid *solid, Vec3 vertex)
{
    solid->vertices[solid->vertex_count++] = vertex;
}

/* Adds (+-x, +-y, +-z). */
static void add_mirrored(Solid *solid, double x, double y, double z)
{
    for (int i = x > 0 ? -1 : 1; i <= 1; i += 2)
        for (int j = y > 0 ? -1 : 1; j <= 1; j += 2)
            for (int k = z > 0 ? -1 : 1; k <= 1; k += 2)
                add_vertex(solid, vec3(i * x, j * y, k * z));
}

/* Adds a rectangle in each of the three planes of the axes. */
static void add_rectangles(Solid *solid, double half_width, double half_length)
{
    add_mirrored(solid, 0, half_width, half_length);
    add_mirrored(solid, half_width, half_length, 0);
    add_mirrored(solid, half_length, 0, half_width);
}

/* Alternate corners of a cube. */
static void add_tetrahedron(Solid *solid, double half)
{
    for (int i = -1; i <= 1; i += 2)
        for (int j = -1; j <= 1; j += 2)
            add_vertex(solid, vec_scale(vec3(i, j, i * j), half));
}

/* Two poles, and between them a ring that zigzags by just enough to make each kite flat. */
static void add_trapezohedron(Solid *solid, double radius)
{
    const double step = 36 * DEGREE;
    double zigzag = radius * (1 - cosine(step)) / (1 + cosine(step));
    add_mirrored(solid, 0, radius, 0);
    for (int i = 0; i < 10; i++)
        add_vertex(solid, vec3(radius * cosine(i * step), i % 2 ? zigzag : -zigzag,
                               radius * sine(i * step)));
}

/* Gives a face its number, and the opposite face what is left of the sum. */
static void number_pair(Solid *solid, SolidFace *face, int number)
{
    face->number = number;
    for (int i = 0; i < solid->face_count; i++)
        if (vec_dot(solid->faces[i].normal, face->normal) < -0.999)
            solid->faces[i].number = solid->face_count + 1 - number;
}

/* Faces are found next to each other, so giving out the odd numbers mixes high with low. */
static void number_faces(Solid *solid)
{
    int number = 1;
    for (int i = 0; i < solid->face_count; i++) {
        if (!solid->faces[i].number) {
            number_pair(solid, &solid->faces[i], number);
            number += 2;
        }
    }
}

static void number_tetrahedron(Solid *solid)
{
    for (int face = 0; face < solid->face_count; face++)
        for (int vertex = 0; vertex < solid->vertex_count; vertex++)
            if (vec_dot(solid->faces[face].normal, solid->vertices[vertex]) < 0)
                solid->faces[face].number = vertex + 1;
}

Solid solid_cuboid(double square_edge, double odd_edge)
{
    Solid solid = {0};
    add_mirrored(&solid, square_edge / 2, odd_edge / 2, square_edge / 2);
    hull_complete(&solid);
    for (int i = 0; i < solid.face_count; i++) {
        Vec3 normal = solid.faces[i].normal;
        int number = normal.y > 0.5 ? 1 : normal.z > 0.5 ? 2 : normal.x > 0.5 ? 3 : 0;
        if (number)
            number_pair(&solid, &solid.faces[i], number);
    }
    return solid;
}

static Solid build(SolidKind kind)
{
    Solid solid = {0};
    switch (kind) {
    case SOLID_D4: add_tetrahedron(&solid, 0.8); break;
    case SOLID_D6: return solid_cuboid(D6_EDGE, D6_EDGE);
    case SOLID_D8: add_rectangles(&solid, 0, 1.35); break;
    case SOLID_D10: add_trapezohedron(&solid, 1.25); break;
    case SOLID_D12:
        add_mirrored(&solid, 0.7, 0.7, 0.7);
        add_rectangles(&solid, 0.7 / GOLDEN, 0.7 * GOLDEN);
        break;
    case SOLID_D20: add_rectangles(&solid, 0.68, 0.68 * GOLDEN); break;
    }
    hull_complete(&solid);
    if (kind == SOLID_D4)
        number_tetrahedron(&solid);
    else
        number_faces(&solid);
    return solid;
}

const Solid *solid_of(SolidKind kind)
{
    static Solid solids[SOLID_KINDS];
    if (!solids[kind].face_count)
        solids[kind] = build(kind);
    return &solids[kind];
}

bool solid_with_sides(int sides, SolidKind *kind)
{
    for (int i = 0; i < SOLID_KINDS; i++) {
        if (sides_of[i] == sides) {
            *kind = (SolidKind)i;
            return true;
        }
    }
    return false;
}

static bool all_above(const SolidFace *face, const double *heights, double level)
{
    for (int i = 0; i < face->corner_count; i++)
        if (heights[face->corners[i]] < level)
            return false;
    return true;
}

int solid_read(const Solid *solid, Pose pose)
{
    /* A d4's top corner is the one that its bottom face lacks, so it is looked at upside down. */
    double up = solid->face_count == 4 ? -1 : 1;
    double heights[SOLID_MAX_VERTICES] = {0}, highest = -INFINITY;
    for (int i = 0; i < solid->vertex_count; i++) {
        heights[i] = up * pose_point(pose, solid->vertices[i]).y;
        highest = fmax(highest, heights[i]);
    }
    for (int i = 0; i < solid->face_count; i++)
        if (all_above(&solid->faces[i], heights, highest - LEVEL_TOLERANCE * solid->radius))
            return solid->faces[i].number;
    return 0;
}
