/* A turned shape is a stack of rings of vertices, joined by walls and capped. */
#include <assert.h>

#include "ttyarcade/solids.h"

#define SHARP_BEND 0.8 /* the cosine of the least bend in a profile that shows as a line */

enum { SOFT_BELOW = 1, SOFT_UPRIGHTS = 2 | 8, SOFT_ABOVE = 4 };

/* The corners go anticlockwise as seen from above. */
static void add_ring(Mesh *mesh, int sides, LathePoint point)
{
    assert(sides >= 3 && sides <= FACET_CORNERS && mesh->vertex_count + sides <= MESH_VERTICES);
    double across = sine(PI / sides), along = cosine(PI / sides);
    double step_across = 2 * across * along, step_along = 1 - 2 * across * across;
    for (int i = 0; i < sides; i++) {
        mesh->vertices[mesh->vertex_count++] =
            vec3(-point.radius * across, point.y, -point.radius * along);
        double next = across * step_along + along * step_across;
        along = along * step_along - across * step_across;
        across = next;
    }
}

/* Between ring number `ring` and the one after it. */
static void add_walls(Mesh *mesh, int sides, int ring, uint16_t soft)
{
    assert(mesh->face_count + sides + 2 <= MESH_FACES);
    for (int i = 0; i < sides; i++) {
        uint8_t left = (uint8_t)(ring * sides + i),
                right = (uint8_t)(ring * sides + (i + 1) % sides);
        mesh->faces[mesh->face_count++] =
            (Facet){4, {left, right, (uint8_t)(right + sides), (uint8_t)(left + sides)}, soft};
    }
}

static void add_caps(Mesh *mesh, int sides)
{
    Facet bottom = {.count = (uint8_t)sides}, top = bottom;
    for (int i = 0; i < sides; i++) {
        bottom.corners[i] = (uint8_t)(sides - 1 - i);
        top.corners[i] = (uint8_t)(mesh->vertex_count - sides + i);
    }
    mesh->faces[mesh->face_count++] = bottom;
    mesh->faces[mesh->face_count++] = top;
}

/* The direction of the profile from one point to the next, with the radius as x. */
static Vec3 profile_heading(const LathePoint *point)
{
    return vec_unit(vec3(point[1].radius - point[0].radius, point[1].y - point[0].y, 0));
}

Mesh mesh_lathe(int sides, const LathePoint *profile, int count)
{
    assert(count >= 2);
    Mesh mesh = {0};
    for (int i = 0; i < count; i++)
        add_ring(&mesh, sides, profile[i]);
    bool soft_below = false;
    for (int i = 0; i + 1 < count; i++) {
        bool soft_above = false;
        if (i + 2 < count) {
            Vec3 before = profile_heading(&profile[i]), after = profile_heading(&profile[i + 1]);
            soft_above = vec_dot(before, after) > SHARP_BEND;
            mesh.hollowed |= vec_cross(before, after).z < 0;
        }
        add_walls(&mesh, sides, i,
                  SOFT_UPRIGHTS | (soft_below ? SOFT_BELOW : 0) | (soft_above ? SOFT_ABOVE : 0));
        soft_below = soft_above;
    }
    add_caps(&mesh, sides);
    return mesh;
}
