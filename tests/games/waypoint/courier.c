/* Playing the tour: flights, stars, score, the picker and saves. */
#include <stdlib.h>
#include <string.h>

#include "games/waypoint/rules/courier.h"
#include "support/play.h"
#include "support/test.h"
#include "support/tmux.h"

extern const Game waypoint_game;
static Match match;
static Courier *courier;

static void begin_with(Setup setup)
{
    Error error = {""};
    match_free(&match);
    ck_assert_msg(match_start(&match, &waypoint_game, &setup, &error), "%s", error.text);
    courier = match.state;
}

static void begin(int level, const char *file)
{
    begin_with((Setup){.level = level, .file = file, .file_size = file ? strlen(file) : 0});
}

static void click(Spot spot)
{
    Input input = input_click(2 * spot.x, spot.y + 1);
    play_input(&match, &input);
    input.kind = INPUT_RELEASE;
    play_input(&match, &input);
}

static void click_depots(void)
{
    for (int i = 0; i < courier->map.depot_count; i++)
        click(courier->map.depots[i]);
}

static void lay_depots_by_key(void)
{
    for (int i = 0; i < courier->map.depot_count; i++) {
        play_key(&match, 'g');
        play_key(&match, K_ACT);
    }
}

static void fly_to_the_end(void)
{
    play_key(&match, K_ENTER);
    play_key(&match, K_ENTER);
}

static void reload(void)
{
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    match_free(&match);
    match = copy;
    courier = match.state;
}

static void let_the_bot_play(void)
{
    match.bot = match.mode->rules->bots;
    match_run(&match, 30 * 60 * TICK_RATE);
}

TEST(the_flight_is_exactly_the_preview)
{
    begin(1, NULL);
    click_depots();
    play_key(&match, 'f');
    ck_assert_int_eq(match.status.wait, 0);
    Trip preview = courier->trip;
    play_key(&match, K_ENTER);
    match_run(&match, preview.ticks - 1);
    ck_assert_int_eq(courier->phase, PHASE_FLYING);
    ck_assert_mem_eq(courier->trip.touched_at, preview.touched_at, sizeof preview.touched_at);
    match_run(&match, 1);
    ck_assert_int_eq(courier->phase, PHASE_RESULT);
    ck_assert_int_eq(courier->progress.marks[0], STARS_MAX);
    ck_assert_int_eq(match.status.score,
                     3000 + courier->map.par_tenths * TICKS_A_TENTH - preview.ticks);
}

TEST(a_first_delivery_is_timed_against_par)
{
    begin(1, NULL);
    lay_depots_by_key();
    play_key(&match, K_ENTER);
    match_run(&match, 4 * TICK_RATE + 16);
    ck_assert(strstr(play_screen(&match), "0.8 s behind par"));
}

TEST(a_result_says_by_how_much_a_star_was_missed_and_what_to_try)
{
    begin(1, NULL);
    lay_depots_by_key();
    fly_to_the_end();
    match_run(&match, TICK_RATE);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "1.50 s too slow") && strstr(screen, "It can go faster: f"));
    ck_assert(strstr(screen, "next: Round the Block"));
    play_key(&match, 'f');
    ck_assert(courier->phase == PHASE_EDITING && trip_in_time(&courier->trip, &courier->map));
}

TEST(a_narrow_miss_is_explained)
{
    begin(1, NULL);
    lay_depots_by_key();
    const int keys[] = {K_ACT, K_UP, K_UP, K_ACT};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "It passes just wide"));
}

TEST(the_top_row_names_a_waypoint_that_can_be_spared)
{
    begin(1, NULL);
    click_depots();
    click((Spot){12, 9});
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "It delivers without waypoint 1"));
}

