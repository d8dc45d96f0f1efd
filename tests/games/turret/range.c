/* The sandbox, and the picture of the gun. */
#include "games/turret/range.h"

#include <string.h>

#include "games/turret/portrait.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

static void press(Match *match, int key, int times)
{
    while (times--)
        play_key(match, key);
}

static void expect_after_a_while(Match *match, const char *text)
{
    match_run(match, 3 * TICK_RATE);
    ck_assert_msg(strstr(play_screen(match), text), "no '%s' in\n%s", text, play_screen(match));
}

TEST(the_target_moves_in_three_dimensions_and_the_limits_show)
{
    Match match = play_start(&turret_game, "range", 1);
    press(&match, K_DOWN, 2);
    press(&match, '+', 3);
    expect_after_a_while(&match, "yaw 090   pitch +45");
    press(&match, K_LEFT, 6);
    expect_after_a_while(&match, "yaw 090   pitch +89");
    press(&match, K_LEFT, 3);
    press(&match, '-', 9);
    expect_after_a_while(&match, "yaw 270   pitch -10");
    ck_assert(strstr(play_screen(&match), "Too LOW") && strstr(play_screen(&match), " 89+"));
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
    expect_after_a_while(&match, "yaw 090   pitch +20   tilt E20");
    ck_assert_double_lt(vec_distance(gun_direction(&range->gun), vec3(1, 0, 0)), 1e-2);
    play_key(&match, '0');
    expect_after_a_while(&match, "pitch +00   tilt level");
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
    ck_assert_str_eq(match.status.line, "Hits 10 of 11");
    ck_assert_double_gt(vec_distance(before, range->target), RANGE_STEP);
    match_free(&match);
}

typedef struct {
    int cells;
    double x, y; /* their centre */
} Ink;

static Ink ink_of(Gun gun, Style style)
{
    Cell cells[PORTRAIT_WIDTH * PORTRAIT_HEIGHT];
    Canvas view = canvas_over(cells, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
    portrait_draw(&view, &gun, false, &(Scenery){GREEN, "", false}, 0);
    Ink ink = {0};
    for (int y = 0; y < view.height; y++)
        for (int x = 0; x < view.width; x++) {
            Cell cell = canvas_at(&view, x, y);
            if (cell.style == style && cell.glyph != ' ')
                ink = (Ink){ink.cells + 1, ink.x + x, ink.y + y};
        }
    EXPECT(ink.cells);
    return (Ink){ink.cells, ink.x / ink.cells, ink.y / ink.cells};
}

TEST(the_picture_moves_with_yaw_pitch_and_tilt)
{
    Ink east = ink_of((Gun){QUAT_IDENTITY, {PI / 2, 0}}, RED);
    ck_assert_double_lt(ink_of((Gun){QUAT_IDENTITY, {-PI / 2, 0}}, RED).x, east.x - 10);
    ck_assert_double_lt(ink_of((Gun){QUAT_IDENTITY, {PI / 2, PI / 3}}, RED).y, east.y - 2);
    Gun dipped = {lean_rotation((Lean){20 * DEGREE, 0}), {PI / 2, 0}};
    ck_assert_double_gt(ink_of(dipped, RED).y, east.y + 1);
}

TEST(every_part_shows_at_every_angle)
{
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 2000; i++) {
        Lean lean = {.east = rng_real(&rng, -RANGE_TILT_MAX, RANGE_TILT_MAX)};
        lean.north = rng_real(&rng, -RANGE_TILT_MAX, RANGE_TILT_MAX);
        Gun gun = {.base = lean_rotation(lean), .aim.yaw = rng_real(&rng, -PI, PI)};
        gun.aim.pitch = rng_real(&rng, -10 * DEGREE, 89 * DEGREE);
        EXPECT(ink_of(gun, RED).cells >= 2);
        EXPECT(ink_of(gun, CYAN).cells >= 10);
        EXPECT(ink_of(gun, PLAIN).cells >= 40);
    }
}
