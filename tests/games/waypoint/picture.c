/* How the courier's map looks. */
#include <stdlib.h>

#include "games/waypoint/view/craft.h"
#include "games/waypoint/view/dispatch.h"
#include "games/waypoint/view/theme.h"
#include "kit.h"

static int count_on_map(const char *glyphs)
{
    Canvas canvas = play_draw(&match);
    Area scene = sheet_for(&match.view).scene;
    int count = 0;
    for (int y = scene.y; y < scene.y + scene.height; y++)
        for (int x = 0; x < scene.width; x++)
            count += strchr(glyphs, canvas_at(&canvas, x, y).glyph) != NULL;
    return count;
}

static Cell cell_on(Spot square)
{
    Canvas canvas = play_draw(&match);
    return canvas_at(&canvas, 2 * square.x, square.y + 1);
}

TEST_EACH(every_speed_shows_on_open_ground_and_what_is_solid_stands_out, DISTRICT_COUNT)
{
    const Theme *theme = theme_of((District)_i);
    const Material solids[] = {*theme->wall, *theme->wood, *theme->rock};
    for (int gear = 0; gear < GEAR_COUNT; gear++) {
        ck_assert_double_ge(colour_contrast(gear_inks[gear], theme->ground), 4.5);
        ck_assert_double_ge(colour_contrast(gear_inks[gear], theme->shade), 4.5);
    }
    for (int i = 0; i < COUNT(solids); i++) {
        ck_assert_int_ne(solids[i].body, theme->ground);
        ck_assert_double_ge(colour_contrast(solids[i].line, theme->ground), 3);
    }
}

TEST(waypoints_side_by_side_hide_neither_each_other_nor_a_depot)
{
    kit_begin(1, NULL);
    Spot depot = courier->map.depots[0];
    Route loop = map_bare_loop(&courier->map);
    route_insert(&loop, 1, (Waypoint){{depot.x - 1, depot.y}, GEAR_SLOW});
    route_insert(&loop, 2, (Waypoint){depot, GEAR_MEDIUM});
    route_insert(&loop, 3, (Waypoint){{depot.x, depot.y - 1}, GEAR_FAST});
    kit_lay(loop);
    play_key(&match, K_TAB);
    const char *shown[] = {"(1)", "/__\\", "(2)", "(3)", "slow", "medium", "fast"};
    for (int i = 0; i < COUNT(shown); i++)
        ck_assert_msg(strstr(play_screen(&match), shown[i]), "no %s", shown[i]);
}

TEST(each_gate_is_shown_as_the_drone_will_find_it)
{
    kit_begin_on("The Gatehouse");
    kit_lay(courier->map.solution);
    ck_assert(cell_on((Spot){19, 3}).glyph != '#' && cell_on((Spot){19, 13}).glyph != '#');
    kit_begin_on("The Gatehouse");
    kit_lay_depots_by_key();
    ck_assert_int_eq(courier->trip.ending, TRIP_HIT_GATE);
    bool upper = courier->trip.drone.place.y < 10;
    ck_assert_int_eq(cell_on((Spot){19, upper ? 3 : 16}).glyph, '#');
    ck_assert_int_ne(cell_on((Spot){19, upper ? 16 : 3}).glyph, '#');
}

TEST(wind_and_ice_show_without_colour)
{
    kit_begin(MAP_COUNT, NULL);
    ck_assert(strstr(play_screen(&match), "<~~") && count_on_map("*") > 2);
}

TEST(the_lighthouse_has_a_lamp_and_no_other_coast_does)
{
    for (int lamp = 0; lamp <= 1; lamp++) {
        kit_begin_on(lamp ? "The Lighthouse" : "Blowholes");
        ck_assert_int_eq(strstr(play_screen(&match), "|O|") != NULL, lamp);
    }
}

