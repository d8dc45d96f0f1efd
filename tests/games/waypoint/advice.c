/* What the rows above and below the map say of a loop. */
#include "games/waypoint/view/dispatch.h"
#include "kit.h"

/* Edits that leave the loop as it was. */
static void get_stuck(void)
{
    int gear = (int)courier_loop(courier)->points[0].gear;
    for (int i = 1; i <= 12; i++)
        match_move(&match, &(Move){.kind = EDIT_GEAR, .args = {0, (gear + i) % GEAR_COUNT}});
}

TEST(a_result_says_by_how_much_a_star_was_missed_and_what_to_try)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    kit_fly_to_the_end();
    match_run(&match, TICK_RATE);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "1.90 s too slow") && strstr(screen, "It can go faster: f"));
    ck_assert(strstr(screen, "next: Round the Block"));
    play_key(&match, 'f');
    ck_assert(courier->phase == PHASE_EDITING &&
              courier_loop(courier)->points[1].gear == GEAR_FAST);
}

TEST(a_narrow_miss_is_explained)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    const int keys[] = {K_ACT, K_UP, K_UP, K_UP, K_ACT};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "It passes just wide"));
}

TEST(a_maps_tip_gives_way_to_a_wide_miss)
{
    kit_begin(2, NULL);
    Route loop = {.count = courier->map.depot_count + 1};
    for (int i = 0; i < loop.count; i++)
        loop.points[i] = (Waypoint){{courier->map.home.x + i, courier->map.home.y}, GEAR_SLOW};
    kit_lay(loop);
    ck_assert_int_eq(courier->trip.ending, TRIP_MISSED);
    ck_assert(strstr(play_screen(&match), "It misses a depot."));
}

TEST(the_top_row_names_a_waypoint_that_can_be_spared)
{
    kit_begin(1, NULL);
    Route loop = courier->map.solution;
    route_insert(&loop, 4, (Waypoint){{16, 14}, GEAR_FAST});
    kit_lay(loop);
    ck_assert(strstr(play_screen(&match), "It delivers without waypoint 4"));
}

TEST(a_swing_into_a_wall_is_met_with_a_speed_that_clears_it)
{
    kit_begin(0, "start\n"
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
    kit_lay_depots_by_key();
    play_key(&match, 'f');
    ck_assert(!strstr(play_screen(&match), "Another speed"));
    get_stuck();
    ck_assert(strstr(play_screen(&match), "It hits a wall. Another speed from waypoint 1"));
    play_key(&match, '2');
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(a_shut_gate_is_met_with_a_speed_that_gets_through)
{
    kit_begin_on("Clockwork");
    Route loop = courier->map.solution;
    loop.points[0].gear = loop.points[0].gear == GEAR_SLOW ? GEAR_FAST : GEAR_SLOW;
    kit_lay(loop);
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_GATE);
    get_stuck();
    ck_assert(strstr(play_screen(&match), "The gate is shut. Another speed"));
}

TEST(the_top_row_names_the_waypoint_that_is_overshot)
{
    kit_begin_on("Slalom");
    kit_lay_depots_by_key();
    ck_assert(strstr(play_screen(&match), "overshoots waypoint 2"));
}

TEST(a_newcomers_first_space_is_answered)
{
    kit_begin(1, NULL);
    play_key(&match, K_ACT);
    ck_assert(strstr(play_screen(&match), "Move off it"));
}

TEST(the_status_line_counts_the_laps)
{
    kit_begin_on("The Lighthouse");
    ck_assert_str_eq(match_chrome(&match).line, "Map 9: The Lighthouse  Lap 1/2");
}

TEST(the_first_map_takes_a_cut_corner_and_the_top_row_says_so)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    ck_assert(strstr(play_screen(&match), "f makes every waypoint fast"));
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "Cut a corner. Move waypoint 1 a square down"));
    const int keys[] = {K_TAB, K_ACT, K_DOWN};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "Three stars!"));
    ck_assert(strstr(play_screen(&match), " s more for the crown"));
    kit_fly_to_the_end();
    match_run(&match, TICK_RATE);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "The crown is worth 500 more") && !strstr(screen, "Move waypoint"));
}

TEST(each_goal_is_stated_until_the_loop_meets_or_misses_it)
{
    kit_begin(1, NULL);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Stars: Every depot | Within 6.1 s | Up to 3 waypoints"));
    kit_click_depots();
    kit_click((Spot){12, 9});
    screen = play_screen(&match);
    ck_assert(strstr(screen, "* Delivers") && strstr(screen, "s too slow") &&
              strstr(screen, "| 4 waypoints, par 3"));
    play_key(&match, K_ENTER);
    match_run(&match, 2 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "4.1 s left"));
}

TEST(a_waypoint_that_would_mend_the_first_of_two_crashes_is_pointed_out)
{
    kit_begin_on("The Lighthouse");
    kit_lay_depots_by_key();
    const int keys[] = {'t', K_UP, K_RIGHT, K_RIGHT};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "gets it past this crash"));
}

