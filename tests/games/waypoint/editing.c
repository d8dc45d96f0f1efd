/* Laying a loop in the courier mode, with keys and clicks. */
#include "games/waypoint/view/dispatch.h"
#include "games/waypoint/view/marks.h"
#include "kit.h"

TEST(the_cursor_goes_to_a_crash_and_tries_a_waypoint_before_it_is_laid)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 't');
    for (int i = 0; i < 4; i++)
        play_key(&match, i % 2 ? K_RIGHT : K_DOWN);
    ck_assert(strstr(play_screen(&match), "With a waypoint here it delivers"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(tab_passes_the_grip_to_the_next_waypoint_and_never_to_home)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    Route before = *courier_loop(courier);
    const int keys[] = {K_ACT, K_UP, K_TAB, K_DOWN, K_TAB, K_DOWN, K_ESCAPE};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    before.points[3].spot.y--;
    before.points[1].spot.y++;
    ck_assert(route_equal(courier_loop(courier), &before));
}

TEST(tab_skips_home_but_shift_tab_stops_there_and_the_first_leg_takes_a_waypoint)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'f');
    Route before = *courier_loop(courier);
    ((Dispatch *)match.view.ui)->tabbing = true;
    const int keys[] = {K_TAB, K_ACT, K_DOWN, K_ACT};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    before.points[1].spot.y++;
    ck_assert(route_equal(courier_loop(courier), &before));
    play_input(&match, &(Input){.kind = INPUT_KEY, .key = K_TAB, .shift = true});
    play_key(&match, K_UP);
    play_key(&match, K_UP);
    play_key(&match, K_ACT);
    Spot home = courier->map.home;
    ck_assert_int_eq(route_find(courier_loop(courier), (Spot){home.x, home.y - 2}), 1);
}

TEST(a_draft_over_the_budget_cannot_fly_home_stays_and_a_second_click_changes_speed)
{
    kit_begin(1, NULL);
    const Route *loop = &courier->editor.now.route;
    play_key(&match, 'x');
    ck_assert(strstr(play_screen(&match), "Home stays"));
    for (int x = 10; x < 25; x += 2)
        kit_click((Spot){x, 7});
    play_key(&match, K_ENTER);
    ck_assert(courier_surplus(courier) == 2 && courier->phase == PHASE_EDITING);
    ck_assert(strstr(play_screen(&match), "cannot fly with more than 6 waypoints"));
    for (int x = 10; x < 25; x += 4)
        kit_click((Spot){x, 2});
    ck_assert(loop->count == ROUTE_MAX && strstr(play_screen(&match), "No waypoints left"));
    kit_click((Spot){10, 7});
    ck_assert_int_eq(loop->points[1].gear, GEAR_MEDIUM);
    kit_click((Spot){10, 7});
    ck_assert_int_eq(loop->points[1].gear, GEAR_FAST);
    static const Gear steps[] = {GEAR_MEDIUM, GEAR_SLOW, GEAR_MEDIUM, GEAR_FAST};
    for (int i = 0; i < COUNT(steps); i++) {
        kit_click((Spot){10, 7});
        ck_assert_int_eq(loop->points[1].gear, steps[i]);
    }
}

TEST(a_click_on_the_curve_adds_a_waypoint_to_that_leg)
{
    kit_begin(1, NULL);
    kit_click_depots();
    Spot on_first_leg = {12, 9};
    kit_click(on_first_leg);
    ck_assert_int_eq(route_find(courier_loop(courier), on_first_leg), 1);
}

TEST(the_depot_key_goes_round_a_block_and_a_click_beside_the_crash_mends_that_leg)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    ck_assert(courier->trip.passed == 2 && strstr(play_screen(&match), "Hits a wall"));
    ck_assert(strstr(play_screen(&match), "Move a waypoint: one more costs a star"));
    Spot beside = {32, 13};
    kit_click(beside);
    ck_assert_int_eq(route_find(courier_loop(courier), beside), 3);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(on_open_ground_a_speed_key_is_for_the_leg_beside_the_cursor)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    for (int i = 0; i < 5; i++)
        play_key(&match, K_UP);
    play_key(&match, '1');
    const Waypoint *points = courier_loop(courier)->points;
    ck_assert(points[2].gear == GEAR_SLOW && points[3].gear == GEAR_MEDIUM);
}

TEST(a_half_laid_loop_grows_at_its_end_whichever_waypoint_was_touched_last)
{
    kit_begin(1, NULL);
    const Spot *depots = courier->map.depots;
    kit_click(depots[0]);
    kit_click(depots[1]);
    kit_click(depots[0]);
    kit_click(depots[2]);
    ck_assert_int_eq(route_find(courier_loop(courier), depots[2]), 3);
}

