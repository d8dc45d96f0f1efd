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

/* After the lessons, in open water, with one star out of the way, and no seeker due. */
static void begin_bare(void)
{
    begin(1);
    hunt->round = HUNT_LESSONS + 1;
    hunt->rocks.count = 0;
    hunt->stars = (Route){1, {{.spot = {29, 4}}}};
    hunt->fuse = HUNT_FUSE_MAX;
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
    ck_assert(spot_equal(hunt->waypoint, (Spot){8 + HUNT_STRIDE, 10}));
    match_run(&match, 4 * TICK_RATE);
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
        ck_assert(spot_equal(hunt->waypoint, (Spot){19, 9}));
        for (int key = 0; key < 20; key++) {
            Spot at = hunt->waypoint;
            if (!spot_equal(at, star))
                play_key(&match, at.x < star.x   ? K_RIGHT
                                 : at.x > star.x ? K_LEFT
                                 : at.y < star.y ? K_DOWN
                                                 : K_UP);
        }
        ck_assert(spot_equal(hunt->waypoint, star));
    }
}

TEST(a_crash_is_foretold_and_costs_a_life_and_the_bounty)
{
    begin_bare();
    hunt->rocks = (Route){1, {{.spot = {14, 10}}}};
    hunt->wrecks = 2;
    lay((Spot){8, 5});
    ck_assert(!strstr(play_screen(&match), ">X<"));
    lay((Spot){12, 10});
    match_run(&match, 10);
    ck_assert_msg(strstr(play_screen(&match), ">X<"), "it overshoots into the rock");
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Down! Two lives left."));
    run_out_phase();
    ck_assert(hunt->phase == HUNT_READY &&
              spot_equal(spot_under(hunt->drone.place), (Spot){8, 10}));
    ck_assert(!hunt->wrecks && !hunt->score);
}

TEST(seekers_wreck_on_rocks_and_each_other_and_the_last_star_pays_for_them)
{
    begin_bare();
    hunt->rocks = (Route){1, {{.spot = {20, 16}}}};
    add_seeker(22.5, 16, PI);
    add_seeker(30, 12, PI / 2);
    add_seeker(30, 14, -PI / 2);
    play_key(&match, K_ACT);
    match_run(&match, TICK_RATE / 2);
    ck_assert(strstr(play_screen(&match), "Bounty 60") && !hunt->score);
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "Round 3 clear"));
    run_out_phase();
    ck_assert(match.status.level == 4 && match.status.score == 70);
    ck_assert(hunt->phase == HUNT_READY && hunt->stars.count == 6 && !hunt->seeker_count);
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

TEST(in_a_lesson_all_waits_at_the_waypoint_and_a_crash_is_free)
{
    begin_bare();
    hunt->round = HUNT_LESSONS;
    add_seeker(30, 12, PI);
    play_key(&match, K_RIGHT);
    match_run(&match, 60 * TICK_RATE);
    ck_assert(hunt->phase == HUNT_READY && !match.status.wait && hunt->drone.place.x > 10);
    ck_assert(hunt->seekers[0].drone.place.x > 25 && hunt->seekers[0].drone.place.x < 30);
    lay((Spot){0, 19});
    run_out_phase();
    ck_assert(strstr(play_screen(&match), "No life lost") && hunt->lives == HUNT_LIVES);
}

TEST_EACH(a_lesson_has_few_seekers_to_milk, HUNT_LESSONS)
{
    begin_bare();
    hunt->round = _i + 1;
    for (int tick = 0; tick < 60 * TICK_RATE; tick++) {
        lay((Spot){tick / TICK_RATE % 2 ? 8 : 20, 10});
        match_run(&match, 1);
        hunt->seeker_count = 0;
    }
    ck_assert_int_eq(hunt->launched, 2 * _i);
}

TEST(three_lives_end_it_with_a_score_and_the_next_rank_to_try_for)
{
    begin_bare();
    hunt->score = 460;
    for (int life = 0; life < HUNT_LIVES; life++) {
        ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
        lay((Spot){0, 19});
        run_out_phase();
        run_out_phase();
    }
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.score == 460);
    ck_assert_str_eq(match.status.reason, "Down in round 3, a Pilot: 40 short of Navigator.");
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
        begin(3);
        seat(i ? "cadet" : "pilot");
        while (hunt->round < 4 && !match.status.outcome)
            match_run(&match, 1);
        stars[i] = hunt->stars;
    }
    ck_assert_int_eq(stars[0].count, 6);
    ck_assert_mem_eq(stars[0].points, stars[1].points, 6 * sizeof(Waypoint));
}

TEST(late_keys_score_far_more_than_mashing_space)
{
    int points[2] = {0};
    for (int game = 0; game < 8; game++) {
        begin(game / 2);
        seat(game % 2 ? "cadet" : "masher");
        for (int second = 0; second < 120 && !match.status.outcome; second++)
            match_run(&match, TICK_RATE);
        points[game % 2] += hunt->score;
    }
    ck_assert_int_gt(points[1], 3 * points[0]);
}
