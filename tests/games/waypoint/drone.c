#include "games/waypoint/flight/drone.h"
#include "games/waypoint/rules/patrol.h"
#include "support/test.h"

static const Route triangle = {3, {{.spot = {5, 5}}, {.spot = {25, 5}}, {.spot = {15, 15}}}};

static Vec3 facing(const Drone *drone)
{
    return vec3(cosine(drone->heading), sine(drone->heading), 0);
}

static int ticks_to_arrive(Drone *drone, const Route *route, double speed, double rate)
{
    int ticks = 1;
    while (!drone_step(drone, route, speed, rate))
        EXPECT(ticks++ < 120 * TICK_RATE);
    return ticks;
}

TEST(it_always_moves_along_its_heading_at_its_speed)
{
    Drone drone = drone_launch(&triangle);
    for (int i = 0; i < 2000; i++) {
        Vec3 from = drone.place;
        drone_step(&drone, &triangle, 4, 10);
        EXPECT(vec_distance(drone.place, vec_along(from, facing(&drone), 4.0 / 60)) < 1e-12);
    }
}

TEST(entering_the_trigger_takes_the_next_target_and_the_last_leads_to_the_first)
{
    Drone drone = drone_launch(&triangle);
    for (int reached = 1; reached < 8; reached++) {
        ck_assert_int_eq(drone.target, reached % 3);
        ticks_to_arrive(&drone, &triangle, 4, 10);
        double gap = vec_distance(drone.place, spot_middle(triangle.points[reached % 3].spot));
        ck_assert(gap <= TRIGGER_RADIUS && gap > TRIGGER_RADIUS - 4.0 / 60);
    }
}

TEST(touching_another_waypoint_does_nothing)
{
    Route line = {3, {{.spot = {0, 5}}, {.spot = {20, 5}}, {.spot = {10, 5}}}};
    Drone drone = drone_launch(&line);
    ticks_to_arrive(&drone, &line, 4, 10);
    ck_assert(drone.place.x > 19);
    ck_assert_int_eq(drone.target, 2);
}

TEST(snap_faces_the_target_at_once)
{
    Drone drone = {.place = {25, 15, 0}, .heading = 1, .target = 1};
    drone_step(&drone, &triangle, 4, RATE_SNAP);
    ck_assert_double_eq_tol(drone.heading, -PI / 2, 1e-12);
}

TEST(smooth_is_a_slerp_by_rate_times_dt_and_never_more_than_all)
{
    Rng rng = rng_seeded(1);
    Vec3 axis = {0, 0, 1};
    for (int i = 0; i < 500; i++) {
        Drone drone = {.place = {25, 15, 0}, .heading = rng_real(&rng, -PI, PI), .target = 1};
        double rate = rng_real(&rng, 1, 100);
        Quat expected = quat_slerp(quat_about(axis, drone.heading), quat_about(axis, -PI / 2),
                                   fmin(1, rate / 60));
        drone_step(&drone, &triangle, 4, rate);
        EXPECT(vec_distance(facing(&drone), quat_rotate(expected, vec3(1, 0, 0))) < 1e-9);
    }
}

TEST(it_turns_round_for_a_target_straight_behind)
{
    Drone drone = {.place = {15, 5, 0}, .heading = 0, .target = 0};
    ck_assert_int_lt(ticks_to_arrive(&drone, &triangle, 4, 10), 3 * TICK_RATE);
}

TEST(it_never_orbits_for_ever)
{
    Rng rng = rng_seeded(2);
    int spirals = 0;
    for (int i = 0; i < 1000; i++) {
        Drone drone = {.heading = rng_real(&rng, -PI, PI), .target = 1};
        drone.place = vec_along(vec3(25, 5, 0), rng_direction(&rng), 6);
        drone.place.z = 0;
        int speed = rng_int(&rng, 1, PATROL_SPEED_MAX), rate = rng_int(&rng, 1, 5);
        double turned = 0;
        for (int ticks = 0; !drone_step(&drone, &triangle, speed, rate); ticks++) {
            EXPECT(ticks < 20 * TICK_RATE);
            turned = drone.turned;
        }
        spirals += turned > 2 * PI;
    }
    ck_assert_int_gt(spirals, 50);
}

TEST_EACH(a_u_turn_at_rate_3_swings_about_half_the_speed_wide, 3)
{
    double speed = 4 + 2 * _i, widest = 0;
    Drone drone = {.place = {20, 5, 0}, .heading = 0, .target = 0};
    while (!drone_step(&drone, &triangle, speed, 3))
        widest = fmax(widest, fabs(drone.place.y - 5));
    ck_assert_double_eq_tol(widest, speed / 2, 0.4);
}
