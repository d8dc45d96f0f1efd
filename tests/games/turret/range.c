/* The sandbox, and the picture of the gun. */
#include "games/turret/rules/range.h"

#include <stdlib.h>
#include <string.h>

#include "games/turret/view/portrait.h"
#include "support/play.h"
#include "support/test.h"
#include "ttyarcade/sketch.h"

extern const Game turret_game;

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
    Match match = play_start(&turret_game, "range", 1);
    press(&match, K_DOWN, 2);
    press(&match, '+', 3);
    expect_after_a_while(&match, "turn  090", "raise +45");
    press(&match, K_LEFT, 6);
    expect_after_a_while(&match, "turn  090", "raise +89");
    press(&match, K_LEFT, 3);
    press(&match, '-', 9);
    expect_after_a_while(&match, "turn  270", "raise -10");
    ck_assert(strstr(play_screen(&match), "Too LOW") && strstr(play_screen(&match), "-10 to 89"));
    ck_assert_int_eq(match.status.wait, 0);
    match_free(&match);
}

TEST(tilting_the_base_changes_the_pitch_and_not_the_aim)
{
    Match match = play_start(&turret_game, "range", 1);
    const Range *range = match.state;
    press(&match, K_DOWN, 2);
    press(&match, '-', 3);
    play_key(&match, K_TAB);
    press(&match, K_RIGHT, 4);
    expect_after_a_while(&match, "turn  090", "raise +20");
    ck_assert_double_lt(vec_distance(gun_direction(&range->gun), vec3(1, 0, 0)), 1e-2);
    play_key(&match, '0');
    expect_after_a_while(&match, "base  level", "raise +00");
    match_free(&match);
}

TEST(a_key_switches_to_constant_slew)
{
    Match match = play_start(&turret_game, "range", 1);
    play_key(&match, 'm');
    match_run(&match, TICK_RATE / 2);
    ck_assert_double_eq_tol(((Range *)match.state)->gun.aim.yaw, RANGE_RATE / 2.0 * DEGREE, 1e-9);
    match_free(&match);
}

TEST(a_shot_misses_until_the_gun_has_settled_and_then_hits_a_flying_target)
{
    Match match = play_start(&turret_game, "range", 1);
    const Range *range = match.state;
    Vec3 before = range->target;
    play_key(&match, K_ACT);
    play_key(&match, 'f');
    for (int i = 0; i < 10; i++) {
        match_run(&match, 2 * TICK_RATE);
        play_key(&match, K_ACT);
    }
    match_run(&match, TICK_RATE);
    Chrome chrome = match_chrome(&match);
    ck_assert_str_eq(chrome.line, "Hits 10 of 11");
    ck_assert_double_gt(vec_distance(before, range->target), RANGE_STEP);
    match_free(&match);
}

