/* Two convex solids are apart exactly when a plane fits between them, and only the planes along a
 * face, or along an edge of each, need trying: the separating axis theorem. */
#include "pair.h"

/* Each side of one face can cut one more corner into another. */
enum { POLYGON_MAX = 2 * FACE_MAX_CORNERS };

/* A face gives a steadier contact than two edges, so they must beat it by this much. */
#define EDGE_HANDICAP 1e-4

typedef struct {
    int count;
    Vec3 corners[POLYGON_MAX];
} ContactPatch;

/* An edge, in a's axes. */
typedef struct {
    int index;
    Vec3 from, along, left, right;
} Ridge;

/* Where `pose` is, as seen from `viewer`. */
static Pose relative(Pose viewer, Pose pose)
{
    Quat back = quat_inverse(viewer.turn);
    return (Pose){quat_rotate(back, vec_sub(pose.place, viewer.place)), quat_mul(back, pose.turn)};
}

static void try_faces(Pair *pair, PairFeature feature)
{
    bool of_a = feature == PAIR_FACE_OF_A;
    const Body *body = of_a ? pair->a : pair->b, *other = of_a ? pair->b : pair->a;
    Pose seen = relative(body->pose, other->pose);
    for (int i = 0; i < body->solid->face_count; i++) {
        const SolidFace *face = &body->solid->faces[i];
        double height = vec_dot(face->normal, vec_sub(seen.place, face->centre));
        if (height - other->solid->inradius <= pair->gap)
            continue;
        Vec3 down = quat_rotate(quat_inverse(seen.turn), vec_scale(face->normal, -1));
        double gap = height - solid_reach(other->solid, down);
        if (gap > pair->gap) {
            Vec3 axis = vec_scale(quat_rotate(body->pose.turn, face->normal), of_a ? 1 : -1);
            *pair = (Pair){pair->a, pair->b, gap, axis, feature, i, i};
        }
    }
}

/* Lists the edges that could be nearest to a body centred at `target`, in the solid's own axes:
 * those that pass within `range` of it, and have a face that looks its way. */
static int near_ridges(const Solid *solid, Vec3 target, double range, Ridge *ridges)
{
    int count = 0;
    for (int i = 0; i < solid->edge_count; i++) {
        const SolidEdge *edge = &solid->edges[i];
        Vec3 from = solid->vertices[edge->from], offset = vec_sub(target, from);
        Vec3 left = solid->faces[edge->left].normal, right = solid->faces[edge->right].normal;
        if (vec_dot(left, target) <= 0 && vec_dot(right, target) <= 0)
            continue;
        Vec3 along = vec_sub(solid->vertices[edge->to], from);
        double share = clamp(vec_dot(offset, along) / vec_dot(along, along), 0, 1);
        Vec3 miss = vec_along(offset, along, -share);
        if (vec_dot(miss, miss) < range * range)
            ridges[count++] = (Ridge){i, from, along, left, right};
    }
    return count;
}

/* Whether a plane along both edges leaves each one's two faces on one side of it. */
static bool can_meet(const Ridge *a, const Ridge *b)
{
    return vec_dot(a->left, b->along) * vec_dot(a->right, b->along) < 0 &&
           vec_dot(b->left, a->along) * vec_dot(b->right, a->along) < 0;
}

static void try_ridges(Pair *pair, const Ridge *a, const Ridge *b)
{
    Vec3 axis = vec_cross(a->along, b->along);
    if (vec_dot(axis, vec_add(a->left, a->right)) < 0)
        axis = vec_scale(axis, -1);
    double length = vec_length(axis);
    if (length < 1e-6 || vec_dot(axis, vec_add(b->left, b->right)) >= 0)
        return;
    double gap = vec_dot(axis, vec_sub(b->from, a->from)) / length - EDGE_HANDICAP;
    if (gap > pair->gap) {
        axis = quat_rotate(pair->a->pose.turn, vec_scale(axis, 1 / length));
        *pair = (Pair){pair->a, pair->b, gap, axis, PAIR_EDGES, a->index, b->index};
    }
}

static void try_edges(Pair *pair)
{
    const Solid *a = pair->a->solid, *b = pair->b->solid;
    Pose b_seen = relative(pair->a->pose, pair->b->pose);
    Pose a_seen = relative(pair->b->pose, pair->a->pose);
    double margin = PAIR_TOUCH + (pair->gap > 0 ? pair->gap : 0);
    Ridge of_a[SOLID_MAX_EDGES], of_b[SOLID_MAX_EDGES];
    int a_count = near_ridges(a, b_seen.place, b->radius + margin, of_a);
    int b_count = a_count ? near_ridges(b, a_seen.place, a->radius + margin, of_b) : 0;
    for (int j = 0; j < b_count; j++) {
        const Ridge *own = &of_b[j];
        Quat turn = b_seen.turn;
        Ridge seen = {own->index, pose_point(b_seen, own->from), quat_rotate(turn, own->along),
                      quat_rotate(turn, own->left), quat_rotate(turn, own->right)};
        for (int i = 0; i < a_count; i++)
            if (can_meet(&of_a[i], &seen))
                try_ridges(pair, &of_a[i], &seen);
    }
}