TEST(a_second_lap_is_drawn_only_where_it_leaves_the_first)
{
    kit_begin_on("The Lighthouse");
    kit_lay(courier->map.solution);
    int two_laps = count_on_map("_/\\|");
    courier->map.laps = 1;
    kit_lay(courier->map.solution);
    ck_assert_int_gt(two_laps, count_on_map("_/\\|"));
    ck_assert_int_lt(two_laps, count_on_map("_/\\|") + 12);
}

TEST(the_map_grows_to_the_width_of_a_middling_window)
{
    Sheet sheet = sheet_for(&(View){.width = 120, .height = 38});
    ck_assert(sheet.left == 0 && sheet.across == 3 && sheet.down == 1.5);
}

TEST_EACH(all_of_a_house_as_it_is_drawn_is_within_its_reach, 5)
{
    kit_begin(1, NULL);
    match.view.width = 80 + 20 * _i;
    match.view.height = 22 + 5 * _i;
    Labels labels = {.sheet = sheet_for(&match.view)};
    landmarks_add(&labels, courier);
    for (const Label *label = labels.all; label < labels.all + labels.count; label++)
        for (int x = label->area.x; x < label->area.x + label->area.width; x++)
            ck_assert(trip_is_over(sheet_place(&labels.sheet, x, label->area.y), label->square));
}

TEST(a_hoop_is_an_open_ring_and_is_missed_by_name)
{
    kit_begin(3, NULL);
    Map *map = &courier->map;
    int hoop = 0;
    while (map_hoop_way(map_tile(map, map->depots[hoop])).x <= 0)
        hoop++;
    map->depots[0] = map->depots[hoop];
    map->depot_count = 1;
    kit_lay((Route){2, {{.spot = map->home}, {.spot = {map->home.x + 6, map->home.y}}}});
    const char *screen = play_screen(&match);
    ck_assert_msg(strstr(screen, "( >> )") && strstr(screen, "Misses 1 hoop"), "%s", screen);
    ck_assert(!(cell_on(courier->map.depots[0]).style & REVERSE));
}

TEST_EACH(nothing_hides_a_guard_and_no_guard_hides_a_number, 2)
{
    kit_begin(_i ? 26 : 18, NULL);
    kit_lay_depots_by_key();
    for (int i = 1; i < courier_loop(courier)->count; i++) {
        ((Dispatch *)match.view.ui)->gripper.cursor = courier_loop(courier)->points[i].spot;
        play_key(&match, K_ACT);
        Labels labels = {.sheet = sheet_for(&match.view)};
        const char *screen = play_screen(&match);
        ck_assert_msg(strstr(screen, "carrying") && !strstr(screen, "xx"), "%s", screen);
        ck_assert(strstr(screen, (char[]){'(', (char)('0' + i), ')', 0}));
        traffic_reserve(&labels, match.view.ui, courier);
        for (int guard = 0; guard < labels.reserved_count; guard++) {
            Area figure = labels.reserved[guard];
            Canvas canvas = play_draw(&match);
            Cell body = canvas_at(&canvas, figure.x + 1, labels.sheet.scene.y + figure.y);
            ck_assert_int_eq(style_paper(body.style), RGB(2, 0, 0));
        }
        play_key(&match, K_ESCAPE);
    }
}

TEST(a_hoop_flown_backwards_says_so)
{
    kit_begin_on("About Turn");
    kit_lay(
        (Route){3, {{courier->map.home, GEAR_SLOW}, {{30, 6}, GEAR_SLOW}, {{30, 17}, GEAR_SLOW}}});
    ck_assert(strstr(play_screen(&match), "wrong way"));
}

TEST(in_flight_a_parcel_falls_and_someone_waves)
{
    kit_begin(1, NULL);
    kit_lay(courier->map.solution);
    int touched = courier->trip.touched_at[0];
    play_key(&match, K_ENTER);
    match_run(&match, touched + 2);
    ck_assert(strstr(play_screen(&match), "(^^)") && !strstr(play_screen(&match), "o/"));
    match_run(&match, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "o/") && strstr(play_screen(&match), "ahead of par"));
}

