/* The sandbox, and the picture of the gun. */
#include "games/turret/rules/range.h"

#include <string.h>

#include "games/turret/view/portrait.h"
#include "support/play.h"
#include "support/test.h"
#include "ttyarcade/sketch.h"

extern const Game turret_game;

static Match start_sandbox(void)
{
    return play_start(&turret_game, "range", 1);
}

static void press(Match *match, int key, int times)
{
    while (times--)
        play_key(match, key);
}

static void expect_after_a_while(Match *match, const char *yaw, const char *pitch)
{
    match_run(match, 3 * TICK_RATE);
    const char *screen = play_screen(match);
    ck_assert_msg(strstr(screen, yaw) && strstr(screen, pitch), "no %s, %s in\n%s", yaw, pitch,
                  screen);
}

TEST(the_target_moves_in_three_dimensions_and_the_limits_show)
{
    Match match = start_sandbox();
    press(&match, K_DOWN, 2);
    press(&match, '+', 3);
    expect_after_a_while(&match, "090", "+45");
    press(&match, K_LEFT, 6);
    expect_after_a_while(&match, "090", "+89");
    press(&match, K_LEFT, 3);
    press(&match, '-', 9);
    expect_after_a_while(&match, "270", "-10");
    ck_assert(strstr(play_screen(&match), "Too LOW") && strstr(play_screen(&match), "89"));
    ck_assert_int_eq(match.status.wait, 0);
    match_free(&match);
}

TEST(tilting_the_base_changes_the_pitch_and_not_the_aim)
{
    Match match = start_sandbox();
    const Range *range = match.state;
    press(&match, K_DOWN, 2);
    press(&match, '-', 3);
    play_key(&match, K_TAB);
    press(&match, K_RIGHT, 4);
    expect_after_a_while(&match, "090", "+20");
    ck_assert_double_lt(vec_distance(gun_direction(&range->gun), vec3(1, 0, 0)), 1e-2);
    play_key(&match, '0');
    expect_after_a_while(&match, "tilt 0", "+00");
    match_free(&match);
}

TEST(enter_starts_nothing_and_a_line_names_the_rescue)
{
    Match match = start_sandbox();
    play_key(&match, K_ENTER);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Rotator") && strstr(screen, "the rescue mode"));
    match_free(&match);
}

TEST(a_key_switches_to_constant_slew)
{
    Match match = start_sandbox();
    play_key(&match, 'm');
    match_run(&match, TICK_RATE / 2);
    ck_assert_double_eq_tol(((Range *)match.state)->gun.aim.yaw, RANGE_RATE / 2.0 * DEGREE, 1e-9);
    match_free(&match);
}

TEST(a_shot_misses_until_the_gun_has_settled_and_then_hits_a_flying_target)
{
    Match match = start_sandbox();
    const Range *range = match.state;
    Vec3 before = range->target;
    play_key(&match, K_ACT);
    play_key(&match, 'f');
    match_run(&match, 3 * TICK_RATE);
    ck_assert_double_gt(vec_distance(before, range->target), RANGE_STEP);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    Chrome chrome = match_chrome(&match);
    ck_assert_str_eq(chrome.line, "Hits 1 of 2");
    match_free(&match);
}

/* The middle of the cells that a gun fills, and would not if it pointed straight up. */
static Point barrel_centre(Gun gun, bool large)
{
    enum { WIDTH = 61, HEIGHT = 25 };
    Cell cells[2][WIDTH * HEIGHT];
    for (int i = 0; i < 2; i++) {
        Canvas canvas = canvas_over(cells[i], WIDTH, HEIGHT);
        Portrait portrait = {.gun = gun, .length = 7};
        portrait.gun.aim.pitch = i ? gun.aim.pitch : PI / 2;
        Camera camera =
            camera_look(vec3(0, 0, 80), vec3(0, 0, 0), large ? 160 : 90, WIDTH / 2.0, HEIGHT - 8);
        portrait_draw(&canvas, &camera, &portrait);
    }
    Point sum = {0, 0};
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (cells[0][y * WIDTH + x].glyph == ' ' && cells[1][y * WIDTH + x].glyph != ' ') {
                sum = (Point){sum.x + x, sum.y + y};
                count++;
            }
    ck_assert_int_ge(count, 3);
    return (Point){sum.x / count, sum.y / count};
}

TEST_EACH(both_sizes_of_the_gun_move_with_yaw_pitch_and_tilt, 2)
{
    Point east = barrel_centre((Gun){QUAT_IDENTITY, {PI / 2, 0}}, _i);
    ck_assert_double_lt(barrel_centre((Gun){QUAT_IDENTITY, {-PI / 2, 0}}, _i).x, east.x - 10);
    ck_assert_double_lt(barrel_centre((Gun){QUAT_IDENTITY, {PI / 2, PI / 4}}, _i).y, east.y - 2);
    Gun raised = {lean_rotation((Lean){-30 * DEGREE, 0}), {PI / 2, 0}};
    ck_assert_double_lt(barrel_centre(raised, _i).y, east.y - 0.9);
}

TEST(a_target_just_under_the_barrels_limit_is_called_a_hit_and_is_one)
{
    Match match = start_sandbox();
    Range *range = match.state;
    range->target = vec3(52, -22, -19);
    play_key(&match, K_TAB);
    press(&match, K_RIGHT, 2);
    expect_after_a_while(&match, "-10", "ON TARGET");
    ck_assert(!strstr(play_screen(&match), "Too LOW"));
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    ck_assert_int_eq(range->hits, 1);
    match_free(&match);
}

TEST(a_right_click_tilts_toward_its_side)
{
    Match match = start_sandbox();
    const Range *range = match.state;
    Input west = input_click(3, 18), south = input_click(28, 20);
    west.shift = south.shift = true;
    play_input(&match, &west);
    play_input(&match, &south);
    ck_assert(lean_equal(range->tilt, (Lean){-RANGE_TILT_STEP, -RANGE_TILT_STEP}) && !range->shots);
    match_free(&match);
}

TEST_EACH(a_target_due_north_or_south_is_drawn_beside_the_gun, 2)
{
    Match match = start_sandbox();
    ((Range *)match.state)->target = vec3(0, -10, _i ? 60 : -60);
    expect_after_a_while(&match, "( | | )", "/\"\"\"\"\"\\");
    ck_assert(strstr(play_screen(&match), " =========== "));
    match_free(&match);
}
