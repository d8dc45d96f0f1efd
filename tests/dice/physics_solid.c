/* The dice's shapes, inertia and numbers, and how they are read. */
#include "support/test.h"
#include "ttyarcade/dice/solid.h"
#include "ttyarcade/rng.h"

static const Vec3 UP = {0, 1, 0};

static double edge_length(const Solid *solid)
{
    return vec_distance(solid->vertices[solid->edges[0].from], solid->vertices[solid->edges[0].to]);
}

/* Turns a direction of the solid to point straight up, and then by any angle about that. */
static Pose pointing_up(Vec3 direction, Rng *rng)
{
    Vec3 axis = fabs(direction.y) > 0.9999 ? vec3(1, 0, 0) : vec_unit(vec_cross(direction, UP));
    Quat heading = quat_about(UP, rng_real(rng, -PI, PI));
    return (Pose){{3, 1, -2}, quat_mul(heading, quat_about(axis, arccos(direction.y)))};
}

static Pose tilted(Pose pose, double angle)
{
    return (Pose){pose.place, quat_mul(quat_about(vec3(1, 0, 0), angle), pose.turn)};
}

TEST_EACH(each_solid_has_its_faces_edges_and_vertices, SOLID_KINDS)
{
    static const int wanted[][4] = {{4, 6, 4, 3},    {6, 12, 8, 4},   {8, 12, 6, 3},
                                    {10, 20, 12, 4}, {12, 30, 20, 5}, {20, 30, 12, 3}};
    SolidKind kind;
    ck_assert(solid_with_sides(wanted[_i][0], &kind));
    const Solid *solid = solid_of(kind);
    ck_assert_int_eq(solid->face_count, wanted[_i][0]);
    ck_assert_int_eq(solid->edge_count, wanted[_i][1]);
    ck_assert_int_eq(solid->vertex_count, wanted[_i][2]);
    for (int i = 0; i < solid->face_count; i++)
        ck_assert_int_eq(solid->faces[i].corner_count, wanted[_i][3]);
    ck_assert(!solid_with_sides(7, &kind));
}

TEST_EACH(faces_are_flat_equally_far_out_and_anticlockwise, SOLID_KINDS)
{
    const Solid *solid = solid_of((SolidKind)_i);
    for (int f = 0; f < solid->face_count; f++) {
        const SolidFace *face = &solid->faces[f];
        for (int i = 0; i < face->corner_count; i++) {
            Vec3 corner = solid->vertices[face->corners[i]];
            Vec3 next = solid->vertices[face->corners[(i + 1) % face->corner_count]];
            ck_assert_double_eq_tol(vec_dot(corner, face->normal), solid->inradius, 1e-9);
            ck_assert_double_gt(vec_dot(vec_cross(corner, next), face->normal), 0);
        }
    }
}

TEST_EACH(each_number_is_used_once_and_opposite_faces_sum_to_one_more_than_the_sides, SOLID_KINDS)
{
    const Solid *solid = solid_of((SolidKind)_i);
    int seen = 0, opposites = 0;
    for (int i = 0; i < solid->face_count; i++) {
        seen |= 1 << (solid->faces[i].number - 1);
        for (int j = 0; j < solid->face_count; j++) {
            if (vec_dot(solid->faces[i].normal, solid->faces[j].normal) > -0.999)
                continue;
            ck_assert_int_eq(solid->faces[i].number + solid->faces[j].number,
                             solid->face_count + 1);
            opposites++;
        }
    }
    ck_assert_int_eq(seen, (1 << solid->face_count) - 1);
    ck_assert_int_eq(opposites, _i == SOLID_D4 ? 0 : solid->face_count);
}

TEST(regular_solids_have_the_textbook_inertia)
{
    double golden = (1 + sqrt(5)) / 2;
    const double per_mass_and_edge_squared[SOLID_KINDS] = {[SOLID_D4] = 1 / 20.0,
                                                           [SOLID_D6] = 1 / 6.0,
                                                           [SOLID_D8] = 1 / 10.0,
                                                           [SOLID_D12] = (39 * golden + 28) / 150,
                                                           [SOLID_D20] = golden * golden / 10};
    for (int kind = 0; kind < SOLID_KINDS; kind++) {
        if (kind == SOLID_D10)
            continue;
        const Solid *solid = solid_of((SolidKind)kind);
        double edge = edge_length(solid);
        double wanted = per_mass_and_edge_squared[kind] * solid->mass * edge * edge;
        ck_assert_double_eq_tol(solid->inertia_along, wanted, 1e-9);
        ck_assert_double_eq_tol(solid->inertia_across, wanted, 1e-9);
    }
}

TEST(a_cuboid_has_the_textbook_inertia)
{
    Solid cuboid = solid_cuboid(2, 3);
    ck_assert_double_eq_tol(cuboid.mass, 12, 1e-9);
    ck_assert_double_eq_tol(cuboid.inertia_along, 4 + 4, 1e-9);
    ck_assert_double_eq_tol(cuboid.inertia_across, 4 + 9, 1e-9);
}

TEST(the_d10_has_the_inertia_of_the_points_inside_it)
{
    enum { POINTS = 200000 };
    const Solid *solid = solid_of(SOLID_D10);
    Rng rng = rng_seeded(1);
    double r = solid->radius, each = 8 * r * r * r / POINTS, mass = 0;
    Vec3 inertia = {0};
    for (int n = 0; n < POINTS; n++) {
        double x = rng_real(&rng, -r, r);
        double y = rng_real(&rng, -r, r);
        double z = rng_real(&rng, -r, r);
        bool inside = true;
        for (int i = 0; i < solid->face_count; i++)
            inside = inside && vec_dot(solid->faces[i].normal, vec3(x, y, z)) < solid->inradius;
        if (inside) {
            mass += each;
            inertia = vec_along(inertia, vec3(y * y + z * z, x * x + z * z, x * x + y * y), each);
        }
    }
    ck_assert_double_eq_tol(mass / solid->mass, 1, 0.015);
    ck_assert_double_eq_tol(inertia.x / solid->inertia_across, 1, 0.015);
    ck_assert_double_eq_tol(inertia.y / solid->inertia_along, 1, 0.015);
    ck_assert_double_eq_tol(inertia.z / solid->inertia_across, 1, 0.015);
}

TEST_EACH(the_top_face_is_read_with_a_tolerance, SOLID_KINDS - 1)
{
    const Solid *solid = solid_of((SolidKind)(_i + 1));
    Rng rng = rng_seeded(2);
    for (int n = 0; n < 50 * solid->face_count; n++) {
        const SolidFace *face = &solid->faces[n % solid->face_count];
        Pose pose = pointing_up(face->normal, &rng);
        EXPECT(solid_read(solid, pose) == face->number);
        EXPECT(solid_read(solid, tilted(pose, 1.9 * DEGREE)) == face->number);
        EXPECT(solid_read(solid, tilted(pose, 5 * DEGREE)) == 0);
    }
}

TEST(a_d4_is_read_from_its_top_corner)
{
    const Solid *solid = solid_of(SOLID_D4);
    Rng rng = rng_seeded(3);
    for (int i = 0; i < solid->vertex_count; i++) {
        Pose pose = pointing_up(vec_unit(solid->vertices[i]), &rng);
        ck_assert_int_eq(solid_read(solid, tilted(pose, 1.9 * DEGREE)), i + 1);
        ck_assert_int_eq(solid_read(solid, tilted(pose, 5 * DEGREE)), 0);
    }
}
