/* Convex solids, centred on their centres of mass. Lengths are in centimetres: the d6 is 1.6
 * across, and the others are sized to go with it. */
#ifndef TTYARCADE_DICE_SOLID_H
#define TTYARCADE_DICE_SOLID_H

#include "ttyarcade/base.h"
#include "ttyarcade/vec.h"

typedef enum { SOLID_D4, SOLID_D6, SOLID_D8, SOLID_D10, SOLID_D12, SOLID_D20 } SolidKind;

enum {
    SOLID_KINDS = SOLID_D20 + 1,
    SOLID_MAX_VERTICES = 20,
    SOLID_MAX_FACES = 20,
    SOLID_MAX_EDGES = 30,
    FACE_MAX_CORNERS = 5,
};

typedef struct {
    Vec3 normal; /* unit, outward */
    Vec3 centre; /* the mean of its corners */
    int corner_count;
    int corners[FACE_MAX_CORNERS]; /* indices of vertices, anticlockwise from outside */
    /* From 1 to face_count; opposite faces sum to face_count + 1. A d4 has no opposite faces: its
     * face has the number of the corner that is on top when it lies on that face. */
    int number;
} SolidFace;

typedef struct {
    int from, to;    /* vertices */
    int left, right; /* the faces on each side, going from `from` to `to`, seen from outside */
} SolidEdge;

typedef struct {
    int vertex_count, face_count, edge_count;
    Vec3 vertices[SOLID_MAX_VERTICES]; /* on a d4, vertex i is the corner numbered i + 1 */
    SolidFace faces[SOLID_MAX_FACES];
    SolidEdge edges[SOLID_MAX_EDGES];
    double radius;   /* to the furthest vertex */
    double inradius; /* to the nearest face */
    double mass;     /* at a density of one */
    /* Every solid here is a symmetric top: it has one moment of inertia about y, and another about
     * any axis at right angles to y. On a regular solid the two are equal. */
    double inertia_along, inertia_across;
} Solid;

/* How far a solid extends in a direction, which is given in its own axes. */
static inline double solid_reach(const Solid *solid, Vec3 direction)
{
    double most = 0;
    for (int i = 0; i < solid->vertex_count; i++) {
        double reach = vec_dot(solid->vertices[i], direction);
        most = reach > most ? reach : most;
    }
    return most;
}

/* "d4" to "d20", NULL-ended, for field_enum. */
extern const char *const solid_names[SOLID_KINDS + 1];

const Solid *solid_of(SolidKind kind);
/* False if no solid has that many sides. */
bool solid_with_sides(int sides, SolidKind *kind);
/* A box that stands on a square. Its two square faces are numbered 1 and 6. */
Solid solid_cuboid(double square_edge, double odd_edge);

/* The number that a solid shows, read from the heights of its corners in the world: that of the
 * face whose corners are all level with the highest, within a tolerance, or of a d4's top corner.
 * It is 0 for a cocked solid, which has no such face. */
int solid_read(const Solid *solid, Pose pose);

#endif
