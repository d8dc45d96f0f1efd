/* The solver against the laws of motion, and against real throws. */
#include "dice/physics/pair.h"
#include "physics_oracle.h"
#include "physics_trials.h"
#include "support/test.h"

#define FRAME (1.0 / 240)

static const Vec3 NONE = {0};

static Vec3 momentum(const Body *body)
{
    return vec_scale(body->velocity, body->solid->mass);
}

/* About the body's own centre. */
static Vec3 angular_momentum(const Body *body)
{
    const Solid *solid = body->solid;
    Vec3 own = body_local(body, body->spin);
    return quat_rotate(body->pose.turn,
                       vec3(own.x * solid->inertia_across, own.y * solid->inertia_along,
                            own.z * solid->inertia_across));
}

static double total_energy(const World *world)
{
    double sum = 0;
    for (int i = 0; i < world->body_count; i++)
        sum += body_energy(&world->bodies[i]);
    return sum;
}

static Body on_floor(Vec3 velocity)
{
    const Solid *cube = solid_of(SOLID_D6);
    return body_new(cube, (Pose){{0, cube->inradius, 0}, QUAT_IDENTITY}, velocity, NONE);
}

TEST(flight_is_an_exact_parabola_that_keeps_angular_momentum)
{
    Solid cuboid = solid_cuboid(1.5, 3);
    Rng rng = rng_seeded(1);
    Body start = trial_launch(&cuboid, &rng);
    World world;
    trial_world(&world, start);
    world_advance(&world, 0.2);
    Vec3 wanted = vec_along(start.pose.place, start.velocity, 0.2);
    wanted.y -= GRAVITY * 0.2 * 0.2 / 2;
    const Body *end = &world.bodies[0];
    ck_assert_double_lt(vec_distance(end->pose.place, wanted), 1e-9);
    ck_assert_double_lt(vec_distance(angular_momentum(end), angular_momentum(&start)), 1e-9);
    ck_assert_double_gt(vec_distance(end->spin, start.spin), 1);
}

TEST(one_long_tumble_is_the_same_as_following_the_spin)
{
    Solid cuboid = solid_cuboid(1.5, 3);
    Rng rng = rng_seeded(2);
    Body exact = trial_launch(&cuboid, &rng), stepped = exact;
    Vec3 kept = angular_momentum(&exact);
    body_tumble(&exact, 0.1);
    for (int i = 0; i < 100000; i++) {
        Vec3 spin = body_spin_from(&stepped, kept);
        Quat turn =
            quat_mul(quat_about(vec_unit(spin), vec_length(spin) * 1e-6), stepped.pose.turn);
        stepped = body_new(&cuboid, (Pose){NONE, turn}, NONE, spin);
    }
    Vec3 corner = cuboid.vertices[0];
    ck_assert_double_lt(
        vec_distance(quat_rotate(exact.pose.turn, corner), quat_rotate(stepped.pose.turn, corner)),
        1e-3);
}

TEST(a_die_dropped_on_its_point_rebounds_by_the_restitution)
{
    const Solid *d8 = solid_of(SOLID_D8);
    double drop = 10, time = sqrt(2 * drop / GRAVITY), bounce = TRIAL_SURFACE.restitution;
    World world;
    trial_world(&world, body_new(d8, (Pose){{0, d8->radius + drop, 0}, QUAT_IDENTITY}, NONE, NONE));
    world_advance(&world, time * (1 + bounce));
    ck_assert_double_eq_tol(world.bodies[0].pose.place.y - d8->radius, drop * bounce * bounce,
                            0.02);
    ck_assert_double_eq_tol(world.bodies[0].knock_speed, GRAVITY * time, 0.1);
}

