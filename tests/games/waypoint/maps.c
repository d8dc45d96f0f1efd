/* The built-in maps, and the reader of map files. */
#include <string.h>

#include "games/waypoint/flight/search.h"
#include "games/waypoint/levels/generate.h"
#include "games/waypoint/levels/map_file.h"
#include "games/waypoint/levels/tour.h"
#include "support/test.h"
#include "ttyarcade/game.h"

#define LESSONS 3
#define GRID "start\nH...D\n.....\nend\n"

static int stars_for(const Map *map, const Route *route)
{
    Trip trip = trip_whole(map, route);
    return trip_stars(&trip, map, route);
}

static int stars_at_one_speed(const Map *map, Route route)
{
    int best = 0;
    for (Gear gear = GEAR_SLOW; gear < GEAR_COUNT; gear++) {
        for (int i = 0; i < route.count; i++)
            route.points[i].gear = gear;
        best = max_int(best, stars_for(map, &route));
    }
    return best;
}

/* The most stars for a waypoint dropped on each depot, in any order, at any one speed. */
static int stars_without_thought(const Map *map)
{
    int orders = 1, best = 0;
    for (int i = 2; i <= map->depot_count; i++)
        orders *= i;
    for (int order = 0; order < orders; order++) {
        Route route = {1, {{.spot = map->home}}};
        for (int i = 1, digits = order; i <= map->depot_count; digits /= i++)
            route_insert(&route, 1 + digits % i, (Waypoint){.spot = map->depots[i - 1]});
        best = max_int(best, stars_at_one_speed(map, route));
    }
    return best;
}

TEST_EACH(each_stored_solution_earns_three_stars, MAP_COUNT)
{
    Map map;
    tour_map(&map, tour_id(_i));
    ck_assert_int_eq(stars_for(&map, &map.solution), STARS_MAX);
    ck_assert(map.budget >= 4 && map.budget > map.par_waypoints);
    char tip[2 * MAP_TIP_MAX];
    keymap_expand(&keymap_default, map.tip, tip, sizeof tip);
    ck_assert(*tip && strlen(tip) <= FIELD_WIDTH);
}

TEST(a_waypoint_on_each_depot_delivers_the_first_map_but_wins_none_after_the_lessons)
{
    Map map;
    tour_map(&map, 0);
    ck_assert_int_eq(stars_without_thought(&map), STARS_MAX - 1);
    int failures = 0;
    for (int id = LESSONS; id < ID_LIMIT; id++) {
        if (!tour_has(id))
            continue;
        tour_map(&map, id);
        int stars = stars_without_thought(&map);
        ck_assert_msg(stars < STARS_MAX, "%s needs no thought", map.name);
        failures += !stars;
    }
    ck_assert_int_gt(failures, (MAP_COUNT - LESSONS) / 2);
}

TEST(the_tour_has_each_map_once_and_its_first_maps_fall_to_the_search_soonest)
{
    int solved[2] = {0};
    for (int stop = 0; stop < MAP_COUNT; stop++) {
        ck_assert_int_eq(tour_stop(tour_id(stop)), stop);
        if (stop >= 6 && stop < MAP_COUNT - 6)
            continue;
        Map map;
        tour_map(&map, tour_id(stop));
        Route loop = search_first_guess(&map);
        search_improve(&map, &loop, 600, UNTIL_THREE_STARS, 1);
        solved[stop >= 6] += stars_for(&map, &loop) == STARS_MAX;
    }
    ck_assert_int_ge(solved[0], solved[1] + 3);
}

/* The quick search is checked against trying every order in full. */
TEST_EACH(generated_maps_have_three_stars_and_need_thought, GRADE_COUNT)
{
    for (uint64_t seed = 0; seed < (_i == GRADE_HARD ? 2 : 8); seed++) {
        Map map;
        generate_graded(&map, (Grade)_i, seed);
        ck_assert_int_eq(stars_for(&map, &map.solution), STARS_MAX);
        ck_assert(map.solution.count - 1 <= map.budget && *map.name && *map.tip);
        map.par_waypoints = BUDGET_MAX;
        if (_i == GRADE_HARD)
            ck_assert(!search_depots_suffice(&map, BATTERY_TICKS) && map.depot_count == 8);
        else
            ck_assert_int_lt(stars_without_thought(&map), STARS_MAX);
    }
}

TEST_EACH(generated_maps_with_hoops_or_a_crate_have_three_stars, GRADE_HARD)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Map map;
        generate_graded(&map, (Grade)_i, PLAIN_SEED_MAX + seed);
        ck_assert_int_eq(stars_for(&map, &map.solution), STARS_MAX);
        int houses = 0;
        for (int i = 0; i < map.depot_count; i++)
            houses += map_tile(&map, map.depots[i]) == TILE_DEPOT;
        ck_assert_int_le(houses, map.depot_count - 2);
    }
}

