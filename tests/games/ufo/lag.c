/* A player who acts on frames that are out of date. */
#include "helpers.h"
#include "survey.h"

#define ROUND_TRIP (300 * TICK_RATE / 1000)

static void step_late(Match *match, Input input, int lag, int slack)
{
    input.lag = lag;
    input.slack = slack;
    play_step(match, &input);
}

static void run_late(Match *match, int ticks, int lag, int slack)
{
    while (ticks-- > 0)
        step_late(match, (Input){0}, lag, slack);
}

/* Launches a trial of any round, and stops at any moment of a disc's flight. */
static Match somewhere(Rng *rng)
{
    int round = rng_int(rng, 1, BUILTIN_ROUNDS);
    Match match = start_round(round, rng_next(rng));
    match_run(&match, rng_int(rng, 0, gallery_of(&match)->sky.pool.discs[0].life - 1));
    return match;
}

static const int sizes[][2] = {{80, 22},  {97, 31}, {160, 46}, {240, 68},
                               {320, 98}, {80, 98}, {320, 22}};

/* The link is either measured, or hidden and allowed for. The click is on any cell of a rim. */
TEST_EACH(at_300_ms_clicks_on_a_shown_disc_hit_at_any_window_size, COUNT(sizes))
{
    int clicks = 0, hits = 0, width, seeds = survey_seeds(25);
    Rng rng = rng_seeded(SURVEY_SEED);
    while (clicks < 2 * seeds) {
        int lag = clicks % 2 * ROUND_TRIP, slack = ROUND_TRIP - lag;
        Match match = somewhere(&rng);
        match.view.width = sizes[_i][0];
        match.view.height = sizes[_i][1];
        const char *screen = play_screen(&match), *disc = next_disc(screen, &width);
        if (disc) {
            int cell = (int)(disc - screen) + rng_int(&rng, 0, width - 1), row = sizes[_i][0] + 1;
            run_late(&match, ROUND_TRIP, lag, slack);
            step_late(&match, input_click(cell % row, cell / row), lag, slack);
            hits += gallery_of(&match)->hits && !trials_of(&match)->tally.misses;
            clicks++;
        }
        match_free(&match);
    }
    survey_print("%dx%d: %d of %d clicks hit\n", sizes[_i][0], sizes[_i][1], hits, clicks);
    ck_assert_int_ge(100 * hits, 98 * clicks);
}

TEST_EACH(a_click_on_what_was_empty_sky_misses_even_if_a_disc_is_there_now, 2)
{
    Match match = start_trials("[round 1]\nspeed = 20", 1, 1);
    play_key(&match, K_ACT);
    run_late(&match, 2 * ROUND_TRIP, ROUND_TRIP, 0);
    shoot_at(&match, middle_of(find_disc(&match, ROLE_PLAIN)), (Lag){_i * ROUND_TRIP, 0});
    ck_assert_int_eq(gallery_of(&match)->hits, !_i);
    match_free(&match);
}

TEST_EACH(slack_forgives_only_a_disc_that_showed, 2)
{
    Match match = start_trials(_i ? "[round 1]\nscene = coast" : NULL, 1, 1);
    play_key(&match, K_ACT);
    CloudBank bank = ufo_scene_cloud(0, 0);
    Bearing at = {bank.base.across, bank.base.up + bank.height / 3};
    Disc *disc = hang(&match, at, 50, 10);
    disc->life = disc->age + 1;
    run_late(&match, 10, 0, ROUND_TRIP);
    shoot_at(&match, at, (Lag){0, ROUND_TRIP});
    ck_assert_int_eq(gallery_of(&match)->hits, !_i);
    ck_assert_int_eq(trials_of(&match)->tally.bullseyes, 0);
    match_free(&match);
}

TEST(a_raider_can_be_stopped_until_the_player_has_seen_it_strike)
{
    Match match = start_trials("[round 1]\nraiders = 100", 1, 1);
    play_key(&match, K_ACT);
    const Disc *raider = find_disc(&match, ROLE_RAIDER);
    run_late(&match, raider->life - 1 + ROUND_TRIP, ROUND_TRIP, 0);
    shoot_at(&match, ufo_disc_silhouette(raider, raider->life - 1).at, (Lag){ROUND_TRIP, 0});
    run_late(&match, ROUND_TRIP, ROUND_TRIP, 0);
    ck_assert(gallery_of(&match)->hits == 1 && trials_of(&match)->shield == SHIELD_START);
    match_free(&match);
}

TEST_EACH(a_landing_is_not_final_while_a_shot_may_be_on_its_way, 4)
{
    static const int lags[] = {ROUND_TRIP, 0, 10, LAG_MAX}, slacks[] = {0, ROUND_TRIP, 8, 0};
    int lag = lags[_i], slack = slacks[_i];
    for (int shoots = 0; shoots < 2; shoots++) {
        Match match = play_start(&ufo_game, "classic", 1);
        play_key(&match, K_ACT);
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        Bearing last = ufo_disc_silhouette(disc, disc->life - 1).at;
        run_late(&match, disc->life - 1 + lag + slack, lag, slack);
        ck_assert(!strchr(play_screen(&match), '<'));
        ck_assert_int_eq(match.status.score, 0);
        if (shoots)
            shoot_at(&match, last, (Lag){lag, slack});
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
    Bearing last = ufo_disc_silhouette(disc, disc->life - 1).at;
    run_late(&match, disc->life - 1 + LAG_MAX, LAG_MAX, 0);
    shoot_at(&match, last, (Lag){LAG_MAX, 0});
    match_run(&match, TALLY_TICKS);
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    match_free(&match);
}

TEST_EACH(a_letter_and_space_down_a_disc_that_the_player_has_yet_to_see_land, 2)
{
    Match match = play_start(&ufo_game, "classic", 1);
    play_key(&match, K_ACT);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    run_late(&match, disc->life - 1 + ROUND_TRIP, _i * ROUND_TRIP, !_i * ROUND_TRIP);
    step_late(&match, input_key(key_of(disc)), _i * ROUND_TRIP, !_i * ROUND_TRIP);
    step_late(&match, input_key(K_ACT), _i * ROUND_TRIP, !_i * ROUND_TRIP);
    ck_assert_int_eq(match.status.score, 10);
    match_free(&match);
}

TEST(space_launches_as_soon_as_the_player_has_seen_the_sky_empty)
{
    Match match = start_trials("[round 1]", 1, 1);
    const RoundTally *tally = &((Trials *)match.state)->tally;
    play_key(&match, K_ACT);
    run_late(&match, find_disc(&match, ROLE_PLAIN)->life + 9, 10, 30);
    step_late(&match, input_key(K_ACT), 10, 30);
    ck_assert_int_eq(tally->trials, 1);
    run_late(&match, 1, 10, 30);
    step_late(&match, input_key(K_ACT), 10, 30);
    ck_assert(tally->trials == 2 && tally->lost[0] == 1);
    match_free(&match);
}
