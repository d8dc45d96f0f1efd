/* The sandbox, and through it the editor that both modes share. */
#include <string.h>

#include "games/waypoint/rules/patrol.h"
#include "games/waypoint/view/grip.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;
static Match match;
static Patrol *patrol;
static const Route *route;

static void begin(void)
{
    match = play_start(&waypoint_game, "patrol", 1);
    patrol = match.state;
    route = &patrol->editor.now.route;
}

static void mouse(InputKind kind, int x, int y, bool right)
{
    play_input(&match, &(Input){.kind = kind, .x = 2 * x, .y = y + 1, .shift = right});
}

static void type(const char *keys)
{
    while (*keys)
        play_key(&match, *keys++);
}

TEST(it_runs_from_the_start_at_speed_4_and_rate_10)
{
    begin();
    Vec3 from = patrol->own.drone.place;
    ck_assert_int_gt(match.status.wait, 0);
    match_run(&match, TICK_RATE);
    ck_assert_double_eq_tol(vec_distance(from, patrol->own.drone.place), 4, 1e-9);
    ck_assert(patrol->rate == 10 && patrol->steering == STEERING_SMOOTH);
}

/* Cells on the map in that ink, with one of those glyphs. */
static int count_ink(Colour ink, const char *glyphs)
{
    Canvas canvas = play_draw(&match);
    int count = 0;
    for (int y = 1; y <= GRID_HEIGHT; y++)
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_at(&canvas, x, y);
            count += style_ink(cell.style) == ink && strchr(glyphs, cell.glyph);
        }
    return count;
}

static int count_trail(Steering steering, const char *glyphs)
{
    return count_ink(steering == STEERING_SNAP ? RGB(5, 3, 5) : RGB(1, 5, 5), glyphs);
}

TEST(the_screen_shows_waypoints_path_heading_and_both_trails)
{
    begin();
    match_run(&match, 7 * TICK_RATE);
    ck_assert(count_trail(STEERING_SMOOTH, "_/\\|") > 10 && count_ink(GREY(13), "o") > 0);
    ck_assert_int_eq(count_trail(STEERING_SNAP, "o"), 0);
    ck_assert_int_eq(count_trail(STEERING_SMOOTH, "o"), 0);
    const char *shown[] = {"(1)", "(3)", "next", "(4)", "....", "@", "heading E"};
    for (int i = 0; i < COUNT(shown); i++)
        ck_assert_msg(strstr(play_screen(&match), shown[i]), "no %s", shown[i]);
}

TEST_EACH(the_ghost_flies_the_other_steering_and_swaps_with_the_drone, 2)
{
    begin();
    type(_i ? "m" : "");
    match_run(&match, 10 * TICK_RATE);
    const Trail *own = &patrol->own.trail, *ghost = &patrol->ghost.trail;
    ck_assert(own->snapped[own->count - 1] == _i && ghost->snapped[ghost->count - 1] == !_i);
}

TEST_EACH(each_figure_is_flown_within_the_picture_and_is_one_undo, PATTERN_COUNT)
{
    begin();
    for (int i = 0; i < _i; i++)
        type("f");
    Route before = *route;
    const Pattern *next = &patterns[(_i + 1) % PATTERN_COUNT];
    type("f");
    ck_assert(patrol->speed == next->speed && patrol->rate == next->rate);
    ck_assert(route_equal(route, &next->route));
    for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
        match_run(&match, 1);
        ck_assert(spot_on_grid(spot_under(patrol->own.drone.place)));
    }
    type("u");
    ck_assert(patrol->editor.undo_count == _i && route_equal(route, &before));
}

static void finish_lap(void)
{
    do
        match_run(&match, 1);
    while (patrol->laps.clock != 1);
}

TEST(only_a_whole_smooth_painting_is_a_best_and_the_figure_keeps_it)
{
    begin();
    finish_lap();
    ck_assert(patrol->laps.last > 10 * TICK_RATE && !patrol->bests[0]);
    mouse(INPUT_CLICK, 20, 5, false);
    type("m");
    finish_lap();
    finish_lap();
    ck_assert(patrol->laps.best[STEERING_SNAP] && !patrol->bests[0]);
    type("m++++++++++++]]]]]]]]]]");
    finish_lap();
    ck_assert_int_eq(patrol->bests[0], 0);
    finish_lap();
    int best = patrol->bests[0];
    ck_assert(best == patrol->laps.last && !patrol_has_par(patrol, 0));
    type("u");
    finish_lap();
    finish_lap();
    ck_assert(patrol->laps.last < best && patrol->bests[0] == best);
    ck_assert(strstr(match_chrome(&match).line, "Heart 100%") &&
              strstr(play_screen(&match), "Missed"));
}

