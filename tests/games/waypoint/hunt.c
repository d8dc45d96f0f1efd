/* The hunt mode. */
#include <string.h>

#include "games/waypoint/rules/hunt.h"
#include "support/play.h"
#include "support/test.h"

extern const Game waypoint_game;
static Match match;
static Hunt *hunt;

static void begin(int seed)
{
    match_free(&match);
    match = play_start(&waypoint_game, "hunt", (uint64_t)seed);
    hunt = match.state;
}

static void lay(Spot spot)
{
    Move move = {.kind = HUNT_PLACE, .args = {spot.x, spot.y}};
    match_move(&match, &move);
}

static void run_out_phase(void)
{
    for (HuntPhase phase = hunt->phase; hunt->phase == phase;)
        match_run(&match, 1);
}

/* In that round, with one keg out of the way, and no seeker to come. */
static void begin_bare(int round)
{
    begin(1);
    hunt->round = round;
    hunt->seeker_count = hunt->stars.count = 0;
    hunt->kegs = (Route){1, {{.spot = {39, 0}}}};
    hunt->launched = (int)strlen(hunt_stage(hunt)->roster);
    hunt->fuse = HUNT_FUSE_MAX;
}

static Seeker *add_seeker(SeekerKind kind, double x, double y, double heading)
{
    hunt->seekers[hunt->seeker_count] =
        (Seeker){.kind = kind, .drone = {vec3(x, y, 0), .heading = heading}};
    return &hunt->seekers[hunt->seeker_count++];
}

static void put_drone(Spot spot)
{
    hunt->drone.place = spot_middle(spot);
    hunt->waypoint = spot;
}

static void fly_to(Spot spot)
{
    lay(spot);
    run_out_phase();
}

static bool shows(const char *words)
{
    return strstr(play_screen(&match), words);
}

static bool warns(void)
{
    return shows("X");
}

static void begin_at(int round)
{
    Error error;
    match_free(&match);
    ck_assert(match_start_from(&match, &waypoint_game, &(Setup){.mode = 1, .level = round}, NULL,
                               &error));
    hunt = match.state;
}

static void wait_a_move(int ticks)
{
    play_key(&match, K_ACT);
    match_run(&match, ticks);
}

TEST(time_runs_only_while_the_drone_flies)
{
    begin_bare(1);
    Seeker *dart = add_seeker(SEEKER_DART, 30, 7, PI);
    play_key(&match, K_RIGHT);
    match_run(&match, 60 * TICK_RATE);
    ck_assert(hunt->phase == HUNT_READY && !match.status.wait);
    ck_assert(drone_within(&hunt->drone, vec3(HUNT_ORIGIN.x + HUNT_STRIDE, 10, 0), 0.5));
    ck_assert(dart->drone.place.x > 27 && dart->drone.place.x < 29);
}

TEST(an_arrow_after_a_click_is_back_on_the_lattice)
{
    begin_bare(1);
    fly_to((Spot){12, 9});
    play_key(&match, K_UP);
    ck_assert(spot_equal(hunt->waypoint, (Spot){11, 7}));
}

/* Each step is tried with the gates both ways. */
static void explore(bool seen[GRID_HEIGHT][GRID_WIDTH], Spot start)
{
    static const Spot steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Spot found[GRID_HEIGHT * GRID_WIDTH] = {start};
    seen[start.y][start.x] = true;
    for (int done = 0, count = 1; done < count; done++)
        for (int i = 0; i < 2 * COUNT(steps); i++) {
            Spot at = found[done], next = hunt_stride(at, steps[i / 2].x, steps[i / 2].y);
            HuntWay way;
            put_drone(at);
            hunt->drone.heading = arctan2(next.y - at.y, next.x - at.x);
            hunt->clock = i % 2 * hunt_map(hunt)->gate_tenths * TICKS_A_TENTH;
            hunt_foresee(hunt, next, &way);
            if (way.safe && !seen[next.y][next.x]) {
                seen[next.y][next.x] = true;
                found[count++] = next;
            }
        }
}

