/* Throws in the tray: how they start, look and end, and that they can be skipped and saved. */
#include "physics_oracle.h"
#include "physics_trials.h"
#include "support/test.h"
#include "ttyarcade/dice/tray.h"
#include "ttyarcade/input.h"

#include <stdlib.h>

/* No die's centre is thrown higher than this, though a rare collision may knock one past it. */
#define HEADROOM 4.5

enum { MIXED = SOLID_KINDS };

static Tray laid(int kind, int count)
{
    SolidKind kinds[TRAY_MAX_DICE] = {0};
    for (int i = 0; i < count; i++)
        kinds[i] = (SolidKind)(kind == MIXED ? i % SOLID_KINDS : kind);
    Tray tray;
    tray_lay(&tray, kinds, count);
    return tray;
}

static Body body_of(const Tray *tray, int die)
{
    return body_new(solid_of(tray->kinds[die]), tray_pose(tray, die), tray->dice[die].velocity,
                    tray->dice[die].spin);
}

static void expect_tidy(const Tray *tray)
{
    for (int i = 0; i < tray->count; i++) {
        Body body = body_of(tray, i);
        Vec3 place = body.pose.place;
        EXPECT(tray_face(tray, i) >= 1 && tray_face(tray, i) <= body.solid->face_count);
        EXPECT(fabs(place.y - body.solid->inradius) < 0.1);
        EXPECT(vec_length(body.velocity) < WORLD_STILL_SPEED);
        EXPECT(vec_length(body.spin) < WORLD_STILL_SPIN);
        EXPECT(fabs(place.x) + body_reach(&body, vec3(place.x < 0 ? -1 : 1, 0, 0)) <
               tray->half_width + 0.05);
        EXPECT(fabs(place.z) + body_reach(&body, vec3(0, 0, place.z < 0 ? -1 : 1)) <
               tray->half_depth + 0.05);
        for (int j = 0; j < i; j++) {
            Body other = body_of(tray, j);
            if (vec_distance(place, other.pose.place) < body.solid->radius + other.solid->radius)
                EXPECT(oracle_gap(&body, &other) > 0);
        }
    }
}

static void expect_same(const Tray *a, const Tray *b)
{
    EXPECT(a->count == b->count && (tray_at_rest(a) || a->impact_count == b->impact_count));
    EXPECT(tray_at_rest(a) == tray_at_rest(b));
    for (int i = 0; i < a->count; i++) {
        Vec3 corner = solid_of(a->kinds[i])->vertices[0];
        EXPECT(vec_distance(pose_point(tray_pose(a, i), corner),
                            pose_point(tray_pose(b, i), corner)) == 0);
        EXPECT(tray_face(a, i) == tray_face(b, i));
    }
}

static void describe(void *tray, Fields *fields)
{
    tray_fields(tray, fields);
}

static Tray reloaded(Tray *tray)
{
    Buffer text = {0};
    Error error;
    Tray loaded = {0};
    ck_assert_msg(fields_write(describe, tray, &text, &error), "%s", error.text);
    ck_assert_msg(fields_read(describe, &loaded, text.data, text.size, &error), "%s", error.text);
    free(text.data);
    return loaded;
}

TEST_EACH(dice_are_laid_out_at_rest_and_have_room_to_be_shaken, MIXED + 1)
{
    Rng rng = rng_seeded(1);
    for (int count = 1; count <= TRAY_MAX_DICE; count++) {
        Tray tray = laid(_i, count);
        ck_assert(tray_at_rest(&tray));
        expect_tidy(&tray);
        tray_throw(&tray, &rng);
        for (int i = 0; i < count; i++) {
            Vec3 place = tray.dice[i].pose.place;
            double radius = solid_of(tray.kinds[i])->radius;
            EXPECT(place.y > radius && fabs(place.x) + radius < tray.half_width &&
                   fabs(place.z) + radius < tray.half_depth);
            for (int j = 0; j < i; j++)
                EXPECT(vec_distance(place, tray.dice[j].pose.place) > 2 * radius);
        }
    }
}

TEST(a_throw_is_upward_with_a_spin_and_only_from_rest)
{
    Rng rng = rng_seeded(2);
    Tray tray = laid(SOLID_D6, 1);
    tray_throw(&tray, &rng);
    ck_assert(!tray_at_rest(&tray));
    ck_assert_double_gt(tray.dice[0].velocity.y, 50);
    ck_assert_double_gt(vec_length(tray.dice[0].spin), 20);
    for (int i = 0; i < 20; i++)
        tray_tick(&tray);
    Tray before = tray;
    tray_throw(&tray, &rng);
    expect_same(&tray, &before);
}

TEST(impacts_begin_when_the_die_first_strikes_something)
{
    Rng rng = rng_seeded(3);
    Tray tray = laid(SOLID_D6, 1);
    for (int n = 0; n < 100; n++) {
        tray_throw(&tray, &rng);
        Vec3 spin = tray.dice[0].spin;
        while (!tray.impact_count) {
            EXPECT(!tray_impact(&tray, 0) && vec_distance(tray.dice[0].spin, spin) == 0);
            tray_tick(&tray);
        }
        const Impact *first = tray_impact(&tray, 0);
        EXPECT(first->age == 0 && first->strength > 0 && first->strength <= 1);
        EXPECT(first->place.y < 0.02 || fabs(first->place.x) > tray.half_width - 0.02 ||
               fabs(first->place.z) > tray.half_depth - 0.02);
        EXPECT(vec_distance(tray.dice[0].spin, spin) > 0 && !tray_impact(&tray, 1));
        tray_finish(&tray);
        EXPECT(tray.impact_count > 2 && tray_impact(&tray, 1)->age >= tray_impact(&tray, 0)->age);
        EXPECT(!tray_impact(&tray, TRAY_RECENT_IMPACTS));
    }
}

