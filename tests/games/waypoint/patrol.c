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

static void open_figure(int figure)
{
    begin();
    for (int i = 0; i < figure; i++)
        type("f");
}

static void click(Spot spot)
{
    mouse(INPUT_CLICK, spot.x, spot.y, false);
    mouse(INPUT_RELEASE, spot.x, spot.y, false);
}

static void dial(int speed, int rate)
{
    match_move(&match, &(Move){.kind = PATROL_DIAL_SPEED, .args = {speed}});
    match_move(&match, &(Move){.kind = PATROL_DIAL_RATE, .args = {rate}});
    if (rate == RATE_SNAP)
        type("m");
}

static void lay_hidden_loop(void)
{
    const Pattern *pattern = &patterns[patrol->figure];
    for (int i = pattern->given; i < pattern->par; i++)
        click(pattern->spots[i]);
}

/* Cells of the sky with one of those glyphs, and that paper unless it is 0. */
static int count_cells(const char *glyphs, Colour paper)
{
    Canvas canvas = play_draw(&match);
    int count = 0;
    for (int y = 1; y <= GRID_HEIGHT; y++)
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_at(&canvas, x, y);
            count += strchr(glyphs, cell.glyph) && (!paper || style_paper(cell.style) == paper);
        }
    return count;
}

TEST(the_screen_shows_waypoints_path_and_heading)
{
    begin();
    match_run(&match, TICK_RATE);
    const char *shown[] = {"(1)", "(2)", "(3)", "(@)", "heading NE"};
    for (int i = 0; i < COUNT(shown); i++)
        ck_assert_msg(strstr(play_screen(&match), shown[i]), "no %s", shown[i]);
    ck_assert_int_eq(count_cells("o", 0), patrol->lamps.count - patrol->lit_count);
    dial(8, 2);
    ck_assert_int_gt(count_cells(".", 0), 10);
}

TEST(the_trail_is_plain_when_smooth_and_beaded_with_snap)
{
    begin();
    match_run(&match, 7 * TICK_RATE);
    ck_assert(count_cells("_/\\|", RGB(0, 2, 3)) > 5 && !count_cells("+", 0));
    type("m");
    match_run(&match, 7 * TICK_RATE);
    ck_assert(count_cells("+", 0) > 2 && !count_cells("_/\\|", RGB(0, 2, 3)));
}

TEST(one_click_paints_the_first_figure_at_once_and_enter_goes_on)
{
    begin();
    play_key(&match, K_ENTER);
    ck_assert(patrol->figure == KITE && 5 * patrol->lit_count < 3 * patrol->lamps.count);
    click((Spot){20, 15});
    ck_assert_int_eq(patrol->progress.marks[KITE], PATROL_STARS);
    ck_assert_ptr_null(strstr(play_screen(&match), "|><|"));
    match_run(&match, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "|><|") && strstr(play_screen(&match), "next figure"));
    play_key(&match, K_ENTER);
    ck_assert(patrol->figure == BALLOON && strstr(play_screen(&match), "Swing wider"));
}

TEST_EACH(each_figure_has_a_loop_in_par_and_the_drone_flies_the_line_shown, PATTERN_COUNT)
{
    open_figure(_i);
    ck_assert_int_lt(patrol->lamps.count, LAMP_MAX);
    ck_assert_int_eq(patrol_stars(patrol), 0);
    lay_hidden_loop();
    dial(patterns[_i].speed, patterns[_i].rate);
    ck_assert_int_eq(patrol_stars(patrol), PATROL_STARS);
    match_run(&match, 30 * TICK_RATE);
    for (int tick = 0; tick < 15 * TICK_RATE; tick += 10) {
        match_run(&match, 10);
        ck_assert_int_ge(lap_nearest(&patrol->lap, patrol->drone.place, 0.5), 0);
    }
}