TEST_EACH(safe_steps_lead_from_the_start_to_wherever_a_star_may_lie, STAGE_COUNT)
{
    bool seen[GRID_HEIGHT][GRID_WIDTH] = {{false}};
    begin_bare(_i + 1);
    ck_assert(hunt_has_room(hunt_map(hunt), HUNT_ORIGIN));
    explore(seen, HUNT_ORIGIN);
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        Spot spot = hunt_stride((Spot){i % GRID_WIDTH, i / GRID_WIDTH}, 0, 0);
        ck_assert_msg(seen[spot.y][spot.x] || !hunt_has_room(hunt_map(hunt), spot), "%d,%d", spot.x,
                      spot.y);
    }
}

TEST(a_crash_is_foretold_and_named_and_the_next_life_waits)
{
    begin_bare(1);
    lay((Spot){20, 10});
    ck_assert(shows(">X<"));
    run_out_phase();
    ck_assert(shows("Hit the rocks! Lives left: 2"));
    match_run(&match, 60 * TICK_RATE);
    ck_assert(hunt->phase == HUNT_READY && hunt->lives == 2);
    ck_assert(spot_equal(spot_under(hunt->drone.place), HUNT_ORIGIN));
}

TEST(a_building_is_called_what_it_is)
{
    begin_bare(7);
    ck_assert_str_eq(hunt_obstacle(hunt, vec3(19, 10, 0)), "a cabin");
    ck_assert_str_eq(hunt_obstacle(hunt, vec3(8, 2, 0)), "the rocks");
}

TEST(no_gust_is_drawn_among_the_steps)
{
    begin_bare(3);
    put_drone((Spot){20, 4});
    const char *row = strstr(play_screen(&match), "(@)");
    ck_assert(shows("~~>") && !memchr(row - 7, '~', 17));
}

TEST(a_click_whose_way_crashes_takes_a_second_click_and_a_drag_is_not_one)
{
    begin_bare(1);
    Input click = input_click(2 * 26, 1 + 10), other = input_click(2 * 29, 1 + 10), drag = click;
    drag.kind = INPUT_DRAG;
    play_input(&match, &other);
    play_input(&match, &click);
    play_input(&match, &drag);
    ck_assert(hunt->phase == HUNT_READY && shows(">X<") && shows("hits the rocks. Click again"));
    play_input(&match, &click);
    ck_assert(hunt->phase == HUNT_FLYING && hunt->waypoint.x == 26 && !shows("Click again"));
}

TEST(such_a_click_stops_a_flight_and_an_arrow_then_steps_from_the_drone)
{
    begin_bare(1);
    lay((Spot){14, 10});
    Input click = input_click(2 * 26, 1 + 10);
    play_input(&match, &click);
    ck_assert(hunt_is_poised(hunt));
    play_key(&match, K_UP);
    ck_assert(spot_equal(hunt->waypoint, hunt_stride(HUNT_ORIGIN, 0, -1)));
}

TEST(an_arrow_into_a_rock_has_to_be_pressed_again)
{
    begin_bare(1);
    for (int i = 0; i < 6 && !hunt_is_poised(hunt); i++) {
        play_key(&match, K_RIGHT);
        match_run(&match, TICK_RATE);
    }
    ck_assert(hunt->lives == HUNT_LIVES && shows("That way hits"));
    play_key(&match, K_RIGHT);
    run_out_phase();
    ck_assert_int_eq(hunt->lives, HUNT_LIVES - 1);
}

TEST(a_step_that_would_cost_a_life_is_marked)
{
    begin_bare(1);
    put_drone((Spot){8, 10});
    ck_assert(!warns());
    add_seeker(SEEKER_DART, 12.5, 10, PI);
    ck_assert(warns());
    play_key(&match, K_RIGHT);
    run_out_phase();
    ck_assert(shows("Caught by a dart"));
}

TEST(the_marks_follow_the_seekers_and_not_the_clock)
{
    begin_bare(1);
    put_drone((Spot){8, 10});
    Seeker *dart = add_seeker(SEEKER_DART, 12.5, 10, PI);
    hunt->glow = TICK_RATE;
    ck_assert(warns());
    match_run(&match, 2 * TICK_RATE);
    ck_assert(warns());
    dart->drone.place.x = 30;
    ck_assert(!warns());
}

