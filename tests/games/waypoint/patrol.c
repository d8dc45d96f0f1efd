/* The patrol's figures, and how they are painted. */
#include <stdio.h>
#include <string.h>

#include "studio.h"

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

static void take_brush(int brush)
{
    match_move(&match, &(Move){.kind = PATROL_BRUSH, .args = {brush}});
}

/* Cells of the sky with one of those glyphs, and that ink unless it is 0. */
static int count_cells(const char *glyphs, Colour ink)
{
    Canvas canvas = play_draw(&match);
    int count = 0;
    for (int y = 1; y <= GRID_HEIGHT; y++)
        for (int x = 0; x < canvas.width; x++) {
            Cell cell = canvas_at(&canvas, x, y);
            count += strchr(glyphs, cell.glyph) && (!ink || style_ink(cell.style) == ink);
        }
    return count;
}

TEST(the_screen_shows_waypoints_path_and_heading)
{
    begin();
    match_run(&match, TICK_RATE);
    const char *shown[] = {"(1)", "(2)", "(3)", "(@)", "speed 4   rate 10"};
    for (int i = 0; i < COUNT(shown); i++)
        ck_assert_msg(strstr(play_screen(&match), shown[i]), "no %s", shown[i]);
    Spot cell = sheet_cell(&(Sheet){.across = 2, .down = 1}, patrol->drone.place);
    Canvas canvas = play_draw(&match);
    ck_assert_int_eq(canvas_at(&canvas, cell.x + 2, cell.y).glyph, '/'); /* its nose, to the NE */
    ck_assert_int_eq(count_cells("O", 0), patrol->lamps.count - patrol->lit_count);
    dial(8, 2);
    ck_assert_int_gt(count_cells(".", 0), 10);
}

TEST(the_trail_is_plain_when_smooth_and_beaded_with_snap)
{
    begin();
    match_run(&match, 7 * TICK_RATE);
    ck_assert(count_cells("_/\\|", RGB(0, 5, 5)) + count_cells("_/\\|", RGB(3, 5, 5)) > 3 &&
              !count_cells("+", 0));
    type("m");
    match_run(&match, 7 * TICK_RATE);
    ck_assert(count_cells("+", 0) > 2 && !count_cells("_/\\|", RGB(0, 5, 5)));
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
    ck_assert(patrol->figure == BALLOON && strstr(play_screen(&match), "wider brush"));
}