/* On the corners of the hidden loop, or else spread evenly round the outline. */
TEST_EACH(lazy_loops_at_the_first_or_the_top_speed_miss_three_stars_on_most, 4)
{
    static const int brushes[][2] = {{PATROL_SPEED, PATROL_RATE},
                                     {PATROL_SPEED_MAX, PATROL_RATE},
                                     {PATROL_SPEED_MAX, PATROL_RATE_MAX},
                                     {PATROL_SPEED_MAX, RATE_SNAP}};
    int solved = 0;
    for (int figure = 0; figure < PATTERN_COUNT; figure++) {
        open_figure(figure);
        dial(brushes[_i][0], brushes[_i][1]);
        lay_hidden_loop();
        for (int i = 0; i < route->count; i++)
            patrol->editor.now.route.points[i].spot =
                spot_under(patrol->lamps.places[i * patrol->lamps.count / route->count]);
        dial(brushes[_i][0], patrol->rate);
        solved += patrol->progress.marks[figure] == PATROL_STARS;
        match_free(&match);
    }
    ck_assert_int_le(solved, 3);
}

TEST(spare_waypoints_join_the_leg_that_they_lie_on_and_cost_stars)
{
    static const Spot spares[] = {{17, 3}, {24, 11}, {24, 3}};
    static const int places[] = {1, 4, 3}, stars[] = {2, 2, 1};
    begin();
    lay_hidden_loop();
    for (int i = 0; i < COUNT(spares); i++) {
        click(spares[i]);
        ck_assert_int_eq(route_find(route, spares[i]), places[i]);
        ck_assert_int_eq(patrol_stars(patrol), stars[i]);
    }
    ck_assert_int_eq(patrol->progress.marks[KITE], PATROL_STARS);
}

TEST_EACH(an_outline_traced_with_many_waypoints_keeps_its_order, PATTERN_COUNT)
{
    open_figure(_i);
    const Lamps *lamps = &patrol->lamps;
    int first = 0, given = route->count,
        spare = min_int(3 * patterns[_i].par - 2, ROUTE_MAX) - given;
    const Lap *outline = &lamps->outline;
    for (int turns = 1; turns < given; turns += outline->points[first].turns)
        first++;
    Spot spots[ROUTE_MAX];
    for (int i = 0; i < spare; i++) {
        int at = first + (outline->count - first) * (i + 1) / (spare + 1);
        spots[i] = spot_under(lap_place(outline, at));
        click(spots[i]);
    }
    for (int i = 0; i < spare; i++)
        ck_assert_int_eq(route_find(route, spots[i]), given + i);
}

TEST(a_figure_keeps_its_best_loop_and_brush_and_a_new_game_opens_on_the_next)
{
    begin();
    lay_hidden_loop();
    Route best = *route;
    type("cf++[[b");
    ck_assert(route_equal(route, &best) && patrol_stars(patrol) == PATROL_STARS);
    ck_assert(patrol->speed == PATROL_SPEED && patrol->rate == PATROL_RATE);
    Match next = {0};
    Setup setup = setup_usual(&waypoint_game, game_mode(&waypoint_game, "patrol"), 1);
    ck_assert(match_start_from(&next, &waypoint_game, &setup, &patrol->progress, NULL));
    ck_assert_int_eq(((Patrol *)next.state)->figure, BALLOON);
    match_free(&next);
}

TEST(a_damaged_best_loop_is_made_safe)
{
    begin();
    Feat *best = &patrol->progress.feats[BALLOON];
    *best = (Feat){.score = 1, .size = FEAT_NOTES};
    memset(best->notes, UINT8_MAX, FEAT_NOTES);
    type("f");
    ck_assert(route->count == 1 && spot_on_grid(route->points[0].spot));
    ck_assert(patrol->speed == PATROL_SPEED_MAX && patrol->rate == PATROL_RATE_MAX);
}

TEST(the_guide_earns_every_star)
{
    begin();
    type("c");
    match.bot = match.mode->rules->bots;
    match_run(&match, 150 * TICK_RATE);
    ck_assert_int_eq(patrol_total_stars(&patrol->progress), PATTERN_COUNT * PATROL_STARS);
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
