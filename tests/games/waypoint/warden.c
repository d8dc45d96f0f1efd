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
    hunt->kegs = (Route){3, {{.spot = {35, 4}}, {.spot = {35, 16}}, {.spot = {26, 1}}}};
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
    ck_assert(strstr(play_screen(&match), "! ! !"));
    fly_to(_i ? (Spot){8, 10} : (Spot){2, 16});
    fly_to(_i ? (Spot){8, 4} : (Spot){8, 16});
    ck_assert_int_eq(hunt->lives, HUNT_LIVES - !_i);
}

TEST(a_hit_stuns_the_warden_pays_well_and_brings_two_owls)
{
    Seeker *warden = meet_warden(15);
    warden->lance = LANCE_TICKS;
    hunt->kegs.points[0].spot = (Spot){11, 16};
    fly_to((Spot){5, 13});
    ck_assert(hunt->hits == 1 && warden->warning && hunt->score == WARDEN_POINTS);
    ck_assert(seekers_alive(hunt) == 3 && hunt->kegs.count == WARDEN_HITS - 1);
}

TEST(a_keg_in_its_lane_hurts_it_though_an_owl_gets_there_first)
{
    meet_warden(20)->lance = LANCE_TICKS + AIM_TICKS;
    hunt->kegs.points[0].spot = (Spot){8, 16};
    hunt->seekers[hunt->seeker_count++] =
        (Seeker){.kind = SEEKER_OWL, .drone.place = vec3(10, 16, 0)};
    fly_to((Spot){5, 13});
    ck_assert(hunt->hits == 1 && hunt->seekers[1].wreck);
}
