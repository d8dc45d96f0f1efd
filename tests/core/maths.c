#include "support/test.h"
#include "ttyarcade/camera.h"
#include "ttyarcade/rng.h"

TEST(trigonometry_agrees_with_libm)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 20000; i++) {
        double a = rng_real(&rng, -50, 50);
        double b = rng_real(&rng, -1, 1);
        EXPECT(fabs(sine(a) - sin(a)) < 1e-13 && fabs(cosine(a) - cos(a)) < 1e-13);
        EXPECT(fabs(arctan2(a, b) - atan2(a, b)) < 1e-13 &&
               fabs(arctan2(b, a) - atan2(b, a)) < 1e-13);
        EXPECT(fabs(arccos(b) - acos(b)) < 1e-13);
    }
    ck_assert(arctan2(0, 0) == 0 && arccos(1.5) == 0 && nearest_int(NAN) == -1000000);
}

TEST(the_generator_is_splitmix64)
{
    Rng rng = {0};
    ck_assert(rng_next(&rng) == 0xe220a8397b1dcdafU);
    ck_assert(rng_next(&rng) == 0x6e789e6aa1b965f4U);
}

TEST(whole_numbers_and_orientations_are_even)
{
    Rng rng = rng_seeded(2);
    int counts[6] = {0}, upright = 0;
    for (int i = 0; i < 60000; i++) {
        counts[rng_int(&rng, -2, 3) + 2]++;
        upright += quat_rotate(rng_orientation(&rng), vec3(0, 1, 0)).y > 0.5;
        EXPECT(fabs(vec_length(rng_direction(&rng)) - 1) < 1e-12);
    }
    for (int i = 0; i < COUNT(counts); i++)
        ck_assert(counts[i] > 9650 && counts[i] < 10350);
    ck_assert(upright > 14600 && upright < 15400); /* that cap is a quarter of the sphere */
}

TEST(slerp_goes_the_short_way_at_even_speed)
{
    Vec3 up = {0, 1, 0}, east = {1, 0, 0};
    Quat quarter = quat_slerp(quat_about(up, 170 * DEGREE), quat_about(up, -150 * DEGREE), 0.25);
    ck_assert(vec_distance(quat_rotate(quarter, east), vec3(-1, 0, 0)) < 1e-12);
    ck_assert(vec_distance(quat_rotate(quat_about(up, PI / 2), east), vec3(0, 0, -1)) < 1e-12);
}

TEST(the_camera_has_perspective_and_wide_cells)
{
    Camera camera = camera_look(vec3(0, 0, 0), vec3(0, 0, -1), 10, 40, 11);
    Projected near, far;
    ck_assert(camera_project(&camera, vec3(1, 1, -5), &near));
    ck_assert(camera_project(&camera, vec3(1, 1, -10), &far));
    ck_assert(near.column == 44 && near.row == 9 && far.column == 42 && far.row == 10);
    ck_assert(vec_distance(vec_scale(camera_ray(&camera, 44, 9), 5), vec3(1, 1, -5)) < 1e-12);
    ck_assert(!camera_project(&camera, vec3(0, 0, 1), &near));
}

TEST(any_angle_has_a_nearest_eighth)
{
    for (int eighth = -16; eighth <= 16; eighth++)
        for (int off = -22; off <= 22; off += 22)
            ck_assert_int_eq(angle_eighth((45 * eighth + off) * DEGREE), (eighth + 16) % 8);
}