TEST(a_click_by_a_dark_lamp_joins_the_nearest_leg_and_finishes_the_heart)
{
    begin();
    finish_lap();
    ck_assert(strstr(play_screen(&match), "Lay waypoints by the *") && !patrol->painted);
    mouse(INPUT_CLICK, 20, 5, false);
    ck_assert_int_eq(route_find(route, (Spot){20, 5}), 3);
    finish_lap();
    ck_assert_int_eq(patrol->painted, 1);
}

TEST(the_rule_for_par_comes_first_then_speed_then_rate)
{
    begin();
    ck_assert(strstr(play_screen(&match), "Par is for smooth"));
    mouse(INPUT_CLICK, 20, 5, false);
    finish_lap();
    finish_lap();
    ck_assert(strstr(play_screen(&match), "+ is faster"));
    type("++++++++++++[[[[[");
    finish_lap();
    finish_lap();
    ck_assert(strstr(play_screen(&match), "] turns tighter"));
}

static const struct {
    int rate;
    Spot spots[ROUTE_MAX]; /* to the first that is 0, 0 */
} answers[] = {
    {17,
     {{26, 10},
      {20, 16},
      {12, 8},
      {13, 5},
      {15, 3},
      {18, 4},
      {20, 4},
      {21, 4},
      {21, 3},
      {26, 3},
      {28, 8}}},
    {19,
     {{20, 14},
      {14, 16},
      {15, 11},
      {11, 8},
      {16, 6},
      {20, 2},
      {25, 7},
      {29, 8},
      {25, 11},
      {26, 16}}},
    {17,
     {{8, 6}, {8, 4}, {13, 7}, {22, 4}, {28, 5}, {31, 8}, {32, 10}, {24, 14}, {12, 11}, {8, 14}}},
    {18,
     {{26, 15},
      {25, 16},
      {20, 16},
      {16, 15},
      {15, 14},
      {12, 10},
      {13, 4},
      {23, 1},
      {19, 6},
      {20, 12}}},
    {8,
     {{23, 13},
      {14, 16},
      {13, 12},
      {9, 4},
      {12, 2},
      {19, 6},
      {25, 3},
      {30, 2},
      {28, 9},
      {28, 14},
      {28, 15}}},
};

TEST_EACH(each_figure_can_be_painted_in_par_but_not_by_its_rough_loop, PATTERN_COUNT)
{
    begin();
    for (int i = 0; i < _i; i++)
        type("f");
    finish_lap();
    finish_lap();
    ck_assert_int_eq(patrol->painted, 0);
    patrol->speed = PATROL_SPEED_MAX;
    patrol->rate = answers[_i].rate;
    patrol->editor.now.route.count = ROUTE_MAX - !answers[_i].spots[ROUTE_MAX - 1].x;
    for (int i = 0; i < route->count; i++)
        patrol->editor.now.route.points[i].spot = answers[_i].spots[i];
    finish_lap();
    finish_lap();
    finish_lap();
    ck_assert(patrol->painted == 1 << _i && strstr(play_screen(&match), "Par beaten!"));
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
    ck_assert_int_eq(route_find(route, (Spot){GRID_WIDTH - 1, 3}), 5);
    mouse(INPUT_CLICK, 11, 9, true);
    ck_assert_int_eq(route_find(route, (Spot){11, 9}), -1);
    type("uu");
    ck_assert_mem_eq(route->points, before.points, 5 * sizeof(Waypoint));
    ck_assert_int_eq(route->count, 5);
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
    ck_assert_int_eq(route_find(route, (Spot){20 - CURSOR_LEAP, 16}), 0);
    play_key(&match, K_ESCAPE);
    ck_assert_int_eq(route_find(route, (Spot){20, 17}), 0);
}

TEST(the_drone_keeps_its_target_when_the_numbers_change)
{
    begin();
    play_key(&match, K_TAB);
    play_key(&match, K_DOWN);
    play_key(&match, K_DOWN);
    play_key(&match, K_LEFT);
    play_key(&match, K_ACT);
    ck_assert_int_eq(route_find(route, (Spot){19, 19}), 1);
    ck_assert_int_eq(patrol->own.drone.target, 2);
    type("xxxxxxxxx");
    ck_assert(route->count == 1 && patrol->own.drone.target == 0);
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