/* The middle of the cells that a gun fills, and would not if it pointed straight up. */
static Point barrel_centre(Gun gun, bool large)
{
    enum { WIDTH = 41, HEIGHT = 17 };
    Cell cells[2][WIDTH * HEIGHT];
    for (int i = 0; i < 2; i++) {
        Canvas canvas = canvas_over(cells[i], WIDTH, HEIGHT);
        Portrait portrait = {.gun = gun, .large = large};
        portrait.gun.aim.pitch = i ? gun.aim.pitch : PI / 2;
        Camera camera = camera_look(vec3(0, 10, 80), vec3(0, 0, 0), 100, WIDTH / 2.0, HEIGHT - 3);
        Stage stage;
        stage_begin(&stage, &canvas, &camera);
        portrait_draw(&stage, &portrait);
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

/* Fires whenever it is on target, for two minutes at most. */
static RangeRun run_played(bool tilting)
{
    Match match = play_start(&turret_game, "range", 1);
    const Range *range = match.state;
    play_key(&match, K_ENTER);
    play_key(&match, '+'); /* which must not help */
    for (int beat = 0; range->run.on && beat < 400; beat++) {
        Vec3 to = range->target;
        bool across = beat % 4 + 0.5 < 4 * fabs(to.x) / (fabs(to.x) + fabs(to.z));
        if (gun_settled(&range->gun, gun_aim_at(&range->gun, to)))
            play_key(&match, K_ACT);
        else if (tilting)
            play_key(&match, across ? (to.x > 0 ? K_RIGHT : K_LEFT) : to.z > 0 ? K_DOWN : K_UP);
        match_run(&match, 18);
    }
    RangeRun run = range->run;
    ck_assert_int_eq(range_best(range, 0), run.on ? 0 : run.ticks);
    match_free(&match);
    return run;
}

TEST(a_run_can_be_finished_only_by_tilting)
{
    ck_assert_int_eq(run_played(false).downed, 1);
    RangeRun run = run_played(true);
    ck_assert(run.downed == range_rounds->count && !run.on);
}

TEST(a_run_earns_stars_by_its_time_and_stops_giving_the_way)
{
    ck_assert(round_stars(range_rounds, 15 * TICK_RATE) == 3 &&
              round_stars(range_rounds, 15 * TICK_RATE + 1) == 2);
    ck_assert_int_eq(round_stars(range_rounds, 31 * TICK_RATE), 1);
    Match match = play_start(&turret_game, "range", 1);
    Range *range = match.state;
    range->target = vec3(60, -30, 0);
    range->run = (RangeRun){.on = true, .downed = 1};
    ck_assert(strstr(play_screen(&match), "Tilt to the east"));
    range->run.downed = 3;
    ck_assert(strstr(play_screen(&match), "7 to go, and 15 s left for 3 stars"));
    range->run = (RangeRun){.downed = range_rounds->count, .ticks = 25 * TICK_RATE};
    ck_assert(strstr(play_screen(&match), "3 stars take 15 s"));
    play_key(&match, K_UP);
    ck_assert(!strstr(play_screen(&match), "All down"));
    match_free(&match);
}

/* Five keys a second, for a minute at most. Returns the stars, or 0 if it was not finished. */
static int led_round_played(int round, bool leading)
{
    Match match = play_start(&turret_game, "range", 1);
    Range *range = match.state;
    Drive drive = range_drive(range);
    range_record(range, round - 1, 1);
    play_key(&match, '1' + round);
    for (int beat = 0; range->run.on && beat < 300; beat++) {
        Vec3 goal = leading ? range_lead(range) : range->target;
        double off = angle_wrap(range_bearing(goal) - range->run.sight * DEGREE) / DEGREE;
        double closing = -off * range_round(range)->targets[range->run.downed].speed;
        Aim wanted = gun_aim_at(&range->gun, range_mark(range));
        if (gun_reach(&drive, wanted))
            play_key(&match, gun_reach(&drive, wanted) == REACH_LOW ? K_DOWN : K_UP);
        else if (fabs(off) < 5.5 && gun_settled(&range->gun, wanted))
            play_key(&match, K_ACT);
        else if (closing < 0) /* it holds the key down to get ahead, and then waits */
            press(&match, off > 0 ? K_RIGHT : K_LEFT, 3);
        match_run(&match, TICK_RATE / 5);
    }
    int stars = range->run.on ? 0 : round_stars(range_round(range), range_best(range, round));
    match_free(&match);
    return stars;
}

TEST_EACH(a_later_round_is_won_only_by_leading_the_target, ROUND_COUNT - 1)
{
    ck_assert_int_eq(led_round_played(_i + 1, false), 0);
    ck_assert_int_eq(led_round_played(_i + 1, true), ROUND_STARS);
}

TEST(a_round_opens_after_the_one_before_and_is_saved_in_play)
{
    Match match = play_start(&turret_game, "range", 1);
    Range *range = match.state;
    play_key(&match, '2');
    ck_assert(!range->run.on && strstr(play_screen(&match), "locked"));
    range_record(range, 0, 25 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "** 25.0 s"));
    play_key(&match, K_ENTER);
    play_key(&match, K_RIGHT);
    char *text = play_save(&match);
    Match loaded = play_load(&match, text);
    ck_assert(range_is_led(loaded.state) && ((Range *)loaded.state)->run.sight == range->run.sight);
    free(text);
    match_free(&loaded);
    match_free(&match);
}

TEST(a_target_just_under_the_barrels_limit_is_called_a_hit_and_is_one)
{
    Match match = play_start(&turret_game, "range", 1);
    Range *range = match.state;
    range->target = vec3(52, -22, -19);
    play_key(&match, K_TAB);
    press(&match, K_RIGHT, 2);
    expect_after_a_while(&match, "raise -10", "ON TARGET");
    ck_assert(!strstr(play_screen(&match), "Too LOW"));
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE);
    ck_assert_int_eq(range->hits, 1);
    match_free(&match);
}

TEST(a_led_round_has_a_crosshair_and_says_fire_when_a_shot_would_hit)
{
    Match match = play_start(&turret_game, "range", 1);
    Range *range = match.state;
    range_record(range, 0, 1);
    play_key(&match, '2');
    match_run(&match, TICK_RATE / 4);
    ck_assert(strstr(play_screen(&match), "--   --") && !strstr(play_screen(&match), "( (+) )"));
    for (int shot = 1; shot <= 3; shot++) {
        for (int i = 0; i < 999 && !strstr(play_screen(&match), "ON TARGET: fire"); i++)
            match_run(&match, 4);
        match_run(&match, 2);
        play_key(&match, K_ACT);
        ck_assert(!strstr(play_screen(&match), "ON TARGET"));
        match_run(&match, TICK_RATE);
        ck_assert_int_eq(range->hits, shot);
    }
    match_free(&match);
}
