/* A slow and plain answer, to check the solver's quick ones. */
#ifndef TESTS_DICE_PHYSICS_ORACLE_H
#define TESTS_DICE_PHYSICS_ORACLE_H

#include "dice/physics/body.h"

static inline double oracle_gap_along(const Body *a, const Body *b, Vec3 axis)
{
    if (vec_length(axis) < 1e-6)
        return -INFINITY;
    axis = vec_unit(axis);
    if (vec_dot(axis, vec_sub(b->pose.place, a->pose.place)) < 0)
        axis = vec_scale(axis, -1);
    return vec_dot(axis, vec_sub(b->pose.place, a->pose.place)) - body_reach(a, axis) -
           body_reach(b, vec_scale(axis, -1));
}

static inline Vec3 oracle_edge(const Body *body, int index)
{
    const SolidEdge *edge = &body->solid->edges[index];
    const Vec3 *vertices = body->solid->vertices;
    return quat_rotate(body->pose.turn, vec_sub(vertices[edge->to], vertices[edge->from]));
}

/* Tries the plane along every two edges, of either body, which takes in the faces. */
static inline double oracle_gap(const Body *a, const Body *b)
{
    Vec3 edges[2 * SOLID_MAX_EDGES];
    int count = 0;
    for (int i = 0; i < a->solid->edge_count; i++)
        edges[count++] = oracle_edge(a, i);
    for (int i = 0; i < b->solid->edge_count; i++)
        edges[count++] = oracle_edge(b, i);
    double gap = -INFINITY;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            gap = fmax(gap, oracle_gap_along(a, b, vec_cross(edges[i], edges[j])));
    return gap;
}

#endif