TEST(generated_maps_have_something_in_the_middle_to_fly_round)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Map map;
        generate_graded(&map, GRADE_MEDIUM, seed);
        int solids = 0;
        for (int y = 5; y < 15; y++)
            for (int x = 8; x < 32; x++)
                solids += map_is_solid(map.tiles[y][x]);
        ck_assert_int_ge(solids, 24);
    }
}

TEST(generated_maps_differ_from_each_other)
{
    static Map maps[16];
    for (int i = 0; i < COUNT(maps); i++) {
        generate_graded(&maps[i], GRADE_MEDIUM, (uint64_t)i);
        for (int other = 0; other < i; other++) {
            int differing = 0;
            for (int y = 0; y < GRID_HEIGHT; y++)
                for (int x = 0; x < GRID_WIDTH; x++)
                    differing += maps[i].tiles[y][x] != maps[other].tiles[y][x];
            ck_assert_int_gt(differing, GRID_WIDTH * GRID_HEIGHT / 8);
        }
    }
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char clean[] = "name = Cafe\npar_time = 4.5\nguard = 2 1,2 5,2\n" GRID;
    static const char messy[] = "\xef\xbb\xbf; mine\r\n NAME\t=Caf\xc3\xa9 \r\n\r\nPar_Time=4.5\r\n"
                                "guard = 2\t1, 2  5, 2\r\nSTART\r\n\th. .d \r\n\r\n\t.....\r\nEnd";
    static Map a, b;
    Error error;
    ck_assert(map_parse(&a, clean, strlen(clean), &error));
    ck_assert(map_parse(&b, messy, strlen(messy), &error));
    ck_assert_str_eq(b.name, "Cafe");
    ck_assert_mem_eq(a.tiles, b.tiles, sizeof a.tiles);
    ck_assert(b.par_tenths == 45 && b.guards[0].length == 8);
    ck_assert(spot_equal(b.home, (Spot){17, 9}));
    ck_assert(spot_equal(b.guards[0].beat.points[0].spot, (Spot){17, 10}));
}

static const struct {
    const char *text, *error;
} faults[] = {
    {"", "line 1: there is no grid"},
    {"colour = red\n", "line 1: there is no setting called 'colour'"},
    {"\nbudget = 11\n", "line 2: budget is a whole number from 1 to 10"},
    {"laps = 1\nlaps = 2\n", "line 2: laps was already set on line 1"},
    {"par_time = 4,5\n", "line 1: par_time is from 0.1 to 60 seconds"},
    {"name = A name that goes on and on\n", "line 1: name is longer than the limit of 20"},
    {"look = moon\n", "line 1: look is town, coast"},
    {"H..D\n", "line 1: expected"},
    {"start\nH..D\n", "line 2: the grid needs a line 'end'"},
    {"start\nH.?D\nend\n", "line 2: square 3 is none of the tiles"},
    {"start\nH..D\n...\nend\n", "line 3: this row is 3 squares wide"},
    {"start\nH.......................................D\nend\n", "line 2: the grid is wider"},
    {"start\nHDH\nend\n", "line 2: a second home"},
    {"start\nHDDDDDDDDDDDDD\nend\n", "line 2: more than the limit of 12 depots"},
    {"start\nH..\nend\n", "line 1: the grid has no depot"},
    {"start\nH.D.1\nend\n", "line 1: tunnel 1 needs two mouths, and has 1"},
    {"start\nH.C.D\nend\n", "line 1: there must be as many crates"},
    {GRID GRID, "line 5: a second grid"},
    {"guard = 3\n" GRID, "line 1: a guard needs places"},
    {"guard = 3 6,1\n" GRID, "line 1: 6,1 is outside the grid"},
    {"solution = fast 5,1 quick\n" GRID, "line 1: a speed is slow, medium or fast"},
    {"solution = fast 1,1 fast\n" GRID, "line 1: waypoint 1 is on home"},
    {"budget = 1\nsolution = slow 2,1 slow 3,1 slow\n" GRID, "line 2: the solution is over"},
    {"budget = 2\npar_waypoints = 3\n" GRID, "line 2: par_waypoints is over the budget"},
};

TEST(a_bad_file_is_refused_with_its_line_and_the_cause)
{
    for (int i = 0; i < COUNT(faults); i++) {
        Map map;
        Error error = {""};
        ck_assert(!map_parse(&map, faults[i].text, strlen(faults[i].text), &error));
        ck_assert_msg(strstr(error.text, faults[i].error), "got '%s'", error.text);
    }
}