TEST(a_hint_on_a_loop_that_crashes_gets_it_past_the_crash)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'i');
    play_key(&match, 'i');
    ck_assert(strstr(play_screen(&match), "One last change: move waypoint 2. i does it."));
    play_key(&match, 'i');
    ck_assert(!trip_crashed(&courier->trip));
}

TEST_EACH(the_last_hint_on_any_map_marks_a_place_that_delivers, MAP_COUNT)
{
    kit_begin(_i + 1, NULL);
    kit_lay_depots_by_key();
    if (courier_points(courier))
        play_key(&match, 'c');
    for (int i = 0; i < 6 * ROUTE_MAX && courier->hints.answer != HINT_LAST; i++)
        play_key(&match, 'i');
    ck_assert_int_eq(courier->hints.answer, HINT_LAST);
    HintStep step = hints_step(&courier->hints.guide, &courier->map, courier_loop(courier));
    if (step.kind != STEP_MOVE && step.kind != STEP_ADD) {
        play_key(&match, 'i');
    } else if (_i % 2) {
        play_key(&match, 'g');
        play_key(&match, K_ACT);
    } else {
        kit_click(aim_hint_spot(courier, &step));
    }
    ck_assert_int_gt(courier_points(courier), 0);
    play_key(&match, 'i');
    ck_assert(strstr(play_screen(&match), "hints stop here"));
}

TEST(the_first_hint_on_a_map_states_its_price_and_waits)
{
    kit_begin(2, NULL);
    const int keys[] = {'i', K_UP, 'i'};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "this map's crown"));
    ck_assert_int_eq(courier->visits[courier->index].hints, 0);
    play_key(&match, 'i');
    ck_assert_int_eq(courier->visits[courier->index].hints, 1);
}

TEST_EACH(the_keys_always_offer_a_hint_and_the_advice_fits, MAP_COUNT)
{
    kit_begin(_i + 1, NULL);
    for (int i = 0; i <= 2 * courier->map.depot_count; i++) {
        play_key(&match, i == 2 * courier->map.depot_count ? 'f' : i % 2 ? K_ACT : 'g');
        Canvas canvas = play_draw(&match);
        Dispatch *dispatch = match.view.ui;
        const char *keys = match_chrome(&match).keys;
        ck_assert(dispatch->gripper.grip || strstr(keys, "{i} hint"));
        ck_assert_int_le(canvas_hint_width(&canvas, keys), 54);
        ck_assert_msg(canvas_hint_width(&canvas, dispatch->remedy.text) <= FIELD_WIDTH, "%s",
                      dispatch->remedy.text);
    }
}

TEST(a_loop_that_crashes_is_still_timed)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    ck_assert(trip_crashed(&courier->trip) && strstr(play_screen(&match), "10.4 s, par 9.0"));
}

TEST(a_lesson_names_the_speed_that_clears_a_crash)
{
    int named = 0;
    for (int x = 1; x <= 4; x++) {
        kit_begin(2, NULL);
        Route loop = courier->map.solution;
        route_insert(&loop, 1, (Waypoint){{x, 14}, GEAR_FAST});
        kit_lay(loop);
        named += strstr(play_screen(&match), ". Leave waypoint 1 ") != NULL;
    }
    ck_assert_int_gt(named, 0);
}

TEST(a_carried_waypoint_is_shown_where_it_would_deliver)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    const int keys[] = {K_ACT, K_UP, K_UP, K_UP};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(strstr(play_screen(&match), "From any square marked +"));
    const Leeway *leeway = &((const Dispatch *)match.view.ui)->leeway;
    Spot here = courier_loop(courier)->points[3].spot;
    ck_assert_int_eq(leeway->verdicts[here.y][here.x], SQUARE_FAILS);
    ck_assert_int_eq(leeway->verdicts[here.y + 3][here.x], SQUARE_DELIVERS);
}

TEST(a_hint_forfeits_the_crown_and_the_third_star)
{
    kit_begin(2, NULL);
    kit_lay(courier->map.solution);
    ck_assert(strstr(play_screen(&match), "earns the crown"));
    kit_begin(2, NULL);
    play_key(&match, 'i');
    play_key(&match, 'i');
    kit_lay(courier->map.solution);
    ck_assert(strstr(play_screen(&match), "Two stars, the most after a hint."));
}

TEST(crates_and_shops_keep_the_order_in_which_they_are_clicked)
{
    static const Spot clicks[] = {{12, 6}, {29, 6}, {12, 13}, {26, 12}};
    kit_begin_on("One at a Time");
    for (int i = 0; i < COUNT(clicks); i++)
        kit_click(clicks[i]);
    for (int i = 0; i < COUNT(clicks); i++)
        ck_assert(spot_equal(courier_loop(courier)->points[i + 1].spot, clicks[i]));
}

TEST(the_way_out_of_an_alley_joins_the_leg_that_it_clears)
{
    static const Spot clicks[] = {{10, 6}, {11, 2}, {21, 13}, {29, 6}, {30, 2}, {27, 7}};
    kit_begin(33, NULL);
    for (int i = 0; i < COUNT(clicks); i++)
        kit_click(clicks[i]);
    ck_assert_int_eq(route_find(courier_loop(courier), clicks[5]), 6);
}