TEST(a_first_flight_races_a_marker_that_keeps_par_time)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    play_key(&match, K_ENTER);
    match_run(&match, 4 * TICK_RATE);
    ck_assert(strstr(play_screen(&match), "par ") && strstr(play_screen(&match), "behind par"));
    const char *race = play_screen(&match), *you = strstr(race, "you>"),
               *par = strstr(race, "par>");
    ck_assert(you && par && you < par);
}

TEST(only_a_close_finish_is_called_neck_and_neck)
{
    for (int close = 0; close <= 1; close++) {
        kit_begin(1, NULL);
        kit_lay_depots_by_key();
        if (close)
            play_key(&match, 'f');
        int ticks = courier->trip.ticks;
        play_key(&match, K_ENTER);
        match_run(&match, ticks - TICK_RATE);
        ck_assert_int_eq(strstr(play_screen(&match), "Neck and neck") != NULL, close);
    }
}

TEST(a_gauge_for_each_gate_marks_the_arrival_in_its_open_or_shut_spell)
{
    kit_begin_on("The Gatehouse");
    kit_lay(courier->map.solution);
    const char *strip = strstr(play_screen(&match), "Gate 1 ");
    ck_assert(strip && strstr(strip, "Gate 2 ") && !strchr(strip, 'X'));
    ck_assert(strstr(strip, "@-") || strstr(strip, "-@"));
    kit_begin_on("The Gatehouse");
    kit_lay_depots_by_key();
    strip = strstr(play_screen(&match), "Gate 1 ");
    ck_assert(strip && (strstr(strip, "#X") || strstr(strip, "X#")) && strstr(strip, " s too "));
}

TEST(a_small_map_shows_how_far_a_house_reaches)
{
    kit_begin(1, NULL);
    Spot house = courier->map.depots[0];
    ck_assert_int_eq(cell_on((Spot){house.x, house.y + 1}).glyph, '"');
    ck_assert_int_ne(style_paper(cell_on((Spot){house.x - 1, house.y}).style),
                     theme_of(DISTRICT_TOWN)->ground);
}

TEST(nothing_runs_into_the_words_of_a_hint)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'i');
    play_key(&match, 'i');
    ck_assert(strstr(play_screen(&match), " move here "));
}

TEST(the_cursor_leaves_a_neighbouring_waypoint_whole)
{
    kit_begin(1, NULL);
    kit_lay((Route){3, {{.spot = courier->map.home}, {.spot = {20, 17}}, {.spot = {21, 17}}}});
    for (int i = 0; i < 3; i++) {
        play_key(&match, K_TAB);
        ck_assert(strstr(play_screen(&match), "(1)") && strstr(play_screen(&match), "(2)"));
    }
}

TEST(a_gate_bears_the_number_of_its_gauge_or_says_that_it_has_none)
{
    kit_begin_on("The Gatehouse");
    ck_assert(strstr(play_screen(&match), "gets a timing bar") &&
              !strstr(play_screen(&match), "G1"));
    kit_lay(courier->map.solution);
    ck_assert(strstr(play_screen(&match), "G1") && strstr(play_screen(&match), "G2"));
    courier->map.tiles[1][2] = TILE_GATE_FIRST;
    ck_assert(strstr(play_screen(&match), "not on loop"));
}

static int count_cells(Style mask, Style style)
{
    Canvas canvas = play_draw(&match);
    int count = 0;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            count += (canvas_at(&canvas, x, y).style & mask) == style;
    return count;
}

TEST(the_ribbon_is_only_faint_dots_past_a_crash_and_yellow_on_the_chosen_leg)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, K_TAB);
    ck_assert_int_gt(count_cells(INK_MASK | BOLD, RGB(4, 2, 2)), 10);
    ck_assert_int_gt(count_cells(INK_MASK, HIGHLIGHT), 0);
    kit_lay(courier->map.solution);
    ck_assert_int_eq(count_cells(INK_MASK, RGB(4, 2, 2)) + count_cells(INK_MASK, DANGER), 0);
}

