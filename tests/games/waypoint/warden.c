/* The hunt's last foe. */
#include <string.h>

#include "games/waypoint/rules/hunt.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;
static Match match;
static Hunt *hunt;

/* Alone, on the drone's row. */
static Seeker *meet_warden(double x)
{
    match = play_start(&waypoint_game, "hunt", 1);
    hunt = match.state;
    hunt->round = STAGE_COUNT;
    hunt->stars.count = 0;
    hunt->kegs = (Route){1, {{.spot = {35, 4}}}};
    hunt->seeker_count = 1;
    hunt->fuse = HUNT_FUSE_MAX;
    hunt->launched = (int)strlen(hunt_stage(hunt)->roster);
    hunt->drone = (Drone){.place = vec3(5, 16, 0)};
    hunt->seekers[0] = (Seeker){.kind = SEEKER_WARDEN, .drone = {vec3(x, 16, 0), .heading = PI}};
    return hunt->seekers;
}

static void fly_to(Spot spot)
{
    match_move(&match, &(Move){.kind = HUNT_PLACE, .args = {spot.x, spot.y}});
    while (hunt->phase == HUNT_FLYING)
        match_run(&match, 1);
}

TEST_EACH(the_warden_shows_its_lane_and_catches_a_drone_that_stays_in_it, 2)
{
    Seeker *warden = meet_warden(15);
    fly_to((Spot){8, 16});
    ck_assert(warden->lance > LANCE_TICKS && warden->drone.place.x == 15);
    ck_assert(strstr(play_screen(&match), "swoops") && strstr(play_screen(&match), "<  <"));
    fly_to(_i ? (Spot){8, 10} : (Spot){2, 16});
    fly_to(_i ? (Spot){8, 4} : (Spot){8, 16});
    ck_assert_int_eq(hunt->lives, HUNT_LIVES - !_i);
}

TEST(a_hit_throws_the_warden_clear_pays_well_and_brings_two_owls)
{
    Seeker *warden = meet_warden(8);
    hunt->charge = HUNT_CHARGE_TICKS;
    hunt->hits = 1;
    match_move(&match, &(Move){.kind = HUNT_PLACE, .args = {14, 16}});
    while (hunt->hits == 1 && hunt->phase == HUNT_FLYING)
        match_run(&match, 1);
    ck_assert_int_eq(hunt->score, 2 * WARDEN_POINTS);
    ck_assert(!drone_within(&hunt->drone, warden->drone.place, 8));
    ck_assert(hunt->seeker_count == 3 && hunt->seekers[2].kind == SEEKER_OWL);
}

TEST(a_swoop_onto_a_keg_is_a_hit_and_another_keg_comes)
{
    meet_warden(15)->lance = LANCE_TICKS;
    hunt->kegs.points[0].spot = (Spot){11, 16};
    fly_to((Spot){5, 13});
    ck_assert(hunt->hits == 1 && hunt->kegs.count == 1 && hunt->lives == HUNT_LIVES);
}