TEST(being_caught_by_a_guard_is_given_as_early_or_late)
{
    int caught = 0;
    for (int gear = 0; gear < GEAR_FAST; gear++) {
        kit_begin_on("Sentries");
        Route loop = courier->map.solution;
        for (int i = 0; i < loop.count; i++)
            loop.points[i].gear = (Gear)gear;
        kit_lay(loop);
        if (courier->trip.ending == TRIP_CAUGHT)
            caught += strstr(play_screen(&match), " s too ") != NULL;
    }
    ck_assert_int_gt(caught, 0);
}

TEST(after_the_lessons_the_squares_that_deliver_wait_for_a_hint)
{
    kit_begin_on("The Crescent");
    kit_lay_depots_by_key();
    for (int hints = 0; hints <= 1; hints++) {
        courier->visits[courier->index].hints = hints;
        play_key(&match, K_ACT);
        ck_assert(strstr(play_screen(&match), "carrying"));
        ck_assert_int_eq(strstr(play_screen(&match), "+ +") != NULL, hints);
        ck_assert_int_eq(strstr(play_screen(&match), "but over par time") != NULL, !hints);
        play_key(&match, K_ESCAPE);
    }
}

TEST(tab_goes_first_to_the_waypoint_that_is_named_and_then_round_the_loop)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'f');
    ck_assert(strstr(play_screen(&match), "down: Tab to it, then Space."));
    const Gripper *gripper = &((const Dispatch *)match.view.ui)->gripper;
    for (int i = 1; i <= 4; i++) {
        play_key(&match, K_TAB);
        ck_assert_int_eq(route_find(courier_loop(courier), gripper->cursor), 1 + (i - 1) % 3);
        ck_assert_int_eq(strstr(play_screen(&match), "down: press Space.") != NULL, i % 3 == 1);
    }
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_TAB, .shift = true});
    const char *keys = match_chrome(&match).keys;
    ck_assert(strstr(keys, "speed") && !strstr(keys, "lay"));
}

TEST(a_crown_pays_and_is_counted)
{
    kit_begin(1, NULL);
    kit_lay(courier->map.solution);
    int plain = best_points(&courier->trip, &courier->map, courier_loop(courier));
    kit_fly_to_the_end();
    match_run(&match, TICK_RATE);
    ck_assert_int_eq(match.status.score, plain + CROWN_POINTS);
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "500 for the crown") && strstr(screen, "1 of 36 crowns"));
}

TEST(a_crash_stays_on_the_screen_even_in_fast_forward)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, K_ENTER);
    play_key(&match, 'f');
    while (!courier->trip.ending)
        match_run(&match, 1);
    match_run(&match, 3 * TICK_RATE / 2);
    ck_assert(courier->phase == PHASE_FLYING && strstr(play_screen(&match), "Hits a wall, at"));
}

TEST(a_maps_tip_gives_way_to_a_crash_even_if_a_depot_is_missed)
{
    kit_begin_on("Sentries");
    kit_lay_depots_by_key();
    Route loop = *courier_loop(courier);
    loop.points[loop.count - 1].spot = (Spot){33, 17};
    loop.points[1].spot = (Spot){10, 10};
    kit_lay(loop);
    const char *screen = play_screen(&match);
    ck_assert(!((const Dispatch *)match.view.ui)->curve.complete);
    ck_assert(strstr(screen, "Hits a wall") && strstr(screen, "It hits a wall"));
    ck_assert(strstr(match_chrome(&match).keys, "{t} to crash"));
}

TEST(a_hint_to_add_a_waypoint_chooses_the_leg_for_it)
{
    int adds = 0;
    for (int level = 2; level <= MAP_COUNT && adds < 3; level++) {
        kit_begin(level, NULL);
        kit_lay_depots_by_key();
        for (int i = 0; i < 6 * ROUTE_MAX && courier->hints.answer != HINT_LAST; i++) {
            play_key(&match, 'i');
            if (!courier->hints.answer)
                continue;
            HintStep step = hints_step(&courier->hints.guide, &courier->map, courier_loop(courier));
            if (step.kind != STEP_ADD)
                continue;
            adds++;
            ck_assert_int_eq(aim_leg(match.view.ui, courier, (Spot){0, 0}), step.index - 1);
            ck_assert_int_eq(aim_leg(match.view.ui, courier, (Spot){39, 19}), step.index - 1);
        }
    }
    ck_assert_int_gt(adds, 0);
}

TEST(the_edge_of_the_map_names_the_speeds_and_what_is_at_the_cursor)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "1 slow  2 medium  3 fast") && !strstr(screen, "New point"));
    const Route *loop = courier_loop(courier);
    Spot from = loop->points[2].spot, to = loop->points[3].spot;
    ((Dispatch *)match.view.ui)->gripper.cursor = (Spot){(from.x + to.x) / 2, (from.y + to.y) / 2};
    ck_assert(strstr(play_screen(&match), "New point goes between 2 and 3"));
    kit_begin_on("One at a Time");
    play_key(&match, 'g');
    ck_assert(strstr(play_screen(&match), "Crate: take it to a shop"));
}
