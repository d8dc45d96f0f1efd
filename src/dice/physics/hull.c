#include "hull.h"

#define ROUNDING 1e-9

/* Swaps each corner for any later one that lies to the right of the way there. */
static void order_corners(const Solid *solid, SolidFace *face)
{
    int *corners = face->corners;
    for (int next = 1; next < face->corner_count; next++) {
        Vec3 from = solid->vertices[corners[next - 1]];
        for (int other = next + 1; other < face->corner_count; other++) {
            Vec3 to_next = vec_sub(solid->vertices[corners[next]], from);
            Vec3 to_other = vec_sub(solid->vertices[corners[other]], from);
            if (vec_dot(vec_cross(to_next, to_other), face->normal) < 0) {
                int swapped = corners[next];
                corners[next] = corners[other];
                corners[other] = swapped;
            }
        }
    }
}

/* Three vertices are on a face if no other lies beyond their plane. It is added for its first
 * three only, and so once. */
static void try_face(Solid *solid, int a, int b, int c)
{
    const Vec3 *vertices = solid->vertices;
    Vec3 normal = vec_cross(vec_sub(vertices[b], vertices[a]), vec_sub(vertices[c], vertices[a]));
    if (vec_dot(normal, vertices[a]) < 0)
        normal = vec_scale(normal, -1);
    for (int i = 0; i < solid->vertex_count; i++)
        if (vec_dot(normal, vec_sub(vertices[i], vertices[a])) > ROUNDING)
            return;

    SolidFace face = {.normal = vec_unit(normal)};
    for (int i = 0; i < solid->vertex_count; i++) {
        if (vec_dot(normal, vec_sub(vertices[i], vertices[a])) > -ROUNDING) {
            face.corners[face.corner_count++] = i;
            face.centre = vec_add(face.centre, vertices[i]);
        }
    }
    if (face.corners[2] != c)
        return;
    face.centre = vec_scale(face.centre, 1.0 / face.corner_count);
    order_corners(solid, &face);
    solid->faces[solid->face_count++] = face;
}

/* Two faces share each edge, and go along it in opposite directions. */
static void add_edge(Solid *solid, int from, int to, int face)
{
    for (int i = 0; i < solid->edge_count; i++) {
        if (solid->edges[i].from == to && solid->edges[i].to == from) {
            solid->edges[i].right = face;
            return;
        }
    }
    solid->edges[solid->edge_count++] = (SolidEdge){.from = from, .to = to, .left = face};
}

/* The mean of x squared over a tetrahedron whose corners have x = 0, a, b and c. */
static double mean_square(double a, double b, double c)
{
    return (a * a + b * b + c * c + a * b + b * c + c * a) / 10;
}

/* Adds the tetrahedron between the centre and a triangle of the surface. */
static void add_wedge(Solid *solid, Vec3 a, Vec3 b, Vec3 c)
{
    double mass = vec_dot(a, vec_cross(b, c)) / 6;
    double xx = mean_square(a.x, b.x, c.x);
    double yy = mean_square(a.y, b.y, c.y);
    double zz = mean_square(a.z, b.z, c.z);
    solid->mass += mass;
    solid->inertia_along += mass * (xx + zz);
    solid->inertia_across += mass * (xx + yy);
}

void hull_complete(Solid *solid)
{
    for (int a = 0; a < solid->vertex_count; a++) {
        solid->radius = fmax(solid->radius, vec_length(solid->vertices[a]));
        for (int b = a + 1; b < solid->vertex_count; b++)
            for (int c = b + 1; c < solid->vertex_count; c++)
                try_face(solid, a, b, c);
    }
    solid->inradius = solid->radius;
    for (int f = 0; f < solid->face_count; f++) {
        const SolidFace *face = &solid->faces[f];
        solid->inradius = fmin(solid->inradius, vec_dot(face->normal, face->centre));
        for (int i = 0; i < face->corner_count; i++) {
            int from = face->corners[i], to = face->corners[(i + 1) % face->corner_count];
            add_edge(solid, from, to, f);
            add_wedge(solid, face->centre, solid->vertices[from], solid->vertices[to]);
        }
    }
}