TEST(the_cursor_holds_the_number_that_a_new_waypoint_would_have)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    for (int i = 0; i < 4; i++)
        play_key(&match, K_UP);
    ck_assert(strstr(play_screen(&match), "[+3]"));
    play_key(&match, K_ACT);
    ck_assert_int_eq(route_find(courier_loop(courier), (Spot){28, 10}), 3);
}

TEST(the_depot_key_fetches_a_crate_before_its_shop_and_goes_through_tunnels)
{
    kit_begin_on("Heavy Goods");
    kit_lay_depots_by_key();
    ck_assert_int_eq(trip_depots_left(&courier->trip, &courier->map), 0);
    kit_begin_on("Short Cut");
    for (int i = 0; i < 5; i++) {
        play_key(&match, 'g');
        play_key(&match, K_ACT);
    }
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

/* The gates' gauges, along the foot, have an @ of their own. */
static bool shows_drone(void)
{
    const char *screen = play_screen(&match), *found = strchr(screen, '@');
    return found && found < strstr(screen, "Gate 1 ");
}

TEST(two_keys_step_the_drone_and_the_gates_through_the_flight)
{
    kit_begin_on("The Gatehouse");
    kit_lay_depots_by_key();
    ck_assert(strstr(play_screen(&match), " s too ") && !shows_drone());
    for (int i = 0; i < 3; i++)
        play_key(&match, ']');
    ck_assert(strstr(play_screen(&match), "0.6 s into") && shows_drone());
    play_key(&match, K_ESCAPE);
    ck_assert(!shows_drone());
}

TEST(a_number_and_a_roof_are_clicked_where_they_show)
{
    kit_begin(1, NULL);
    kit_click_on("/__\\");
    ck_assert(spot_equal(courier_loop(courier)->points[1].spot, courier->map.depots[0]));
    kit_click((Spot){20, 15});
    kit_click_on("(1)");
    play_key(&match, 'x');
    ck_assert(courier_loop(courier)->count == 2 &&
              route_find(courier_loop(courier), (Spot){20, 15}) == 1);
}

TEST_EACH(a_click_lands_where_it_looks_in_any_window, 4)
{
    static const int sizes[][2] = {{80, 22}, {117, 33}, {160, 46}, {271, 68}};
    kit_begin(1, NULL);
    match.view.width = sizes[_i][0];
    match.view.height = sizes[_i][1];
    Sheet sheet = sheet_for(&match.view);
    Canvas canvas = play_draw(&match);
    Input click = input_click(0, sheet.scene.y);
    while (style_paper(canvas_at(&canvas, click.x, click.y).style) != ROOF)
        click = click.x < sheet.scene.width ? input_click(click.x + 1, click.y)
                                            : input_click(0, click.y + 1);
    play_input(&match, &click);
    ck_assert(spot_equal(courier_loop(courier)->points[1].spot, courier->map.depots[0]));
}

TEST(the_depot_key_takes_the_nearest_by_air_and_not_through_rock)
{
    kit_begin_on("Blowholes");
    kit_lay_depots_by_key();
    ck_assert(spot_equal(courier_loop(courier)->points[2].spot, (Spot){29, 5}));
}

TEST_EACH(the_depot_key_and_space_end_by_doing_nothing, MAP_COUNT)
{
    kit_begin(_i + 1, NULL);
    for (int i = 0; i < 3; i++)
        kit_lay_depots_by_key();
    Route loop = *courier_loop(courier);
    ck_assert(!strstr(play_screen(&match), "carrying"));
    kit_lay_depots_by_key();
    ck_assert(route_equal(&loop, courier_loop(courier)));
    for (int i = 1; i < loop.count; i++) {
        char tile = map_tile(&courier->map, loop.points[i].spot);
        ck_assert(map_is_depot(tile) || map_is_tunnel(tile));
    }
}

static Spot first_crate(void)
{
    const Spot *depot = courier->map.depots;
    while (map_tile(&courier->map, *depot) != TILE_CRATE)
        depot++;
    return *depot;
}

TEST_EACH(a_click_on_a_crate_or_just_beside_it_lands_on_it, 24)
{
    kit_begin(28, NULL);
    Spot crate = first_crate();
    Input click = input_click(2 * crate.x - 2 + _i % 6, crate.y - 1 + _i / 6);
    play_input(&match, &click);
    ck_assert(spot_equal(courier_loop(courier)->points[1].spot, crate));
    ck_assert(!strstr(play_screen(&match), "just missed"));
}

TEST(a_depot_says_when_the_waypoint_beside_it_misses)
{
    kit_begin(28, NULL);
    Spot crate = first_crate();
    kit_lay((Route){
        3, {{.spot = courier->map.home}, {.spot = {crate.x, crate.y - 2}}, {.spot = {19, 13}}}});
    ck_assert(strstr(play_screen(&match), "just missed"));
}