TEST_EACH(each_figure_has_a_loop_in_par_and_the_drone_flies_the_line_shown, PATTERN_COUNT)
{
    open_figure(_i);
    ck_assert_int_lt(patrol->lamps.count, LAMP_MAX);
    ck_assert_int_eq(patrol_stars(patrol), 0);
    take_brush(patterns[_i].brush);
    lay_hidden_loop();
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
    static const int dials[][2] = {{PATROL_SPEED, PATROL_RATE},
                                   {PATROL_SPEED_MAX, PATROL_RATE},
                                   {PATROL_SPEED_MAX, PATROL_RATE_MAX},
                                   {PATROL_SPEED_MAX, RATE_SNAP}};
    int solved = 0;
    for (int figure = 0; figure < PATTERN_COUNT; figure++) {
        open_figure(figure);
        dial(dials[_i][0], dials[_i][1]);
        lay_hidden_loop();
        for (int i = 0; i < route->count; i++)
            patrol->editor.now.route.points[i].spot =
                spot_under(patrol->lamps.places[i * patrol->lamps.count / route->count]);
        dial(dials[_i][0], patrol->rate);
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

/* One of so many squares, spread evenly over the outline that the given waypoints leave. */
static Spot along_outline(int nth, int count)
{
    const Lap *outline = &patrol->lamps.outline;
    int first = 0;
    for (int turns = 1; turns < patterns[patrol->figure].given;
         turns += outline->points[first].turns)
        first++;
    return spot_under(
        lap_place(outline, first + (outline->count - first) * (nth + 1) / (count + 1)));
}

TEST_EACH(an_outline_traced_with_many_waypoints_keeps_its_order, PATTERN_COUNT)
{
    open_figure(_i);
    int given = route->count, spare = min_int(3 * patterns[_i].par - 2, ROUTE_MAX) - given;
    for (int i = 0; i < spare; i++)
        click(along_outline(i, spare));
    for (int i = 0; i < spare; i++)
        ck_assert_int_eq(route_find(route, along_outline(i, spare)), given + i);
}

static void carry(int index, Spot to)
{
    Move move = edit_at(EDIT_CARRY, index, to);
    match_move(&match, &move);
}

/* To whichever square within two lights most lamps. Returns whether that is another. */
static bool nudge(int index)
{
    Spot from = route->points[index].spot, best = from;
    int most = patrol->lit_count;
    for (int i = 0; i < 25; i++) {
        carry(index, (Spot){from.x + i % 5 - 2, from.y + i / 5 - 2});
        if (patrol->lit_count > most) {
            most = patrol->lit_count;
            best = route->points[index].spot;
        }
    }
    carry(index, best);
    return !spot_equal(best, from);
}

static void take_brightest_brush(void)
{
    int best = 0, most = 0;
    for (int brush = 0; brush < BRUSH_COUNT; brush++) {
        take_brush(brush);
        if (patrol->lit_count > most) {
            most = patrol->lit_count;
            best = brush;
        }
    }
    take_brush(best);
}

/* It goes by what the screen shows: one piece of the outline, and the count of lamps. */
TEST_EACH(evenly_laid_waypoints_climb_to_three_stars_in_a_few_nudges, PATTERN_COUNT)
{
    open_figure(_i);
    int given = route->count, par = patterns[_i].par, nudges = 0;
    for (int i = given; i < par; i++)
        click(along_outline(i - given, par - given));
    for (int i = 0; i < 4 * par && !patrol_stars(patrol); i++) {
        take_brightest_brush();
        nudges += nudge((given + i) % par);
    }
    ck_assert_int_eq(patrol_stars(patrol), PATROL_STARS);
    ck_assert_int_le(nudges, 8);
}

TEST(a_formation_is_shown_and_any_of_its_pieces_paints_the_whole)
{
    open_figure(CROWN);
    ck_assert(strstr(play_screen(&match), "mirrors yours"));
    match_run(&match, 2 * TICK_RATE);
    ck_assert_int_eq(count_cells("@", 0), 2);
    type("ffff");
    const Pattern *pattern = &patterns[PINWHEEL];
    for (int i = 0; i < pattern->par; i++) {
        Spot turned = spot_under(pattern_echo(pattern, 1, spot_middle(pattern->spots[i])));
        Move move =
            i < pattern->given ? edit_at(EDIT_CARRY, i, turned) : edit_at(EDIT_LAY, i - 1, turned);
        match_move(&match, &move);
        ck_assert_int_eq(patrol->lit_count % pattern->drones, 0);
    }
    take_brush(pattern->brush);
    ck_assert_int_eq(patrol->lit_count, patrol->lamps.count);
}

TEST_EACH(scribbles_seldom_paint_a_formation, PATTERN_COUNT)
{
    open_figure(_i);
    Rng rng = rng_seeded(1);
    int painted = 0;
    lay_hidden_loop();
    for (int scribble = 0; scribble < 40 && patterns[_i].drones > 1; scribble++) {
        take_brush(scribble % BRUSH_COUNT);
        for (int i = patterns[_i].given; i < route->count; i++) {
            int x = rng_int(&rng, 10, 30);
            carry(i, (Spot){x, rng_int(&rng, 0, 18)});
        }
        painted += patrol_stars(patrol) > 0;
    }
    ck_assert_int_le(painted, 2);
}

TEST(a_last_dark_lamp_is_forgiven)
{
    open_figure(WHALE);
    take_brush(patterns[WHALE].brush);
    lay_hidden_loop();
    int forgiven = 0;
    for (int i = 0; i < 25; i++) {
        Spot spot = patterns[WHALE].spots[2];
        carry(2, (Spot){spot.x + i % 5 - 2, spot.y + i / 5 - 2});
        int dark = patrol->lamps.count - patrol->lit_count;
        ck_assert_int_eq(patrol_stars(patrol), dark <= 1 ? PATROL_STARS : 0);
        forgiven += dark == 1;
    }
    ck_assert_int_gt(forgiven, 0);
}

TEST(past_the_second_figure_only_a_hint_tells_the_brush)
{
    open_figure(FISH);
    ck_assert_ptr_null(strstr(play_screen(&match), "wider"));
    type("i");
    click(patterns[FISH].spots[2]);
    ck_assert(strstr(play_screen(&match), "wider brush"));
}

TEST(each_brush_reshapes_the_line_and_a_new_figure_starts_with_the_first)
{
    begin();
    type("<<");
    ck_assert_int_eq(patrol->steering, STEERING_SNAP);
    for (int brush = BRUSH_TIGHT; brush < BRUSH_COUNT; brush++) {
        int before = patrol->lap.count;
        type(">");
        ck_assert(patrol_brush(patrol) == brush && patrol->lap.count != before);
    }
    type(">f");
    ck_assert(patrol->speed == PATROL_SPEED && patrol->rate == PATROL_RATE);
    play_input(&match, &(Input){.kind = INPUT_CLICK, .x = 28, .y = GRID_HEIGHT + 1});
    ck_assert(strstr(play_screen(&match), "[wide ]") && route->count == patterns[BALLOON].given);
}

TEST(the_cursor_shows_the_lap_and_the_count_that_a_waypoint_there_would_give)
{
    begin();
    int dots = count_cells(":", 0);
    for (int i = 0; i < 6; i++)
        play_key(&match, K_DOWN);
    ck_assert_int_gt(count_cells(":", 0), dots + 5);
    char promised[FIELD_HEIGHT * (FIELD_WIDTH + 1) + 1], count[16];
    text_copy(promised, sizeof promised, play_screen(&match));
    play_key(&match, K_ACT);
    snprintf(count, sizeof count, " %d/%d ", patrol->lit_count, patrol->lamps.count);
    ck_assert(strstr(promised, count) && !strstr(play_screen(&match), count));
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), count));
}

