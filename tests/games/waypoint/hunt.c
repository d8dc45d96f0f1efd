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
    play_key(&match, K_ENTER);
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

TEST(the_clock_waits_for_a_waypoint_and_the_drone_hovers_at_the_last)
{
    begin(1);
    match_run(&match, 60 * TICK_RATE);
    ck_assert_int_eq(hunt->fuse, hunt_round_ticks(hunt));
    lay((Spot){6, 12});
    match_run(&match, TICK_RATE);
    Vec3 place = hunt->drone.place;
    match_run(&match, TICK_RATE);
    ck_assert(!hunt->way.count && vec_distance(place, hunt->drone.place) == 0);
    ck_assert_int_eq(hunt->fuse, hunt_round_ticks(hunt) - 2 * TICK_RATE);
}

TEST(the_last_star_brings_a_faster_round_with_less_time)
{
    begin(1);
    hunt->rocks.count = 0;
    int speed = hunt_speed(hunt), ticks = hunt->fuse;
    for (int i = 0; i < 3; i++) {
        play_key(&match, 'g');
        play_key(&match, K_ACT);
    }
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Round 1 clear"));
    run_out_phase();
    ck_assert_str_eq(match_chrome(&match).line, "Round 2  Stars 3  Best 3");
    ck_assert(hunt_speed(hunt) > speed && hunt->fuse < ticks && hunt->stars.count == 4);
}

TEST(a_crash_is_foretold_and_costs_a_life)
{
    begin(1);
    hunt->rocks = (Route){1, {{.spot = {10, 10}}}};
    lay((Spot){10, 10});
    ck_assert_int_eq(hunt->way.count, 0);
    lay((Spot){14, 10});
    ck_assert(strstr(play_screen(&match), "It will crash"));
    play_key(&match, 'x');
    ck_assert(!strstr(play_screen(&match), "It will crash"));
    lay((Spot){14, 10});
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Crashed! Two lives left."));
    run_out_phase();
    ck_assert(hunt->phase == HUNT_READY && spot_equal(spot_under(hunt->drone.place), hunt->origin));
}

TEST(three_lives_end_it_and_leave_the_best_and_the_sandbox)
{
    begin(1);
    hunt->run = 13;
    for (int life = 0; life < HUNT_LIVES; life++) {
        lay(hunt->origin);
        run_out_phase();
        ck_assert(strstr(play_screen(&match), "Out of time"));
        run_out_phase();
    }
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Pilot: 13 stars") && strstr(screen, "A new best"));
    play_key(&match, K_ENTER);
    ck_assert(hunt->lives == HUNT_LIVES && hunt->run == 0 && hunt->to_beat == 13);
    ck_assert_msg(match_progress(&match)->feats[0].score == 13, "it outlasts the save");
    play_key(&match, K_ESCAPE);
    ck_assert_str_eq(match_chrome(&match).line, "Sandbox  Best hunt 13");
    ck_assert(strstr(play_screen(&match), "(6)"));
}

TEST(a_hunt_is_saved_in_flight)
{
    begin(2);
    lay(hunt->stars.points[0].spot);
    match_run(&match, 20);
    Patrol read = {0};
    Buffer text = {0};
    Error error;
    ck_assert(fields_write(patrol_fields, match.state, &text, &error));
    ck_assert(fields_read(patrol_fields, &read, text.data, strlen(text.data), &error));
    free(text.data);
    for (int tick = 0; tick < 40 * TICK_RATE; tick++)
        hunt_tick(&read.hunt);
    match_run(&match, 40 * TICK_RATE);
    ck_assert(read.hunt.lives == hunt->lives && route_equal(&read.hunt.stars, &hunt->stars));
}

/* Of those that keep it safe, the waypoint after which it is nearest to a star. With `detours`
 * false it tries only the stars themselves, and flies to the nearest come what may. */
static Spot choose(bool detours)
{
    Spot best = hunt->origin;
    double least = INFINITY;
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        Spot spot = {i % GRID_WIDTH, i / GRID_WIDTH};
        double cost = vec_distance(hunt->drone.place, spot_middle(spot));
        if (route_find(&hunt->stars, spot) < 0 && (!detours || cost < 3))
            continue;
        Hunt end = *hunt;
        hunt_lay(&end, spot);
        bool safe = end.way.count;
        while (detours && safe && end.way.count)
            safe = hunt_fly(&end);
        double onward = route_find(&hunt->stars, spot) < 0 ? 200 : 0;
        for (int star = 0; star < hunt->stars.count && onward != 0; star++) {
            Hunt then = end;
            hunt_lay(&then, hunt->stars.points[star].spot);
            double leg = spot_distance(spot, hunt->stars.points[star].spot);
            while (safe && then.way.count && hunt_fly(&then))
                continue;
            onward = then.way.count ? onward : fmin(onward, leg + 4);
        }
        if (safe && cost + onward < least) {
            least = cost + onward;
            best = spot;
        }
    }
    return best;
}

/* It thinks for half a second at each waypoint. */
static int stars_gathered(int seed, bool detours)
{
    begin(seed);
    for (int idle = 0; hunt->phase != HUNT_OVER; hunt_tick(hunt))
        if (hunt_takes_waypoints(hunt) && !hunt->way.count && ++idle % (TICK_RATE / 2) == 0)
            hunt_lay(hunt, choose(detours));
    return hunt->run;
}

TEST(going_round_the_rocks_gathers_far_more_than_going_straight)
{
    int straight = 0, round = 0;
    for (int seed = 1; seed <= 2; seed++) {
        straight += stars_gathered(seed, false);
        round += stars_gathered(seed, true);
    }
    ck_assert_int_gt(round, 2 * straight);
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

TEST(the_sandbox_has_a_sign_for_the_hunt)
{
    begin(1);
    ck_assert(!strstr(play_screen(&match), "STAR HUNT"));
    play_key(&match, K_ESCAPE);
    ck_assert(strstr(play_screen(&match), "Enter: STAR HUNT"));
}