TEST_EACH(the_drone_is_centred_on_the_point_that_collides_and_shows_its_heading, 2)
{
    Cell cells[8][160 * 40];
    int width = 80 << _i, height = 20 << _i;
    Sheet sheet = sheet_filling(width, height);
    sheet.large = _i;
    Spot middle = sheet_cell(&sheet, vec3(20, 10, 0));
    for (int way = 0; way < 8; way++) {
        Canvas canvas = canvas_over(cells[way], width, height);
        craft_draw(&canvas, &sheet, (Craft){vec3(20, 10, 0), .heading = angle_wrap(way * PI / 4)});
        ck_assert_int_eq(canvas_at(&canvas, middle.x, middle.y).glyph, '@');
        for (int other = 0; other < way; other++)
            ck_assert_mem_ne(cells[way], cells[other], (size_t)(width * height) * sizeof(Cell));
        for (int i = 0; i < width * height; i++)
            if (cells[way][i].glyph != ' ')
                ck_assert(abs(i % width - middle.x) <= 1.5 * sheet.across &&
                          abs(i / width - middle.y) <= sheet.down);
    }
}

TEST(a_line_is_unbroken_and_is_lifted_through_a_tunnel)
{
    Cell cells[80 * 20];
    Canvas canvas = canvas_over(cells, 80, 20);
    Sheet sheet = sheet_filling(80, 20);
    Quill quill = quill_down(&canvas, &sheet, vec3(2, 2, 0));
    for (int i = 0; i <= 200; i++)
        quill_draw(&quill, vec3(2 + i / 10.0, 2 + i / 30.0, 0), CHALK);
    quill_draw(&quill, vec3(35, 15, 0), CHALK);
    for (int x = 6, y = 2; x < 80; x++) {
        y = x == 6 ? 2 + (canvas_at(&canvas, x, 2).glyph == ' ')
                   : y + (canvas_at(&canvas, x, y + 1).glyph == '\\');
        ck_assert_int_eq(canvas_at(&canvas, x, y).glyph != ' ', x < 44);
    }
}

TEST_EACH(every_hint_marks_its_square, 2)
{
    kit_begin(2, NULL);
    Route loop = courier->map.solution;
    loop.points[2].spot.x -= 4;
    loop.points[2].gear = _i ? loop.points[2].gear : GEAR_SLOW;
    loop.points[1].spot.y += _i ? 0 : 4;
    kit_lay(loop);
    ck_assert_int_eq(count_cells(INK_MASK | REVERSE, HINTED | REVERSE), 0);
    play_key(&match, 'i');
    play_key(&match, 'i');
    ck_assert_int_eq(courier->hints.answer, _i ? HINT_LAST : HINT_GIVEN);
    ck_assert_int_gt(count_cells(INK_MASK | REVERSE, HINTED | REVERSE), 5);
}

TEST(once_there_is_a_loop_a_beat_shows_only_if_its_guard_catches_the_drone)
{
    kit_begin(18, NULL);
    int all = count_cells(INK_MASK, RGB(3, 1, 1));
    kit_lay(courier->map.solution);
    ck_assert(all > 10 && !count_cells(INK_MASK, RGB(3, 1, 1)));
    Route loop = map_bare_loop(&courier->map);
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT && courier->trip.ending != TRIP_CAUGHT; i++) {
        Route trial = loop;
        route_insert(&trial, 1, (Waypoint){.spot = {i % GRID_WIDTH, i / GRID_WIDTH}});
        if (trip_whole(&courier->map, &trial).ending == TRIP_CAUGHT)
            kit_lay(trial);
    }
    ck_assert_int_eq(courier->trip.ending, TRIP_CAUGHT);
    ck_assert_int_gt(count_cells(INK_MASK, RGB(3, 1, 1)), 0);
}