TEST(a_sliding_die_stops_where_coulomb_says)
{
    Vec3 velocity = {80, 0, 60};
    World world;
    trial_world(&world, on_floor(velocity));
    world_advance(&world, 1);
    Vec3 wanted =
        vec_scale(velocity, vec_length(velocity) / (2 * TRIAL_SURFACE.friction * GRAVITY));
    ck_assert_double_eq_tol(world.bodies[0].pose.place.x / wanted.x, 1, 0.03);
    ck_assert_double_eq_tol(world.bodies[0].pose.place.z / wanted.z, 1, 0.03);
}

TEST(a_wall_sends_a_die_back)
{
    Surface smooth = {.restitution = 1};
    const Solid *d8 = solid_of(SOLID_D8);
    World world;
    trial_world(&world, body_new(d8, (Pose){{0, 50, 0}, QUAT_IDENTITY}, vec3(100, 0, 0), NONE));
    world_enclose(&world, 5 + d8->radius, 10, smooth);
    world_advance(&world, 0.1);
    ck_assert_double_eq_tol(world.bodies[0].pose.place.x, 0, 0.03);
    ck_assert_double_eq_tol(world.bodies[0].velocity.x, -100, 1e-6);
}

TEST_EACH(a_die_that_is_put_to_sleep_would_have_stayed_still, SOLID_KINDS)
{
    const Solid *solid = solid_of((SolidKind)_i);
    Rng rng = rng_seeded(3);
    for (int n = 0; n < 100; n++) {
        World world;
        trial_world(&world, trial_launch(solid, &rng));
        world_advance(&world, TRIAL_TIME_LIMIT);
        Body *body = &world.bodies[0];
        EXPECT(body->still >= WORLD_STILL_TIME);
        if (!solid_read(solid, body->pose))
            continue; /* poised on an edge, so it would be thrown again */
        for (int i = 0; i * FRAME < WORLD_STILL_TIME; i++) {
            Contacts contacts = {0};
            plane_touch(&world.planes[0], body, &contacts);
            body->velocity.y -= GRAVITY * FRAME;
            contacts_support(&contacts, FRAME);
            body->pose.place = vec_along(body->pose.place, body->velocity, FRAME);
            body_tumble(body, FRAME);
        }
        EXPECT(vec_length(body->velocity) < WORLD_STILL_SPEED);
        EXPECT(vec_length(body->spin) < WORLD_STILL_SPIN);
        EXPECT(fabs(body->pose.place.y - solid->inradius) < 0.03);
    }
}

TEST_EACH(pairs_are_measured_as_trying_every_axis_would, SOLID_KINDS)
{
    Rng rng = rng_seeded(4);
    int close = 0;
    for (int n = 0; n < 300; n++) {
        Body a = trial_launch(solid_of((SolidKind)_i), &rng);
        Body b = trial_launch(solid_of((SolidKind)(n % SOLID_KINDS)), &rng);
        Vec3 direction = rng_direction(&rng);
        b.pose.place = vec_along(a.pose.place, direction, rng_real(&rng, 1.5, 2.3));
        double wanted = oracle_gap(&a, &b);
        if (wanted > 0 || wanted < -0.3)
            continue;
        Pair pair = {.a = &a, .b = &b};
        pair_measure(&pair, INFINITY);
        EXPECT(fabs(pair.gap - wanted) < 1e-3);
        EXPECT(fabs(oracle_gap_along(&a, &b, pair.axis) - wanted) < 1e-3);
        close++;
    }
    ck_assert_int_gt(close, 30);
}

TEST(a_die_can_lie_on_another)
{
    World world;
    trial_world(&world, on_floor(NONE));
    Pose above = {{0.3, 2.6, 0.2}, quat_about(vec3(0, 1, 0), 0.5)};
    world.bodies[world.body_count++] = body_new(solid_of(SOLID_D6), above, NONE, NONE);
    for (int i = 0; i < 120; i++)
        world_advance(&world, FRAME);
    ck_assert_double_ge(world.bodies[1].still, WORLD_STILL_TIME);
    ck_assert_double_eq_tol(world.bodies[1].pose.place.y, 2.4 + PAIR_SKIN, 0.02);
}

