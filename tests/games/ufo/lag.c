/* A player who acts on frames that are out of date. */
#include "helpers.h"

#define ROUND_TRIP (300 * TICK_RATE / 1000)
#define ROW_LENGTH (FIELD_WIDTH + 1)

static void step_late(Match *match, Input input, int lag, int slack)
{
    input.lag = lag;
    input.slack = slack;
    match_step(match, &input);
}

static void run_late(Match *match, int ticks, int lag, int slack)
{
    while (ticks-- > 0)
        step_late(match, (Input){.kind = INPUT_TICK}, lag, slack);
}

/* Launches a trial of any round, and stops at any moment of a disc's flight. */
static Match somewhere(Rng *rng)
{
    Match match = start_trials(NULL, 10, rng_next(rng));
    ((Trials *)match.state)->round = rng_int(rng, 1, 10);
    play_key(&match, K_ACT);
    match_run(&match, rng_int(rng, 0, gallery_of(&match)->pool.discs[0].life - 1));
    return match;
}

/* The link is either measured, or hidden and allowed for. */
TEST_EACH(at_300_ms_every_click_on_a_shown_disc_hits, 2)
{
    int lag = _i ? 0 : ROUND_TRIP, slack = ROUND_TRIP - lag, clicks = 0, width;
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 200; i++) {
        Match match = somewhere(&rng);
        const char *screen = play_screen(&match), *disc = next_disc(screen, &width);
        if (disc) {
            int cell = (int)(disc - screen) + rng_int(&rng, 0, width - 1);
            run_late(&match, ROUND_TRIP, lag, slack);
            step_late(&match, input_click(cell % ROW_LENGTH, cell / ROW_LENGTH), lag, slack);
            EXPECT(gallery_of(&match)->hits == 1);
            clicks++;
        }
        match_free(&match);
    }
    ck_assert_int_gt(clicks, 190);
}

TEST(at_300_ms_a_click_on_what_was_empty_sky_misses_even_if_a_disc_is_there_now)
{
    Rng rng = rng_seeded(2);
    int clicks = 0;
    for (int i = 0; i < 200; i++) {
        Match match = somewhere(&rng);
        const Disc *disc = gallery_of(&match)->pool.discs;
        Spot next = ufo_disc_spot(disc, disc->age + ROUND_TRIP);
        Canvas seen = play_draw(&match);
        if (canvas_at(&seen, next.x, next.y).glyph == ' ') {
            run_late(&match, ROUND_TRIP, ROUND_TRIP, 0);
            step_late(&match, input_click(next.x, next.y), ROUND_TRIP, 0);
            EXPECT(gallery_of(&match)->hits == 0);
            clicks++;
        }
        match_free(&match);
    }
    ck_assert_int_gt(clicks, 50);
}

TEST_EACH(a_landing_is_not_final_while_a_shot_may_be_on_its_way, 4)
{
    static const int lags[] = {ROUND_TRIP, 0, 10, LAG_MAX}, slacks[] = {0, ROUND_TRIP, 8, 0};
    int lag = lags[_i], slack = slacks[_i];
    for (int shoots = 0; shoots < 2; shoots++) {
        Match match = play_start(&ufo_game, "classic", 1);
        play_key(&match, K_ACT);
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        Spot last = ufo_disc_spot(disc, disc->life - 1);
        run_late(&match, disc->life - 1 + lag + slack, lag, slack);
        ck_assert(!strchr(play_screen(&match), '<'));
        ck_assert_int_eq(match.status.score, 0);
        if (shoots)
            step_late(&match, input_click(last.x, last.y), lag, slack);
        run_late(&match, 2, lag, slack);
        ck_assert_int_eq(match.status.score, shoots ? 10 : -10);
        match_free(&match);
    }
}

TEST(a_late_hit_on_the_last_disc_saves_the_round)
{
    Match match = start_trials("[round 1]\nquota = 100", 1, 1);
    ((Trials *)match.state)->tally.trials = TRIALS_A_ROUND - 1;
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    Spot last = ufo_disc_spot(disc, disc->life - 1);
    run_late(&match, disc->life - 1 + LAG_MAX, LAG_MAX, 0);
    step_late(&match, input_click(last.x, last.y), LAG_MAX, 0);
    match_run(&match, TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST(the_same_keys_at_the_same_frames_hit_the_same_whatever_the_lag)
{
    int hits = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        int scores[2];
        for (int late = 0; late < 2; late++) {
            Rng rng = rng_seeded(seed);
            Match match = somewhere(&rng);
            int lag = late * ROUND_TRIP;
            run_late(&match, lag, lag, 0);
            step_late(&match, input_key(rng_int(&rng, K_DOWN, K_RIGHT)), lag, 0);
            run_late(&match, rng_int(&rng, 5, 40), lag, 0);
            step_late(&match, input_key(K_ACT), lag, 0);
            scores[late] = gallery_of(&match)->hits;
            match_free(&match);
        }
        EXPECT(scores[0] == scores[1]);
        hits += scores[1];
    }
    ck_assert(hits > 30 && hits < 90);
}

TEST(space_launches_as_soon_as_the_player_has_seen_the_sky_empty)
{
    Match match = play_start(&ufo_game, "trials", 1);
    const Tally *tally = &((Trials *)match.state)->tally;
    play_key(&match, K_ACT);
    run_late(&match, find_disc(&match, ROLE_PLAIN)->life + 9, 10, 30);
    step_late(&match, input_key(K_ACT), 10, 30);
    ck_assert_int_eq(tally->trials, 1);
    run_late(&match, 1, 10, 30);
    step_late(&match, input_key(K_ACT), 10, 30);
    ck_assert(tally->trials == 2 && tally->lost[0] == 1);
    match_free(&match);
}
