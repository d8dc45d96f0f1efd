/* The hunt, as its bots fly it. */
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
    ck_assert_int_eq(stars[0].count, 1);
    ck_assert_mem_eq(stars[0].points, stars[1].points, sizeof(Waypoint));
}

TEST(the_pilot_brings_the_warden_down_and_drifting_does_not)
{
    int points[2] = {0}, wins[2] = {0};
    for (int game = 0; game < 6; game++) {
        begin(game / 2);
        seat(game % 2 ? "pilot" : "drifter");
        for (int second = 0; second < 600 && !match.status.outcome; second++)
            match_run(&match, TICK_RATE);
        points[game % 2] += hunt->score;
        wins[game % 2] += match.status.outcome == OUTCOME_WON && hunt->hits == WARDEN_HITS;
    }
    ck_assert(!wins[0] && wins[1] >= 2);
    ck_assert_int_gt(points[1], 3 * points[0]);
}

TEST_EACH(from_round_1_drifting_costs_over_a_life_a_round, 3)
{
    int lost = 0, seeds = 12;
    for (int seed = 1; seed <= seeds; seed++) {
        Error error;
        Setup setup = {.mode = 1, .level = 1 + _i, .seed = (uint64_t)seed};
        match_free(&match);
        ck_assert(match_start_from(&match, &waypoint_game, &setup, NULL, &error));
        hunt = match.state;
        seat("drifter");
        while (hunt->phase != HUNT_CLEARED && hunt->lives && match.ticks < 300 * TICK_RATE) {
            int lives = hunt->lives;
            match_run(&match, 1);
            lost += hunt->lives < lives;
        }
    }
    ck_assert_int_gt(lost, seeds);
}
