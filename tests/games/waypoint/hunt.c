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

/* In that round, with one star out of the way, and no seeker to come. */
static void begin_bare(int round)
{
    begin(1);
    hunt->round = round;
    hunt->seeker_count = 0;
    hunt->stars = (Route){1, {{.spot = {29, 4}}}};
    hunt->launched = (int)strlen(hunt_stage(hunt)->roster);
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

TEST_EACH(the_arrows_reach_every_star_even_after_a_click, 5)
{
    begin(_i);
    for (int i = 0; i < hunt->stars.count; i++) {
        Spot star = hunt->stars.points[i].spot;
        Input click = input_click(2 * 16, 1 + 9);
        play_input(&match, &click);
        ck_assert(spot_equal(hunt->waypoint, (Spot){16, 9}));
        for (int key = 0; key < 20; key++) {
            Spot at = hunt->waypoint;
            int across = clamp_int(star.x - at.x, -1, 1);
            /* As moves, since the keys would stop at the rocks between. */
            if (!spot_equal(at, star))
                match_move(&match, &(Move){.kind = HUNT_STEP,
                                           .args = {across, across ? 0 : star.y - at.y}});
        }
        ck_assert(spot_equal(hunt->waypoint, star));
    }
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
    ck_assert(!shows("(X)"));
    add_seeker(SEEKER_DART, 12.5, 10, PI);
    ck_assert(shows("(X)"));
    play_key(&match, K_RIGHT);
    run_out_phase();
    ck_assert(shows("Caught by a dart"));
}

TEST(the_marks_follow_the_seekers_and_not_the_chain)
{
    begin_bare(1);
    put_drone((Spot){8, 10});
    Seeker *dart = add_seeker(SEEKER_DART, 12.5, 10, PI);
    hunt->linger = TICK_RATE;
    ck_assert(shows("(X)"));
    match_run(&match, 2 * TICK_RATE);
    ck_assert(shows("(X)"));
    dart->drone.place.x = 30;
    ck_assert(!shows("(X)"));
}

TEST(no_key_flies_the_drone_for_the_player)
{
    begin(1);
    play_key(&match, K_ACT);
    ck_assert(hunt->phase == HUNT_READY && !shows("Space"));
}

TEST_EACH(the_first_sidestep_lures_a_lancer_into_the_rock, 2)
{
    begin(1);
    ck_assert(shows("Step up or down") && shows("(X)") && shows("Bonus wrecks 0"));
    play_key(&match, _i ? K_UP : K_DOWN);
    run_out_phase();
    play_key(&match, K_RIGHT);
    run_out_phase();
    ck_assert(hunt->lives == HUNT_LIVES && shows("Bonus wrecks 1"));
}

TEST(the_last_star_clears_the_round)
{
    begin_bare(1);
    fly_to((Spot){20, 4});
    fly_to((Spot){29, 4});
    ck_assert(shows("Clear! On to The Skerries."));
}

TEST(the_victor_writes_a_star_in_the_sky)
{
    begin_bare(STAGE_COUNT);
    hunt->stars.count = 0;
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

TEST_EACH(a_rock_wrecks_a_dart_but_not_an_owl, 2)
{
    begin_bare(1);
    put_drone((Spot){17, 10});
    add_seeker(_i ? SEEKER_OWL : SEEKER_DART, 21.8, 10, PI);
    fly_to((Spot){14, 10});
    ck_assert_int_eq(hunt->score, _i ? 0 : WRECK_POINTS);
}

TEST(a_lancer_shows_its_line_and_keeps_to_it)
{
    for (int dodge = 0; dodge < 2; dodge++) {
        begin_bare(1);
        put_drone((Spot){14, 4});
        add_seeker(SEEKER_LANCER, 26, 4, 0);
        fly_to((Spot){11, 4});
        ck_assert(shows("::::::"));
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

TEST_EACH(a_chain_multiplies_prizes_and_breaks_while_the_player_thinks, 2)
{
    begin_bare(1);
    hunt->stars = (Route){3, {{.spot = {8, 10}}, {.spot = {14, 10}}, {.spot = {29, 4}}}};
    fly_to((Spot){8, 10});
    match_run(&match, _i * HUNT_CHAIN_TICKS);
    fly_to((Spot){14, 10});
    ck_assert_int_eq(hunt->score, _i ? 20 : 30);
}

TEST(a_wrecked_seeker_never_comes_back_so_a_round_cannot_be_milked)
{
    begin_bare(1);
    hunt->wrecks = hunt->launched;
    fly_to((Spot){0, 19});
    run_out_phase();
    fly_to((Spot){14, 10});
    ck_assert(hunt->lives == 2 && !hunt->seeker_count);
}

TEST(three_lives_end_it_with_the_cause)
{
    begin_bare(1);
    for (int life = 0; life < HUNT_LIVES; life++) {
        ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
        fly_to((Spot){0, 19});
        run_out_phase();
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_str_eq(match.status.reason, "Hit the rocks in round 1 of 12.");
}

static void begin_caged(void)
{
    begin_bare(1);
    hunt->stars.count = 0;
    hunt->cages = (Route){1, {{.spot = {17, 4}}}};
    put_drone((Spot){14, 4});
}

TEST(from_round_2_a_star_is_caged_and_a_cage_is_solid)
{
    begin(1);
    ck_assert_int_eq(hunt->cages.count, 0);
    hunt->stars.count = 0;
    fly_to((Spot){5, 7});
    run_out_phase();
    ck_assert(hunt->round == 2 && hunt->cages.count == 1 && shows("|*|"));
    begin_caged();
    fly_to((Spot){17, 4});
    ck_assert(shows("Hit a cage"));
}

TEST_EACH(only_a_lancer_smashes_a_cage, 3)
{
    begin_caged();
    hunt->fuse = HUNT_FUSE_MAX;
    add_seeker((SeekerKind)_i, 20, 4, PI)->lance = _i == SEEKER_LANCER ? LANCE_TICKS : 0;
    fly_to((Spot){14, 7});
    ck_assert_int_eq(hunt->stars.count, _i == SEEKER_LANCER);
    ck_assert(hunt->cages.count + hunt->stars.count == 1 && hunt->phase == HUNT_READY);
}

TEST(a_charged_drone_smashes_one_too)
{
    begin_caged();
    hunt->charge = HUNT_CHARGE_TICKS;
    fly_to((Spot){17, 4});
    ck_assert(shows("Clear!"));
}

TEST(spare_lancers_come_while_a_cage_stands_and_pay_nothing)
{
    begin_caged();
    hunt->wrecks = hunt->launched;
    hunt->fuse = 0;
    fly_to((Spot){14, 7});
    ck_assert(hunt->seeker_count == 1 && hunt->seekers[0].kind == SEEKER_LANCER);
    hunt->seekers[0] = (Seeker){.kind = SEEKER_LANCER, .drone.place = vec3(20, 10, 0)};
    fly_to((Spot){14, 10});
    ck_assert(hunt->seekers[0].wreck && !hunt->score);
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

static void seat(const char *name)
{
    for (match.bot = match.mode->rules->bots; strcmp(match.bot->name, name) != 0;)
        match.bot++;
}

TEST(a_seed_deals_the_same_rounds_however_they_are_flown)
{
    Route stars[2];
    for (int i = 0; i < 2; i++) {
        begin(4);
        seat(i ? "cadet" : "pilot");
        while (hunt->round < 4 && !match.status.outcome)
            match_run(&match, 1);
        stars[i] = hunt->stars;
    }
    ck_assert_int_eq(stars[0].count, 5);
    ck_assert_mem_eq(stars[0].points, stars[1].points, 5 * sizeof(Waypoint));
}

TEST(the_pilot_brings_the_warden_down_and_rushing_blindly_does_not)
{
    int points[2] = {0}, wins[2] = {0};
    for (int game = 0; game < 6; game++) {
        begin(game / 2);
        seat(game % 2 ? "pilot" : "rusher");
        for (int second = 0; second < 600 && !match.status.outcome; second++)
            match_run(&match, TICK_RATE);
        points[game % 2] += hunt->score;
        wins[game % 2] += match.status.outcome == OUTCOME_WON && hunt->hits == WARDEN_HITS;
    }
    ck_assert(!wins[0] && wins[1] >= 2);
    ck_assert_int_gt(points[1], 3 * points[0]);
}

TEST_EACH(from_round_3_ignoring_the_seekers_costs_over_a_life_a_round, 3)
{
    int lost = 0, seeds = 12;
    for (int seed = 1; seed <= seeds; seed++) {
        Error error;
        Setup setup = {.mode = 1, .level = 3 + _i, .seed = (uint64_t)seed};
        match_free(&match);
        ck_assert(match_start_from(&match, &waypoint_game, &setup, NULL, &error));
        hunt = match.state;
        seat("rusher");
        while (hunt->phase != HUNT_CLEARED && hunt->lives) {
            int lives = hunt->lives;
            match_run(&match, 1);
            lost += hunt->lives < lives;
        }
    }
    ck_assert_int_gt(lost, seeds);
}