TEST(the_cursor_goes_to_a_crash_and_tries_a_waypoint_before_it_is_laid)
{
    begin(2, NULL);
    lay_depots_by_key();
    play_key(&match, 'g');
    for (int i = 0; i < 4; i++)
        play_key(&match, i % 2 ? K_RIGHT : K_DOWN);
    ck_assert(strstr(play_screen(&match), "With a waypoint here it delivers"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(tab_passes_the_grip_to_the_next_waypoint_and_never_to_home)
{
    begin(1, NULL);
    lay_depots_by_key();
    Route before = *courier_loop(courier);
    const int keys[] = {K_ACT, K_UP, K_TAB, K_DOWN, K_TAB, K_DOWN, K_ESCAPE};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    before.points[3].spot.y--;
    before.points[1].spot.y++;
    ck_assert(route_equal(courier_loop(courier), &before));
}

TEST(each_thing_on_a_map_is_named_in_the_smallest_window)
{
    static const char *const names[] = {"Home", "depot",     "wall",      "woods", "ice",
                                        "wind", "gate open", "gate shut", "guard"};
    begin(MAP_COUNT, NULL);
    const char *below_the_tip = strchr(play_screen(&match), '\n');
    for (int i = 0; i < COUNT(names); i++)
        ck_assert_msg(strstr(below_the_tip, names[i]), "no %s", names[i]);
}

TEST(a_swing_into_a_wall_is_met_with_a_speed_that_clears_it)
{
    begin(0, "start\n"
             "##################\n"
             "#................#\n"
             "#................#\n"
             "#................#\n"
             "#...H..........D.#\n"
             "#................#\n"
             "#................#\n"
             "#................#\n"
             "##################\n"
             "end\n");
    lay_depots_by_key();
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "swings too wide. On waypoint 1, 2 makes it medium"));
    play_key(&match, '2');
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(the_top_row_names_the_waypoint_that_is_overshot)
{
    begin(20, NULL);
    lay_depots_by_key();
    ck_assert(strstr(play_screen(&match), "overshoots waypoint 2"));
}

TEST(a_crash_shows_in_the_preview_and_a_flight_of_it_returns_to_the_editor)
{
    begin(2, NULL);
    click((Spot){31, 4});
    ck_assert(courier->trip.passed == 0 && strstr(play_screen(&match), "Hits a wall"));
    play_key(&match, K_ENTER);
    match_run(&match, 3 * TICK_RATE);
    ck_assert(courier->phase == PHASE_EDITING && match.status.score == 0);
}

TEST(fast_forward_and_retry)
{
    begin(1, NULL);
    click_depots();
    play_key(&match, K_ENTER);
    play_key(&match, 'f');
    match_run(&match, 10);
    ck_assert_int_eq(courier->trip.ticks, 10 * FAST_FORWARD);
    play_key(&match, 'r');
    ck_assert(courier->phase == PHASE_FLYING && courier->trip.ticks == 0);
}

TEST(the_budget_holds_home_stays_and_a_second_click_changes_speed)
{
    begin(1, NULL);
    const Route *loop = &courier->editor.now.route;
    play_key(&match, 'x');
    ck_assert(strstr(play_screen(&match), "Home stays"));
    for (int x = 10; x < 25; x++)
        click((Spot){x, 7});
    ck_assert_int_eq(loop->count, courier->map.budget + 1);
    ck_assert(strstr(play_screen(&match), "No waypoints left"));
    click((Spot){10, 7});
    ck_assert_int_eq(loop->points[1].gear, GEAR_MEDIUM);
    click((Spot){10, 7});
    ck_assert_int_eq(loop->points[1].gear, GEAR_FAST);
}

TEST(a_worse_flight_loses_neither_stars_nor_points)
{
    begin(1, NULL);
    click_depots();
    play_key(&match, 'f');
    fly_to_the_end();
    int score = match.status.score;
    play_key(&match, K_ACT);
    click((Spot){20, 16});
    fly_to_the_end();
    ck_assert_int_lt(courier_points(courier), score);
    ck_assert(match.status.score == score && courier->progress.marks[0] == STARS_MAX);
}

TEST(a_returning_player_starts_on_the_first_unfinished_map_with_no_score)
{
    Error error;
    ck_assert(match_start_from(&match, &waypoint_game, &(Setup){0},
                               &(Progress){.marks = {3, 1, 0, 2}}, &error));
    courier = match.state;
    ck_assert(match.status.level == 3 && match.status.score == 0);
    ck_assert(strstr(play_screen(&match), "Gates open"));
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "+3 The Gatehouse-") &&
              strstr(play_screen(&match), "6 of 72 stars"));
}