void pair_measure(Pair *pair, double enough)
{
    /* The line between the centres is the cheapest axis, and most often is enough. */
    Vec3 between = vec_sub(pair->b->pose.place, pair->a->pose.place);
    pair->axis = vec_unit(between);
    pair->feature = PAIR_APART;
    pair->gap = vec_length(between) - body_reach(pair->a, pair->axis) -
                body_reach(pair->b, vec_scale(pair->axis, -1));
    if (pair->gap >= enough)
        return;
    /* Only a face or an edge can say where they touch, so let one win a tie. */
    if (pair->gap < PAIR_TOUCH)
        pair->gap -= PAIR_SKIN;
    try_faces(pair, PAIR_FACE_OF_A);
    if (pair->gap < enough)
        try_faces(pair, PAIR_FACE_OF_B);
    if (pair->gap < enough)
        try_edges(pair);
}

static void touch_at(const Pair *pair, Vec3 point, double gap, Surface surface, Contacts *contacts)
{
    if (gap < PAIR_TOUCH)
        contacts_add(contacts, &(Contact){.body = pair->b,
                                          .other = pair->a,
                                          .arm = vec_sub(point, pair->b->pose.place),
                                          .other_arm = vec_sub(point, pair->a->pose.place),
                                          .normal = pair->axis,
                                          .gap = gap - PAIR_SKIN,
                                          .surface = surface});
}

/* The part of a polygon that is behind a plane. */
static ContactPatch clip(const ContactPatch *polygon, Vec3 origin, Vec3 normal)
{
    ContactPatch kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vec3 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        double here = vec_dot(normal, vec_sub(from, origin));
        double there = vec_dot(normal, vec_sub(to, origin));
        if (here <= 0 && kept.count < POLYGON_MAX)
            kept.corners[kept.count++] = from;
        if (here * there < 0 && kept.count < POLYGON_MAX)
            kept.corners[kept.count++] = vec_along(from, vec_sub(to, from), here / (here - there));
    }
    return kept;
}

/* The face of a posed solid that looks most nearly in a direction. */
static ContactPatch face_towards(const Solid *solid, Pose pose, Vec3 direction)
{
    Vec3 own = quat_rotate(quat_inverse(pose.turn), direction);
    const SolidFace *best = &solid->faces[0];
    for (int i = 1; i < solid->face_count; i++)
        if (vec_dot(solid->faces[i].normal, own) > vec_dot(best->normal, own))
            best = &solid->faces[i];
    ContactPatch polygon = {.count = best->corner_count};
    for (int i = 0; i < best->corner_count; i++)
        polygon.corners[i] = pose_point(pose, solid->vertices[best->corners[i]]);
    return polygon;
}

/* The other body's nearest face is cut to the outline of the face that it meets. */
static void touch_face(const Pair *pair, Surface surface, Contacts *contacts)
{
    bool of_a = pair->feature == PAIR_FACE_OF_A;
    const Body *body = of_a ? pair->a : pair->b, *other = of_a ? pair->b : pair->a;
    const SolidFace *face = &body->solid->faces[of_a ? pair->of_a : pair->of_b];
    ContactPatch patch =
        face_towards(other->solid, relative(body->pose, other->pose), vec_scale(face->normal, -1));
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 from = body->solid->vertices[face->corners[i]];
        Vec3 to = body->solid->vertices[face->corners[(i + 1) % face->corner_count]];
        patch = clip(&patch, from, vec_cross(vec_sub(to, from), face->normal));
    }
    for (int i = 0; i < patch.count; i++) {
        double gap = vec_dot(face->normal, vec_sub(patch.corners[i], face->centre));
        touch_at(pair, pose_point(body->pose, patch.corners[i]), gap, surface, contacts);
    }
}

static void edge_in_world(const Body *body, int index, Vec3 *from, Vec3 *along)
{
    const SolidEdge *edge = &body->solid->edges[index];
    *from = pose_point(body->pose, body->solid->vertices[edge->from]);
    *along = vec_sub(pose_point(body->pose, body->solid->vertices[edge->to]), *from);
}

/* They touch where a's edge passes through the plane that holds b's edge and the axis. */
static void touch_edges(const Pair *pair, Surface surface, Contacts *contacts)
{
    Vec3 a_from, a_along, b_from, b_along;
    edge_in_world(pair->a, pair->of_a, &a_from, &a_along);
    edge_in_world(pair->b, pair->of_b, &b_from, &b_along);
    Vec3 normal = vec_cross(b_along, pair->axis);
    double share = vec_dot(normal, vec_sub(b_from, a_from)) / vec_dot(normal, a_along);
    touch_at(pair, vec_along(a_from, a_along, clamp(share, 0, 1)), pair->gap, surface, contacts);
}

void pair_touch(const Pair *pair, Surface surface, Contacts *contacts)
{
    if (pair->gap >= PAIR_TOUCH || pair->feature == PAIR_APART)
        return;
    if (pair->feature == PAIR_EDGES)
        touch_edges(pair, surface, contacts);
    else
        touch_face(pair, surface, contacts);
}