TEST(a_wait_is_a_move_in_which_only_the_seekers_fly)
{
    begin_bare(1);
    Seeker *dart = add_seeker(SEEKER_DART, 30, 10, PI);
    wait_a_move(TICK_RATE);
    ck_assert(hunt->phase == HUNT_READY && shows("Moves 1, par"));
    ck_assert(drone_within(&hunt->drone, spot_middle(HUNT_ORIGIN), 0));
    ck_assert(dart->drone.place.x > 27 && dart->drone.place.x < 28);
}

TEST(the_victor_writes_a_star_in_the_sky)
{
    begin_bare(STAGE_COUNT);
    hunt->hits = WARDEN_HITS;
    fly_to((Spot){8, 10});
    ck_assert(!shows("********"));
    run_out_phase();
    ck_assert(match.status.outcome == OUTCOME_WON && shows("********"));
}

TEST(wind_carries_the_drone_ice_holds_its_heading_and_a_shut_gate_stops_it)
{
    HuntWay with, against;
    begin_bare(3);
    put_drone((Spot){20, 4});
    hunt_foresee(hunt, (Spot){26, 4}, &with);
    hunt_foresee(hunt, (Spot){14, 4}, &against);
    ck_assert_int_gt(against.ticks, 2 * with.ticks);
    begin_bare(7);
    put_drone((Spot){26, 10});
    play_key(&match, K_UP);
    ck_assert(hunt->drone.heading == 0);
    begin_bare(10);
    put_drone((Spot){11, 13});
    fly_to((Spot){17, 13});
    ck_assert(shows("Hit a gate"));
}

TEST_EACH(a_seeker_keeps_straight_over_rocks_and_into_a_keg_however_far_off, 3)
{
    begin_bare(1);
    route_insert(&hunt->kegs, 0, (Waypoint){.spot = {14, 10}});
    Seeker *seeker = add_seeker((SeekerKind)_i, 26, 10, 0);
    ck_assert(shows("......"));
    for (int tick = 0; tick < HUNT_FORESIGHT && !seeker->wreck; tick++) {
        seeker_move(hunt, seeker);
        wrecks_collide(hunt, seeker);
    }
    ck_assert(hunt->kegs.count == 1 && fabs(seeker->drone.place.y - 10) < 0.01);
}

TEST(a_lancer_shows_its_line_and_keeps_to_it)
{
    for (int dodge = 0; dodge < 2; dodge++) {
        begin_bare(1);
        put_drone((Spot){14, 4});
        add_seeker(SEEKER_LANCER, 22, 4, 0);
        fly_to((Spot){11, 4});
        ck_assert(shows("! !"));
        fly_to(dodge ? (Spot){11, 16} : (Spot){23, 4});
        ck_assert_int_eq(shows("Caught by a lancer"), !dodge);
    }
}

TEST(a_bolt_turns_the_tables_until_it_runs_out)
{
    begin_bare(1);
    hunt->bolts = (Route){1, {{.spot = {8, 10}}}};
    add_seeker(SEEKER_OWL, 13, 10, PI);
    fly_to((Spot){17, 10});
    ck_assert(hunt->lives == HUNT_LIVES && hunt->score == WRECK_POINTS && shows("ram them"));
    match_run(&match, SEEKER_WRECK_TICKS);
    hunt->charge = 1;
    add_seeker(SEEKER_OWL, 13, 10, 0);
    fly_to((Spot){8, 10});
    ck_assert(shows("Caught by an owl"));
}

TEST_EACH(a_chain_multiplies_prizes_and_breaks_only_in_flight, 2)
{
    begin_bare(1);
    hunt->stars = (Route){3, {{.spot = {8, 10}}, {.spot = {14, 10}}, {.spot = {29, 4}}}};
    fly_to((Spot){8, 10});
    match_run(&match, 2 * HUNT_CHAIN_TICKS);
    hunt->fuse = HUNT_FUSE_MAX;
    if (_i)
        fly_to((Spot){14, 18});
    fly_to((Spot){14, 10});
    ck_assert_int_eq(hunt->score, PRIZE_POINTS * (_i ? 2 : 3));
}

