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
    Vec3 from = patrol->drone.place;
    ck_assert_int_gt(match.status.wait, 0);
    match_run(&match, TICK_RATE);
    ck_assert_double_eq_tol(vec_distance(from, patrol->drone.place), 4, 1e-9);
    ck_assert(patrol->rate == 10 && patrol->steering == STEERING_SMOOTH);
}

/* Cells on the map in that steering's ink: crosses for snap, and strokes for smooth. */
static int count_trail(Steering steering)
{
    Canvas canvas = play_draw(&match);
    bool snap = steering == STEERING_SNAP;
    int count = 0;
    for (int y = 1; y <= GRID_HEIGHT; y++)
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_at(&canvas, x, y);
            count += style_ink(cell.style) == (snap ? RGB(5, 3, 5) : RGB(1, 5, 5)) &&
                     (cell.glyph == 'x') == snap;
        }
    return count;
}

TEST(the_screen_shows_waypoints_path_heading_and_both_trails)
{
    begin();
    match_run(&match, 5 * TICK_RATE);
    ck_assert_int_eq(count_trail(STEERING_SNAP), 0);
    type("m");
    match_run(&match, 2 * TICK_RATE);
    ck_assert(count_trail(STEERING_SMOOTH) > 10 && count_trail(STEERING_SNAP) > 4);
    const char *shown[] = {"(1)", "(4)", "next", "(5)", ".....", "@", "heading NE"};
    for (int i = 0; i < COUNT(shown); i++)
        ck_assert_msg(strstr(play_screen(&match), shown[i]), "no %s", shown[i]);
}

static void finish_lap(void)
{
    do
        match_run(&match, 1);
    while (patrol->laps.clock != 1);
}

TEST(each_steering_keeps_its_best_lap_until_the_loop_changes)
{
    const Laps *laps = (begin(), &patrol->laps);
    finish_lap();
    int first = laps->last;
    ck_assert(first > 10 * TICK_RATE && strstr(play_screen(&match), "Best lap!"));
    type("-");
    finish_lap();
    ck_assert(laps->last > first && laps->best[STEERING_SMOOTH] == first);
    type("m++++");
    finish_lap();
    ck_assert_int_eq(laps->best[STEERING_SNAP], 0);
    finish_lap();
    ck_assert(laps->best[STEERING_SNAP] == laps->last && laps->last < first);
    mouse(INPUT_CLICK, 3, 3, false);
    finish_lap();
    ck_assert(!laps->last && !laps->best[STEERING_SMOOTH] && !laps->best[STEERING_SNAP]);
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
    ck_assert_int_eq(route_find(route, (Spot){GRID_WIDTH - 1, 3}), 6);
    mouse(INPUT_CLICK, 12, 4, true);
    ck_assert_int_eq(route_find(route, (Spot){12, 4}), -1);
    type("uu");
    ck_assert_mem_eq(route->points, before.points, 6 * sizeof(Waypoint));
    ck_assert_int_eq(route->count, 6);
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
    ck_assert_int_eq(route_find(route, (Spot){9 - CURSOR_LEAP, 13}), 0);
    play_key(&match, K_ESCAPE);
    ck_assert_int_eq(route_find(route, (Spot){9, 14}), 0);
}

TEST(the_drone_keeps_its_target_when_the_numbers_change)
{
    begin();
    play_key(&match, K_TAB);
    play_key(&match, K_DOWN);
    play_key(&match, K_ACT);
    ck_assert_int_eq(route_find(route, (Spot){9, 15}), 1);
    ck_assert_int_eq(patrol->drone.target, 2);
    type("xxxxxxxxx");
    ck_assert(route->count == 1 && patrol->drone.target == 0);
}

TEST(undo_forgets_the_oldest_edits_first)
{
    begin();
    for (int i = 0; i < UNDO_MAX; i++) {
        mouse(INPUT_CLICK, i, 1, false);
        mouse(INPUT_CLICK, i, 1, true);
    }
    type("u");
    ck_assert_int_ge(route_find(route, (Spot){UNDO_MAX - 1, 1}), 0);
    ck_assert_int_eq(patrol->editor.undo_count, UNDO_MAX - 1);
}
