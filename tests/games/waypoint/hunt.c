/* The star hunt. */
#include <stdlib.h>
#include <string.h>

#include "games/waypoint/rules/patrol.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;
static Match match;
static Hunt *hunt;

static void begin(int seed)
{
    match_free(&match);
    match = play_start(&waypoint_game, "patrol", (uint64_t)seed);
    hunt = &((Patrol *)match.state)->hunt;
}

static void lay(Spot spot)
{
    Move move = edit_at(EDIT_LAY, 0, spot);
    match_move(&match, &move);
}

static void run_out_phase(void)
{
    for (HuntPhase phase = hunt->phase; hunt->phase == phase;)
        match_run(&match, 1);
}

/* In open water, with one star out of the way, and no seeker due. */
static void begin_bare(void)
{
    begin(1);
    hunt->rocks.count = 0;
    hunt->stars = (Route){1, {{.spot = {29, 4}}}};
    hunt->fuse = 20 * TICK_RATE;
}

static void add_seeker(double x, double y, double heading)
{
    hunt->seekers[hunt->seeker_count++] = (Seeker){.drone = {vec3(x, y, 0), .heading = heading}};
}

TEST(it_waits_for_the_waypoint_to_move_and_then_never_stops)
{
    begin_bare();
    match_run(&match, 60 * TICK_RATE);
    ck_assert(hunt->phase == HUNT_READY && !hunt->seeker_count);
    play_key(&match, K_RIGHT);
    ck_assert(spot_equal(hunt_waypoint(hunt), (Spot){8 + HUNT_STRIDE, 10}));
    match_run(&match, 5 * TICK_RATE);
    Vec3 place = hunt->drone.place;
    match_run(&match, 1);
    ck_assert_double_eq_tol(vec_distance(place, hunt->drone.place), 6 * TICK_SECONDS, 1e-9);
    ck_assert(drone_within(&hunt->drone, vec3(8 + HUNT_STRIDE, 10, 0), 4));
}

TEST_EACH(the_arrows_reach_every_star_even_after_a_click, 5)
{
    begin(_i);
    for (int i = 0; i < hunt->stars.count; i++) {
        Spot star = hunt->stars.points[i].spot;
        Input click = input_click(2 * 19, 1 + 9);
        play_input(&match, &click);
        ck_assert(spot_equal(hunt_waypoint(hunt), (Spot){19, 9}));
        for (int key = 0; key < 20; key++) {
            Spot at = hunt_waypoint(hunt);
            if (!spot_equal(at, star))
                play_key(&match, at.x < star.x   ? K_RIGHT
                                 : at.x > star.x ? K_LEFT
                                 : at.y < star.y ? K_DOWN
                                                 : K_UP);
        }
        ck_assert(spot_equal(hunt_waypoint(hunt), star));
    }
}

TEST(a_crash_is_foretold_and_costs_a_life_and_the_bounty)
{
    begin_bare();
    hunt->rocks = (Route){1, {{.spot = {14, 10}}}};
    hunt->bounty = 4;
    lay((Spot){8, 5});
    ck_assert(!strstr(play_screen(&match), ">X<"));
    lay((Spot){12, 10});
    match_run(&match, 10);
    ck_assert_msg(strstr(play_screen(&match), ">X<"), "it overshoots into the rock");
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Down! Two lives left."));
    run_out_phase();
    ck_assert(hunt->phase == HUNT_READY && spot_equal(spot_under(hunt->drone.place), hunt->origin));
    ck_assert(!hunt->bounty && !hunt->run);
}

TEST(seekers_wreck_on_rocks_and_each_other_and_the_last_star_pays_for_them)
{
    begin_bare();
    hunt->rocks = (Route){1, {{.spot = {20, 16}}}};
    add_seeker(23, 16, PI);
    add_seeker(30, 12, PI / 2);
    add_seeker(30, 14, -PI / 2);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE / 2);
    ck_assert(strstr(play_screen(&match), "Bounty +6") && !hunt->run);
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Round 1 clear"));
    run_out_phase();
    ck_assert_str_eq(match_chrome(&match).line, "Round 2  Points 7  Best 7");
    ck_assert(hunt->phase == HUNT_READY && hunt->stars.count == 5 && !hunt->seeker_count);
}

TEST(a_seeker_gives_warning_and_catches_a_drone_that_only_circles)
{
    begin_bare();
    hunt->fuse = 0;
    lay((Spot){20, 10});
    match_run(&match, SEEKER_WARNING / 2);
    ck_assert(strstr(play_screen(&match), "!!!"));
    run_out_phase();
    ck_assert(hunt->lives == 2 && !map_is_solid(hunt_tile(hunt, spot_under(hunt->drone.place))));
}

TEST(three_lives_end_it_and_leave_the_best_and_the_sandbox)
{
    begin_bare();
    hunt->run = 16;
    for (int life = 0; life < HUNT_LIVES; life++) {
        lay((Spot){0, 19});
        run_out_phase();
        run_out_phase();
    }
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Pilot: 16 points") && strstr(screen, "A new best"));
    play_key(&match, K_ENTER);
    ck_assert(hunt->lives == HUNT_LIVES && hunt->run == 0 && hunt->to_beat == 16);
    ck_assert_msg(match_progress(&match)->feats[0].score == 16, "it outlasts the save");
    play_key(&match, K_ESCAPE);
    ck_assert_str_eq(match_chrome(&match).line, "Sandbox  Best hunt 16");
    ck_assert(strstr(play_screen(&match), "(6)"));
}

TEST(a_hunt_saved_as_its_old_clock_ran_out_goes_on)
{
    begin(2);
    hunt->phase = HUNT_OVER;
    char *text = play_save(&match);
    const char late[] = {'l', 'a', 't', 'e'};
    memcpy(strstr(text, "phase = over") + strlen("phase = "), late, sizeof late);
    Match old = play_load(&match, text);
    free(text);
    match_run(&old, HUNT_REST_TICKS);
    ck_assert_int_eq(((Patrol *)old.state)->hunt.phase, HUNT_READY);
    match_free(&old);
}

TEST(the_pilot_scores_far_more_than_going_straight_for_each_star)
{
    int points[2] = {0};
    for (int game = 0; game < 4; game++) {
        begin(game / 2);
        match.bot = game % 2 ? match.mode->rules->bots : NULL;
        for (int beat = 0; beat < 240 && hunt->phase != HUNT_OVER; beat++) {
            if (!match.bot)
                lay(hunt_nearest_star(hunt));
            match_run(&match, TICK_RATE / 4);
        }
        points[game % 2] += hunt->run;
    }
    ck_assert_int_gt(points[1], 2 * points[0]);
}

TEST(the_result_ends_above_where_a_panel_would_open)
{
    begin(1);
    hunt->phase = HUNT_OVER;
    int focus = match_chrome(&match).focus_y;
    Canvas canvas = play_draw(&match);
    ck_assert_int_lt(focus, canvas.height / 2);
    ck_assert_int_eq(canvas_at(&canvas, 17, focus + 1).glyph, '+');
    ck_assert_int_eq(canvas_at(&canvas, 17, focus).glyph, '|');
}