TEST(three_lives_end_it_with_the_cause)
{
    begin_bare(1);
    for (int life = 0; life < HUNT_LIVES; life++) {
        ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
        hunt->seeker_count = 0;
        fly_to((Spot){0, 19});
        run_out_phase();
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_str_eq(match.status.reason, "Hit the rocks in round 1 of 12.");
}

static void begin_by_keg(void)
{
    begin_bare(1);
    route_insert(&hunt->kegs, 0, (Waypoint){.spot = {17, 4}});
    put_drone((Spot){14, 4});
}

TEST_EACH(a_keg_is_solid_unless_the_drone_is_charged, 2)
{
    begin_by_keg();
    hunt->charge = _i * HUNT_CHARGE_TICKS;
    fly_to((Spot){17, 4});
    ck_assert(shows(_i ? "Kegs to blow 1" : "Hit a keg"));
}

TEST_EACH(any_seeker_lured_into_the_last_keg_clears_the_round, 3)
{
    begin_by_keg();
    hunt->kegs.count = 1;
    add_seeker((SeekerKind)_i, 19.3, 4, PI)->lance = _i == SEEKER_LANCER ? LANCE_TICKS : 0;
    fly_to((Spot){11, 4});
    ck_assert(shows("Clear in 1 ") && shows("On to The Skerries."));
}

TEST(a_blast_sets_off_the_next_keg_and_pays_more_for_each_wreck)
{
    begin_by_keg();
    route_insert(&hunt->kegs, 0, (Waypoint){.spot = {23, 4}});
    add_seeker(SEEKER_LANCER, 20, 4, PI)->lance = LANCE_TICKS;
    add_seeker(SEEKER_OWL, 28, 4, PI);
    fly_to((Spot){14, 7});
    ck_assert(hunt->kegs.count == 1 && hunt->wrecks == 2 && hunt->lives == HUNT_LIVES);
    ck_assert_int_eq(hunt->score, KEG_POINTS * (1 + 3) + WRECK_POINTS * (2 + 2 * 4));
}

TEST(a_wave_comes_once_all_are_wrecked_and_spares_pay_nothing)
{
    begin_by_keg();
    hunt->wrecks = hunt->launched;
    fly_to((Spot){14, 7});
    ck_assert_int_eq(seekers_alive(hunt), 3);
    hunt->seekers[0] = (Seeker){.kind = SEEKER_OWL, .drone.place = vec3(18, 4, 0)};
    wait_a_move(HUNT_BEAT);
    ck_assert(hunt->seekers[0].wreck && hunt->score == KEG_POINTS);
}

TEST(a_fatal_arrow_in_flight_only_ends_the_flight)
{
    begin_bare(1);
    add_seeker(SEEKER_OWL, 14, 10, PI);
    for (int i = 0; i < 2; i++) {
        play_key(&match, K_RIGHT);
        match_run(&match, 5);
    }
    ck_assert(hunt->phase == HUNT_READY && hunt->moves == 1 && warns());
}

TEST_EACH(no_click_leaves_the_drone_doomed, 3)
{
    for (int i = 0; i < 40; i++) {
        begin_at((int[]){3, 8, 12}[_i]);
        Input click = input_click(2 * (2 + i % 8 * 3), 2 + i / 8 * 4);
        play_input(&match, &click);
        hunt_play_out(hunt);
        ck_assert(hunt_can_last(hunt, 3));
    }
}

TEST(a_long_click_stops_short_of_a_seeker_and_a_second_flies_on)
{
    begin_bare(1);
    put_drone((Spot){8, 4});
    add_seeker(SEEKER_OWL, 26, 4, PI);
    Input click = input_click(2 * 26, 1 + 4);
    play_input(&match, &click);
    run_out_phase();
    ck_assert(hunt_is_poised(hunt) && hunt->drone.place.x > 12 && shows("caught by an owl"));
    play_input(&match, &click);
    run_out_phase();
    ck_assert(shows("Caught by an owl"));
}