static void click_on(const char *words)
{
    const char *screen = play_screen(&match), *found = strstr(screen, words);
    ck_assert_msg(found, "no %s in\n%s", words, screen);
    Input input = input_click(0, 0);
    for (; screen < found; screen++) {
        input.y += *screen == '\n';
        input.x = *screen == '\n' ? 0 : input.x + 1;
    }
    play_input(&match, &input);
}

TEST(a_click_on_a_button_does_what_it_says)
{
    static const struct {
        const char *words;
        CourierPhase phase;
        int level;
    } clicks[] = {
        {"Fly", PHASE_FLYING, 1},          {"Skip", PHASE_RESULT, 1},
        {"improve", PHASE_EDITING, 1},     {"Fly", PHASE_FLYING, 1},
        {"Skip", PHASE_RESULT, 1},         {"Fly", PHASE_FLYING, 1},
        {"Skip", PHASE_RESULT, 1},         {"next: ", PHASE_EDITING, 2},
        {"Maps", PHASE_EDITING, 2},        {"page 1", PHASE_EDITING, 2},
        {"Trade Winds", PHASE_EDITING, 9},
    };
    begin(1, NULL);
    click_depots();
    for (int i = 0; i < COUNT(clicks); i++) {
        match_run(&match, TICK_RATE / 2);
        click_on(clicks[i].words);
        ck_assert_msg(courier->phase == clicks[i].phase && match.status.level == clicks[i].level,
                      "click %d, on %s", i, clicks[i].words);
    }
}

TEST(the_first_map_is_won_by_doing_as_the_top_row_says)
{
    begin(1, NULL);
    lay_depots_by_key();
    ck_assert(strstr(play_screen(&match), "f makes every waypoint fast"));
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "Three stars!"));
}

TEST(a_click_on_the_curve_adds_a_waypoint_to_that_leg)
{
    begin(1, NULL);
    click_depots();
    Spot on_first_leg = {12, 9};
    click(on_first_leg);
    ck_assert_int_eq(route_find(courier_loop(courier), on_first_leg), 1);
}

TEST(the_depot_key_goes_round_a_block_and_a_click_beside_the_crash_mends_that_leg)
{
    begin(2, NULL);
    lay_depots_by_key();
    ck_assert(courier->trip.passed == 2 && strstr(play_screen(&match), "Hits a wall"));
    ck_assert(strstr(play_screen(&match), "Lay a waypoint in the open"));
    Spot beside = {32, 13};
    click(beside);
    ck_assert_int_eq(route_find(courier_loop(courier), beside), 3);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(the_depot_key_finds_a_way_round_a_wall)
{
    begin(2, NULL);
    lay_depots_by_key();
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_WALL);
    play_key(&match, 'g');
    play_key(&match, K_ACT);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(the_depot_key_leaves_later_walls_to_the_player)
{
    begin(6, NULL);
    lay_depots_by_key();
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_WALL);
    play_key(&match, 'g');
    play_key(&match, K_ACT);
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_WALL);
}

TEST(on_open_ground_a_speed_key_is_for_the_leg_beside_the_cursor)
{
    begin(1, NULL);
    lay_depots_by_key();
    for (int i = 0; i < 5; i++)
        play_key(&match, K_UP);
    play_key(&match, '1');
    const Waypoint *points = courier_loop(courier)->points;
    ck_assert(points[2].gear == GEAR_SLOW && points[3].gear == GEAR_MEDIUM);
}