TEST(a_throw_lasts_about_a_second_and_a_half_and_moves_smoothly_within_view)
{
    enum { THROWS = 60 };
    Rng rng = rng_seeded(4);
    Tray tray = laid(SOLID_D6, 5);
    int ticks = 0;
    for (int n = 0; n < THROWS; n++) {
        for (tray_throw(&tray, &rng); !tray_at_rest(&tray); ticks++) {
            Tray before = tray;
            tray_tick(&tray);
            for (int i = 0; i < tray.count; i++) {
                EXPECT(vec_distance(tray_pose(&tray, i).place, tray_pose(&before, i).place) < 1.2);
                EXPECT(tray_pose(&tray, i).place.y < HEADROOM);
            }
        }
    }
    ck_assert_double_eq_tol(ticks * TICK_SECONDS / THROWS, 1.5, 0.2);
}

TEST_EACH(ten_dice_end_flat_and_apart_and_are_fair, SOLID_KINDS)
{
    Rng rng = rng_seeded(5);
    Tray tray = laid(_i, TRAY_MAX_DICE);
    int counts[SOLID_MAX_FACES] = {0}, again = 0;
    for (int n = 0; n < 100; n++) {
        tray_throw(&tray, &rng);
        tray_finish(&tray);
        if (n < 25)
            expect_tidy(&tray);
        for (int i = 0; i < tray.count; i++) {
            counts[tray_face(&tray, i) - 1]++;
            again += tray.dice[i].throws > 1;
        }
    }
    ck_assert_double_lt(trial_chi_square(counts, solid_of((SolidKind)_i)->face_count),
                        trial_chi_square_limit((SolidKind)_i));
    ck_assert_int_lt(again, 120);
}

/* Two dice, one of them put in a place that a throw seldom reaches, and let go. */
static Tray with_second_die(Pose pose, Vec3 spin)
{
    Tray tray = laid(SOLID_D6, 2);
    tray.dice[1] = (TrayDie){.pose = pose, .spin = spin};
    return tray;
}

TEST_EACH(a_die_on_its_edge_or_on_another_is_thrown_again, 2)
{
    Pose on_edge = {{2, 0.8 * sqrt(2), 0}, quat_about(vec3(1, 0, 0), PI / 4)};
    Pose on_another = {{-1.45, 2.42, 0}, QUAT_IDENTITY};
    Tray tray = with_second_die(_i ? on_another : on_edge, vec3(0, 0, 0));
    tray_finish(&tray);
    ck_assert_int_gt(tray.dice[1].throws, 0);
    expect_tidy(&tray);
}

TEST(a_die_that_spins_like_a_top_is_thrown_again)
{
    Tray tray =
        with_second_die((Pose){{2, solid_of(SOLID_D8)->radius, 0}, QUAT_IDENTITY}, vec3(0, 200, 0));
    tray.kinds[1] = SOLID_D8;
    tray_finish(&tray);
    ck_assert_int_gt(tray.dice[1].throws, 0);
    expect_tidy(&tray);
}

TEST_EACH(watched_skipped_and_resumed_throws_agree, 3)
{
    static const int counts[] = {1, 5, TRAY_MAX_DICE};
    Rng rng = rng_seeded(6);
    Tray watched = laid(MIXED, counts[_i]);
    for (int n = 0; n < 12; n++) {
        tray_throw(&watched, &rng);
        Tray skipped = watched;
        tray_finish(&skipped);
        for (int i = 0; i < 9 * n; i++)
            tray_tick(&watched);
        Tray resumed = reloaded(&watched);
        while (!tray_at_rest(&watched)) {
            expect_same(&resumed, &watched);
            tray_tick(&watched);
            tray_tick(&resumed);
        }
        expect_same(&skipped, &watched);
        EXPECT(skipped.impact_count == watched.impact_count);
        expect_same(&resumed, &watched);
        resumed = reloaded(&watched);
        expect_same(&resumed, &watched);
    }
}

TEST(a_saved_throw_that_would_now_end_sooner_starts_over)
{
    Rng rng = rng_seeded(1);
    Tray tray = laid(SOLID_D6, 2);
    tray_throw(&tray, &rng);
    tray.ticks = 9999;
    Tray loaded = reloaded(&tray);
    ck_assert(!tray_at_rest(&loaded) && loaded.ticks == 0);
}

TEST(an_empty_or_unthrown_tray_can_be_saved)
{
    Tray trays[] = {laid(MIXED, 0), laid(MIXED, 7)};
    for (int i = 0; i < COUNT(trays); i++) {
        Tray loaded = reloaded(&trays[i]);
        ck_assert(tray_at_rest(&loaded));
        ck_assert(loaded.half_width == trays[i].half_width);
        expect_same(&loaded, &trays[i]);
    }
}
