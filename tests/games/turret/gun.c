/* The tracker that both modes share. */
#include "games/turret/rules/gun.h"

#include "support/test.h"
#include "ttyarcade/input.h"

#define CASES 400
#define CLOSE 1e-9

static const Vec3 up = {0, 1, 0}, right = {1, 0, 0};

static Drive drive_of(bool eased)
{
    return (Drive){-10 * DEGREE, 89 * DEGREE, 90 * DEGREE, 60 * DEGREE, eased};
}

static Gun any_gun(Rng *rng)
{
    Gun gun = {.base = rng_orientation(rng)};
    gun.aim.yaw = rng_real(rng, -PI, PI);
    gun.aim.pitch = rng_real(rng, -10 * DEGREE, 89 * DEGREE);
    return gun;
}

/* A place in the world, from its angles as the base sees them. */
static Vec3 seen_at(const Gun *gun, double yaw, double pitch)
{
    return quat_rotate(gun->base, vec_scale(aim_direction((Aim){yaw, pitch}), 50));
}

/* Each tick: the rotator stays flat on the base, and the barrel on the rotator's right axis. */
static void follow(Gun *gun, const Drive *drive, Vec3 target, int ticks)
{
    while (ticks--) {
        gun_track(gun, drive, gun_aim_at(gun, target));
        Quat rotator = gun_rotator(gun);
        EXPECT(vec_distance(quat_rotate(rotator, up), quat_rotate(gun->base, up)) < CLOSE);
        EXPECT(vec_distance(quat_rotate(gun_barrel(gun), right), quat_rotate(rotator, right)) <
               CLOSE);
        double rise = vec_dot(gun_direction(gun), quat_rotate(gun->base, up));
        EXPECT(rise >= sine(drive->lowest) - CLOSE && rise <= sine(drive->highest) + CLOSE);
    }
}

TEST_EACH(under_any_tilt_it_finds_the_target_or_stops_at_a_limit, 2)
{
    Rng rng = rng_seeded(1);
    Drive drive = drive_of(_i);
    int reached = 0;
    for (int i = 0; i < CASES; i++) {
        Gun gun = any_gun(&rng);
        Vec3 target = rng_direction(&rng), axis = quat_rotate(gun.base, up);
        follow(&gun, &drive, target, 150);
        Vec3 projection = vec_unit(vec_along(target, axis, -vec_dot(target, axis)));
        EXPECT(vec_distance(quat_rotate(gun_rotator(&gun), vec3(0, 0, -1)), projection) < 1e-6);
        Reach reach = gun_reach(&drive, gun_aim_at(&gun, target));
        if (reach == REACH_OK)
            EXPECT(vec_distance(gun_direction(&gun), target) < 1e-6);
        else
            EXPECT(fabs(gun.aim.pitch - (reach == REACH_LOW ? drive.lowest : drive.highest)) <
                   1e-6);
        reached += reach == REACH_OK;
    }
    ck_assert(reached > CASES / 3 && reached < CASES);
}

TEST_EACH(neither_axis_disturbs_the_other, 2)
{
    Rng rng = rng_seeded(2);
    Drive drive = drive_of(_i);
    for (int i = 0; i < CASES; i++) {
        Gun start = any_gun(&rng), turned = start, pitched = start;
        double yaw = rng_real(&rng, -PI, PI);
        double pitch = rng_real(&rng, -80 * DEGREE, 89 * DEGREE);
        follow(&turned, &drive, seen_at(&start, yaw, start.aim.pitch), 20);
        follow(&pitched, &drive, seen_at(&start, start.aim.yaw, pitch), 20);
        EXPECT(fabs(turned.aim.pitch - start.aim.pitch) < CLOSE);
        EXPECT(fabs(angle_wrap(pitched.aim.yaw - start.aim.yaw)) < CLOSE);
    }
}

TEST_EACH(straight_overhead_or_below_the_rotator_holds_still, 2)
{
    Rng rng = rng_seeded(3);
    Drive drive = drive_of(_i);
    for (int i = 0; i < CASES; i++) {
        Gun gun = any_gun(&rng);
        double yaw = gun.aim.yaw, height = i % 2 ? 40 : -40;
        follow(&gun, &drive, quat_rotate(gun.base, vec_scale(up, height)), 120);
        EXPECT(fabs(angle_wrap(gun.aim.yaw - yaw)) < CLOSE);
        EXPECT(fabs(gun.aim.pitch - (height > 0 ? drive.highest : drive.lowest)) < 1e-6);
    }
}

TEST_EACH(it_crosses_the_seam_the_short_way, 2)
{
    Rng rng = rng_seeded(4);
    Drive drive = drive_of(_i);
    for (int i = 0; i < CASES; i++) {
        Gun gun = any_gun(&rng);
        double side = i % 2 ? 1 : -1, travel = 0;
        gun.aim.yaw = side * 170 * DEGREE;
        Vec3 target = seen_at(&gun, -side * 170 * DEGREE, gun.aim.pitch);
        for (int tick = 0; tick < 100; tick++) {
            double before = gun.aim.yaw;
            follow(&gun, &drive, target, 1);
            travel += fabs(angle_wrap(gun.aim.yaw - before));
        }
        EXPECT(fabs(travel - 20 * DEGREE) < 1e-6);
    }
}

TEST(the_limits_hold_while_the_base_tumbles)
{
    Rng rng = rng_seeded(5);
    Gun gun = any_gun(&rng);
    for (int i = 0; i < 10 * CASES; i++) {
        Drive drive = drive_of(i % 3);
        gun.base = rng_orientation(&rng);
        follow(&gun, &drive, rng_direction(&rng), 5);
    }
}

TEST(eased_closes_a_sixth_of_the_gap_each_tick)
{
    Gun gun = {.base = QUAT_IDENTITY};
    Drive drive = drive_of(true);
    gun_track(&gun, &drive, (Aim){120 * DEGREE, 60 * DEGREE});
    ck_assert_double_eq_tol(gun.aim.yaw, 20 * DEGREE, CLOSE);
    ck_assert_double_eq_tol(gun.aim.pitch, 10 * DEGREE, CLOSE);
}

TEST(constant_keeps_its_rate_and_never_overshoots)
{
    Gun gun = {.base = QUAT_IDENTITY};
    Drive drive = drive_of(false);
    for (int tick = 1; tick <= 2 * TICK_RATE; tick++) {
        gun_track(&gun, &drive, (Aim){-100 * DEGREE, 40.5 * DEGREE});
        EXPECT(fabs(gun.aim.yaw + fmin(1.5 * tick, 100) * DEGREE) < CLOSE);
        EXPECT(fabs(gun.aim.pitch - fmin(tick, 40.5) * DEGREE) < CLOSE);
    }
}

TEST(a_lean_dips_the_side_that_it_names)
{
    Quat base = lean_rotation((Lean){20 * DEGREE, 0});
    ck_assert_double_eq_tol(quat_rotate(base, right).y, -sine(20 * DEGREE), CLOSE);
    base = lean_rotation((Lean){0, 20 * DEGREE});
    ck_assert_double_eq_tol(quat_rotate(base, vec3(0, 0, -1)).y, -sine(20 * DEGREE), CLOSE);
    Lean back = lean_of(lean_rotation((Lean){0.3, -0.2}));
    ck_assert(fabs(back.east - 0.3) < CLOSE && fabs(back.north + 0.2) < CLOSE);
}