TEST(a_waypoint_goes_in_after_one_that_was_picked_out)
{
    begin(2, NULL);
    lay_depots_by_key();
    click(courier->map.home);
    Spot far_off = {32, 13};
    click(far_off);
    ck_assert_int_eq(route_find(courier_loop(courier), far_off), 1);
}

TEST(each_gate_is_shown_as_the_drone_will_find_it)
{
    begin(3, NULL);
    lay_depots_by_key();
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_GATE);
    ck_assert(strstr(play_screen(&match), "gate shut") && strstr(play_screen(&match), "gate open"));
}

TEST(a_newcomers_first_space_is_answered)
{
    begin(1, NULL);
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "Move off it"));
}

TEST(the_status_line_counts_the_laps)
{
    begin(6, NULL);
    ck_assert_str_eq(match_chrome(&match).line, "Map 6: The Lighthouse  Lap 1/2");
}

TEST(a_loop_survives_leaving_its_map_and_quitting)
{
    begin(1, NULL);
    click_depots();
    const int keys[] = {'m', K_DOWN, K_ENTER, 'm', K_UP, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        reload();
        ck_assert_int_eq(match.status.level, i >= 2 && i < 5 ? 4 : 1);
    }
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST_EACH(the_bot_wins_the_tour_with_every_star, 2)
{
    int first = _i ? MAP_COUNT - 2 : 0;
    begin(first + 1, NULL);
    click((Spot){2, 2});
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    for (int i = 0; i < MAP_COUNT; i++)
        ck_assert_int_eq(courier->progress.marks[tour_id(i)], i < first ? 0 : STARS_MAX);
}

TEST(a_players_map_is_saved_whole_and_earns_no_kept_stars)
{
    begin(0,
          "guard = 2 9,1 9,2\nstart\n.........\n.........\n.H...D...\n.........\n.........\nend");
    reload();
    ck_assert(courier->map.guards[0].length == 2 && courier->map.depot_count == 1);
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_mem_eq(&courier->progress, &(Progress){0}, sizeof(Progress));
}

TEST(the_bot_gives_up_on_a_map_that_it_cannot_solve)
{
    begin(0, "start\nH#D\nend");
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
}

TEST(the_first_map_is_won_with_the_mouse_in_a_terminal)
{
    begin(1, NULL);
    tmux_start("ttyarcade waypoint");
    tmux_expect("No loop yet");
    for (int i = 0; i < courier->map.depot_count; i++)
        tmux_click(2 * courier->map.depots[i].x, 1 + 1 + courier->map.depots[i].y);
    tmux_expect("[*] Delivers");
    tmux_keys("Enter f");
    tmux_expect("Delivered!");
    tmux_keys("q");
    tmux_expect_gone("Delivered!");
    tmux_keys("'ttyarcade waypoint --new' Enter");
    tmux_expect("Map 2: Round the Block");
}

TEST(a_flag_and_a_roof_are_clicked_where_they_show)
{
    begin(1, NULL);
    click_on("_/\\_ ");
    ck_assert(spot_equal(courier_loop(courier)->points[1].spot, courier->map.depots[0]));
    click((Spot){20, 15});
    click_on("1>");
    play_key(&match, 'x');
    ck_assert(courier_loop(courier)->count == 2 &&
              route_find(courier_loop(courier), (Spot){20, 15}) == 1);
}

TEST(a_crown_takes_more_than_fast_waypoints_on_the_depots)
{
    begin(1, NULL);
    lay_depots_by_key();
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "Save 0.12 s more for the crown"));
    fly_to_the_end();
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "0 of 24 crowns"));
    play_key(&match, K_ESCAPE);
    editor_replace(&courier->editor, &courier->map.solution);
    fly_to_the_end();
    match_run(&match, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "A dead heat with the bot"));
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "1 of 24 crowns"));
}
