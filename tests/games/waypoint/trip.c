/* What the ground, gates and guards do to a flight. */
#include <string.h>

#include "games/waypoint/flight/trip.h"
#include "games/waypoint/levels/map_file.h"
#include "support/test.h"

#define OPEN "......................\n"
#define AROUND(row) "start\n" OPEN OPEN OPEN OPEN OPEN row "\n" OPEN OPEN OPEN OPEN OPEN "end\n"
#define SLOW "solution = slow 17,6 slow\n"
#define FAST "solution = fast 17,6 fast\n"
#define PLAIN_MAP AROUND("....H...........D.....")

static Map map;

static Trip fly(const char *text)
{
    Error error = {""};
    ck_assert_msg(map_parse(&map, text, strlen(text), &error), "%s", error.text);
    return trip_whole(&map, &map.solution);
}

TEST(each_speed_takes_its_time_to_reach_a_depot)
{
    double distance = 12 - 1.25; /* to the wall of the house */
    ck_assert_double_eq_tol(fly(SLOW PLAIN_MAP).touched_at[0], distance / 4 * 60, 1);
    ck_assert_double_eq_tol(fly("solution = medium 17,6 slow\n" PLAIN_MAP).touched_at[0],
                            distance / 6 * 60, 1.01);
    ck_assert_double_eq_tol(fly(FAST PLAIN_MAP).touched_at[0], distance / 8 * 60, 1);
}

TEST(a_corridor_takes_a_slow_turn_but_not_a_fast_one)
{
#define CORRIDOR \
    "start\n" OPEN OPEN "TTTTTTTTTTTTTTTTTTTTTT\n" OPEN OPEN "....H...........D.....\nend"
    ck_assert_int_eq(fly(FAST CORRIDOR).ending, TRIP_HIT_WALL);
    ck_assert_int_eq(fly("solution = fast 17,6 slow\n" CORRIDOR).ending, TRIP_DELIVERED);
}

TEST(every_depot_must_be_touched_and_every_lap_flown)
{
    ck_assert_int_eq(fly(SLOW AROUND("....H...........D....D")).ending, TRIP_MISSED);
    Trip twice = fly("laps = 2\n" SLOW PLAIN_MAP);
    ck_assert(twice.ending == TRIP_DELIVERED && twice.lap == 2);
    ck_assert_int_gt(twice.touched_at[0], fly(SLOW PLAIN_MAP).ticks);
}

TEST(there_is_no_slipping_through_a_diagonal_wall)
{
    ck_assert_int_eq(fly("solution = slow 4,4 slow\nstart\nH...\n..#.\n.#..\n...D\nend").ending,
                     TRIP_HIT_WALL);
}

TEST(wind_carries_the_drone_and_ice_slows_its_turns)
{
    int still = fly(SLOW PLAIN_MAP).touched_at[0];
    ck_assert_int_lt(fly(SLOW AROUND("....H>>>>>>>>>>>D.....")).touched_at[0], still * 2 / 3);
    ck_assert_int_gt(fly(SLOW AROUND("....H<<<<<<<<<<<D.....")).touched_at[0], still * 3);
    ck_assert_int_gt(fly("solution = slow 18,6 slow\n" AROUND("....H.........D~~~~~..")).ticks,
                     fly("solution = slow 18,6 slow\n" AROUND("....H.........D.......")).ticks);
}

TEST(the_two_sets_of_gates_take_turns)
{
    ck_assert_int_eq(fly("gates = 1\n" FAST AROUND("....H.....A.....D.....")).ending,
                     TRIP_DELIVERED);
    ck_assert_int_eq(fly("gates = 1\n" SLOW AROUND("....H.....A.....D.....")).ending,
                     TRIP_HIT_GATE);
    ck_assert_int_eq(fly("gates = 1\n" FAST AROUND("....H.....B.....D.....")).ending,
                     TRIP_HIT_GATE);
}

TEST(a_guard_catches_only_a_drone_that_crosses_when_it_does)
{
    ck_assert_int_eq(fly("guard = 3 11,1 11,11\n" SLOW PLAIN_MAP).ending, TRIP_CAUGHT);
    ck_assert_int_gt(fly("guard = 3 11,1 11,11\n" FAST PLAIN_MAP).touched_at[0], 0);
}

TEST(the_battery_ends_a_flight_that_is_too_long)
{
    Trip trip = fly("laps = 3\nsolution = slow 17,6 slow 6,6 slow 18,6 slow 7,6 slow 16,6 slow "
                    "4,6 slow 15,6 slow\n" PLAIN_MAP);
    ck_assert(trip.ending == TRIP_FLAT && trip.ticks == BATTERY_TICKS);
}

TEST(a_hoop_counts_only_the_way_that_it_points)
{
    Trip out = fly(SLOW AROUND("....H.....E...........")),
         back = fly(SLOW AROUND("....H.W..............."));
    ck_assert(out.ending == TRIP_DELIVERED && out.touched_at[0] < out.ticks / 3);
    ck_assert(back.ending == TRIP_DELIVERED && back.touched_at[0] > back.ticks * 2 / 3);
}

TEST(a_shop_waits_for_a_crate_which_widens_the_swing)
{
    Trip laden = fly(SLOW AROUND("....H.R.........C....."));
    ck_assert(laden.ending == TRIP_DELIVERED && laden.touched_at[0] > laden.touched_at[1]);
    ck_assert_int_gt(laden.ticks, fly(SLOW AROUND("....H.D.........D.....")).ticks + 10);
    Trip twice = fly(SLOW AROUND("....H.C..C..R...R....."));
    ck_assert_int_gt(twice.touched_at[1], twice.touched_at[2]);
}

TEST(a_tunnel_keeps_the_heading_and_passes_a_waypoint_on_its_mouth)
{
    fly("solution = slow 7,6 slow 19,6 slow\n" AROUND("...H..1..#..1.....D..."));
    Trip trip = trip_start(&map.solution);
    trip_fly(&trip, &map, &map.solution, TICK_RATE / 2);
    ck_assert(!trip.ending && trip.passed == 1 && trip.drone.heading == 0);
    ck_assert(spot_equal(spot_under(trip.drone.place), map.mouths[1]));
}