TEST_EACH(dice_that_collide_in_the_air_part_and_keep_their_momentum, SOLID_KINDS)
{
    Rng rng = rng_seeded(5);
    for (int n = 0; n < 120; n++) {
        World world;
        trial_world(&world, trial_launch(solid_of((SolidKind)_i), &rng));
        world.bodies[world.body_count++] =
            trial_launch(solid_of((SolidKind)(n % SOLID_KINDS)), &rng);
        Body *a = &world.bodies[0], *b = &world.bodies[1];
        a->pose.place = vec3(-2, 100, 0);
        b->pose.place = vec3(2, 100, 0);
        a->velocity = vec3(60, 0, 0);
        b->velocity = vec3(-40, 0, 0);
        double before = momentum(a).x + momentum(b).x;
        for (int i = 0; i < 24; i++)
            world_advance(&world, FRAME);
        EXPECT(b->knock_speed > 0);
        EXPECT(a->velocity.x < 60);
        EXPECT(fabs(momentum(a).x + momentum(b).x - before) < 1e-9);
        EXPECT(fabs(momentum(a).z + momentum(b).z) < 1e-9);
    }
}

/* Elastic and rough is where laws of impact most readily create energy. */
TEST_EACH(energy_never_grows, 3)
{
    static const Surface surfaces[] = {{0.4, 0.5}, {1, 1.5}, {0, 0}};
    Solid cuboid = solid_cuboid(1, 2.5);
    Rng rng = rng_seeded(6);
    for (int n = 0; n < 12; n++) {
        World world;
        world_init(&world, surfaces[_i], surfaces[_i]);
        world_enclose(&world, 4, 3, surfaces[_i]);
        for (int i = 0; i <= SOLID_KINDS; i++) {
            Body body = trial_launch(i < SOLID_KINDS ? solid_of((SolidKind)i) : &cuboid, &rng);
            body.pose.place.y = 2 + 3 * i;
            world.bodies[world.body_count++] = body;
        }
        for (int i = 0; i < 300; i++) {
            double before = total_energy(&world);
            world_advance(&world, FRAME);
            EXPECT(total_energy(&world) <= before * (1 + 1e-12));
        }
    }
}

TEST_EACH(each_solid_is_fair_on_the_reference_throw, SOLID_KINDS)
{
    const Solid *solid = solid_of((SolidKind)_i);
    Rng rng = rng_seeded(7);
    int counts[SOLID_MAX_FACES] = {0};
    for (int n = 0; n < 3000; n++)
        counts[trial_throw(solid, &rng) - 1]++;
    ck_assert_double_lt(trial_chi_square(counts, solid->face_count),
                        trial_chi_square_limit((SolidKind)_i));
}

/* This, and not any count of throws, is why the dice are fair: a shaken die is as likely to start
 * with its numbers one way round as another, and the solver cannot tell. */
TEST(the_numbering_of_the_corners_makes_no_difference)
{
    const Solid *cube = solid_of(SOLID_D6);
    Rng rng = rng_seeded(8);
    int same = 0;
    for (int n = 0; n < 500; n++) {
        Body body = trial_launch(cube, &rng);
        Pose renumbered = body.pose;
        renumbered.turn = quat_mul(body.pose.turn, quat_about(vec_unit(vec3(1, 1, 1)), 2 * PI / 3));
        World one, other;
        trial_world(&one, body);
        trial_world(&other, body_new(cube, renumbered, body.velocity, body.spin));
        world_advance(&one, TRIAL_TIME_LIMIT);
        world_advance(&other, TRIAL_TIME_LIMIT);
        same += vec_distance(one.bodies[0].pose.place, other.bodies[0].pose.place) < 1e-3;
    }
    ck_assert_int_ge(same, 495); /* chaos can make much of a difference in rounding */
}

TEST(cuboids_land_as_real_ones_do)
{
    Rng rng = rng_seeded(9);
    ck_assert_double_lt(trial_cuboid_error(trial_throw, 1000, &rng), 4.5);
}