TEST_EACH(labels_and_dark_lamps_do_not_hide_each_other, PATTERN_COUNT)
{
    open_figure(_i);
    patrol->drone.place = vec3(0, 0, 0);
    ck_assert(strstr(play_screen(&match), "(1)") && strstr(play_screen(&match), "(2)"));
    for (int i = 0; i < 4; i++) {
        click(along_outline(3 - i, 4));
        match_run(&match, TICK_RATE);
        Canvas canvas = play_draw(&match);
        Sheet sheet = sheet_for(&match.view);
        for (int lamp = 0; lamp < patrol->lamps.count && !patrol_stars(patrol); lamp++) {
            Spot cell = sheet_cell(&sheet, patrol->lamps.places[lamp]);
            ck_assert(patrol->lit[lamp] || canvas_at(&canvas, cell.x, cell.y + 1).glyph == 'O');
        }
    }
}

TEST(the_picture_takes_colour_where_its_lamps_are_lit)
{
    begin();
    Canvas canvas = play_draw(&match);
    ck_assert_int_lt(style_paper(canvas_at(&canvas, 38, 4).style), GREY(0));
    ck_assert_int_ge(style_paper(canvas_at(&canvas, 40, 14).style), GREY(0));
}

TEST(one_hint_shows_one_hidden_waypoint)
{
    open_figure(FISH);
    type("i");
    ck_assert(strstr(play_screen(&match), "wide brush, a waypoint belongs on (?)"));
    ck_assert_int_eq(count_cells("?", 0), 1);
    click(patterns[FISH].spots[2]);
    type("i");
    ck_assert_int_eq(count_cells("?", 0), 0);
    ck_assert(strstr(play_screen(&match), "One hint to a figure"));
    type("b");
    click(patterns[CROWN].spots[2]);
    click((Spot){10, 10});
    type("i");
    ck_assert_int_eq(patrol->hint, 5);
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
