/* The sandbox, and through it the editor that both modes share. */
#include <string.h>

#include "studio.h"

TEST(it_runs_from_the_start_at_speed_4_and_rate_10)
{
    begin();
    Vec3 from = patrol->drone.place;
    ck_assert_int_gt(match.status.wait, 0);
    match_run(&match, TICK_RATE);
    ck_assert_double_eq_tol(vec_distance(from, patrol->drone.place), 4, 1e-9);
    ck_assert(patrol->rate == 10 && patrol->steering == STEERING_SMOOTH);
}

TEST(speed_and_rate_change_within_their_limits)
{
    begin();
    type("+=[");
    ck_assert(patrol->speed == 6 && patrol->rate == 9);
    type("----------]]]]]]]]]]]]]]]]");
    ck_assert(patrol->speed == 1 && patrol->rate == PATROL_RATE_MAX);
}

TEST(the_mouse_lays_drags_and_deletes_and_each_is_one_undo)
{
    begin();
    Route before = *route;
    mouse(INPUT_CLICK, 3, 3, false);
    mouse(INPUT_DRAG, 4, 3, false);
    mouse(INPUT_DRAG, 99, 3, false);
    mouse(INPUT_RELEASE, 99, 3, false);
    ck_assert_int_eq(route_find(route, (Spot){GRID_WIDTH - 1, 3}), 3);
    mouse(INPUT_CLICK, 13, 6, true);
    ck_assert_int_eq(route_find(route, (Spot){13, 6}), -1);
    type("uu");
    ck_assert_mem_eq(route->points, before.points, 3 * sizeof(Waypoint));
    ck_assert_int_eq(route->count, 3);
    type("u");
    ck_assert(strstr(play_screen(&match), "nothing to undo"));
}

TEST(keys_carry_a_waypoint_and_escape_puts_it_back)
{
    begin();
    play_key(&match, K_TAB);
    play_key(&match, K_ACT);
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_LEFT, .shift = true});
    play_key(&match, K_UP);
    ck_assert_int_eq(route_find(route, (Spot){13 - CURSOR_LEAP, 5}), 0);
    play_key(&match, K_ESCAPE);
    ck_assert_int_eq(route_find(route, (Spot){13, 6}), 0);
}

TEST(the_drone_keeps_its_target_when_the_numbers_change)
{
    begin();
    play_key(&match, K_TAB);
    play_key(&match, K_DOWN);
    play_key(&match, K_DOWN);
    play_key(&match, K_LEFT);
    play_key(&match, K_ACT);
    ck_assert_int_eq(route_find(route, (Spot){12, 8}), 1);
    ck_assert_int_eq(patrol->drone.target, 2);
    type("xxxxxxxxx");
    ck_assert(route->count == 1 && patrol->drone.target == 0);
}

TEST(undo_forgets_the_oldest_edits_first)
{
    begin();
    for (int i = 0; i < UNDO_MAX; i++) {
        mouse(INPUT_CLICK, i, 3, false);
        mouse(INPUT_CLICK, i, 3, true);
    }
    type("u");
    ck_assert_int_ge(route_find(route, (Spot){UNDO_MAX - 1, 3}), 0);
    ck_assert_int_eq(patrol->editor.undo_count, UNDO_MAX - 1);
}
