#include <stdlib.h>

#include "helpers.h"

static Match launch_round(int round, uint64_t seed)
{
    Match match = play_start(&ufo_game, "classic", seed);
    UfoClassic *classic = match.state;
    classic->round = round;
    classic->gallery.score = classic->peak = 20 * (round - 1);
    play_key(&match, K_ACT);
    return match;
}

TEST(a_hit_is_ten_points_a_landing_costs_ten_and_a_miss_is_free)
{
    Match match = launch_round(1, 1);
    miss(&match);
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, 10);
    play_key(&match, K_ACT);
    let_land(&match);
    ck_assert_int_eq(match.status.score, 0);
    ck_assert_int_eq(match.status.outcome, OUTCOME_PLAYING);
    match_free(&match);
}

TEST(the_next_round_begins_at_twenty_times_the_round_and_the_score_carries_over)
{
    Match match = launch_round(1, 1);
    for (int hits = 1; hits <= 12; hits++) {
        play_key(&match, K_ACT);
        shoot(&match, ROLE_PLAIN);
        ck_assert_int_eq(match.status.score, 10 * hits);
        ck_assert_int_eq(match.status.level, 1 + hits / 2);
    }
    match_free(&match);
}

TEST(below_zero_the_game_is_over_and_the_peak_is_what_counts)
{
    Match match = launch_round(1, 1);
    shoot(&match, ROLE_PLAIN);
    for (int i = 0; i < 2; i++) {
        play_key(&match, K_ACT);
        let_land(&match);
    }
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
    ck_assert_int_eq(match.status.score, -10);
    ck_assert_int_eq(match.status.peak, 10);
    ck_assert(strstr(match.status.reason, "below 0"));
    match_free(&match);
}

/* The same seed draws the same first disc in every round, which leaves the round's own effect. */
TEST(round_n_launches_n_discs_smaller_and_faster_than_the_round_before)
{
    Disc before = {0};
    for (int round = 1; round <= CLASSIC_ROUND_MAX; round++) {
        Match match = launch_round(round, 5);
        Disc disc = *find_disc(&match, ROLE_PLAIN);
        double width = 2 * ufo_disc_silhouette(&disc, disc.life).radius;
        EXPECT(discs_up(&match) == round && width >= 3 * NOTCH);
        EXPECT(round == 1 || fabs(disc.size / before.size - 0.8) < 1e-9);
        EXPECT(round == 1 ||
               fabs(vec_length(disc.velocity) / vec_length(before.velocity) - 1.1) < 1e-9);
        before = disc;
        free(play_save(&match));
        match_free(&match);
    }
}

TEST(odd_rounds_are_red_from_the_left_and_even_rounds_green_from_the_right)
{
    for (int round = 1; round <= 8; round++) {
        Match match = launch_round(round, 2);
        for (int i = 0; i < round; i++) {
            const Disc *disc = &gallery_of(&match)->sky.pool.discs[i];
            EXPECT(disc->colour == (round % 2 ? DISC_RED : DISC_GREEN));
            EXPECT((disc->origin.x < 0) == round % 2);
            EXPECT((disc->velocity.x > 0) == round % 2);
        }
        match_free(&match);
    }
}

TEST(the_discs_of_a_launch_go_up_one_by_one_and_apart)
{
    Match match = launch_round(12, 1);
    const Disc *discs = gallery_of(&match)->sky.pool.discs;
    for (int i = 1; i < 12; i++)
        EXPECT(discs[i - 1].age - discs[i].age > TICK_RATE / 3 &&
               fabs(discs[i].origin.x - discs[i - 1].origin.x) > TRAP_REACH / 3);
    match_free(&match);
}

TEST(impulse_varies_from_1_to_1_6_and_every_disc_lands_in_view)
{
    double slowest = INFINITY, fastest = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Match match = launch_round(1, seed);
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        slowest = fmin(slowest, vec_length(disc->velocity));
        fastest = fmax(fastest, vec_length(disc->velocity));
        EXPECT(ufo_disc_place(disc, disc->life).y <= 0);
        match_free(&match);
    }
    ck_assert(fastest / slowest > 1.58 && fastest / slowest <= 1.6);
}

TEST_EACH(the_sixth_landing_overruns_the_gun_and_the_game_ends_in_seconds_with_no_key, 3)
{
    Match match = launch_round(8 + 20 * _i, 1);
    const UfoClassic *classic = match.state;
    for (; classic->invaders < CLASSIC_DEFENCE; match_run(&match, 1))
        EXPECT(classic->invaders != 4 || strstr(play_screen(&match), "Defence (#)(#)( )"));
    ck_assert(strstr(play_screen(&match), "OVERRUN") && match.status.score > 0);
    match_run(&match, 4 * TICK_RATE);
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.score < 0);
    match_free(&match);
}

TEST_EACH(six_hits_in_a_row_drive_off_an_invader_or_earn_a_wingman_who_saves_a_landing, 2)
{
    Match match = launch_round(8, 1);
    UfoClassic *classic = match.state;
    classic->round = 10; /* so that no promotion comes between */
    classic->gallery.score = 180;
    classic->invaders = _i;
    for (int i = 0; i < CLASSIC_STREAK; i++) {
        EXPECT(classic->invaders == _i && !classic->wingmen);
        shoot(&match, ROLE_PLAIN);
    }
    ck_assert(!classic->invaders && (strstr(play_screen(&match), "[o_o]") == NULL) == _i);
    int score = match.status.score;
    let_land(&match);
    ck_assert(match.status.score == score - 20 * _i && classic->invaders == 1 + _i);
    match_free(&match);
}

TEST_EACH(a_click_on_a_disc_hits_even_when_jammed_or_overrun_and_a_miss_ends_the_streak, 2)
{
    Match match = launch_round(8, 1);
    UfoClassic *classic = match.state;
    match_run(&match, TICK_RATE);
    classic->streak = 3;
    miss(&match);
    ck_assert_int_eq(classic->streak, 0);
    classic->gallery.jam = JAM_TICKS;
    classic->overrun = _i;
    int score = match.status.score;
    shoot(&match, ROLE_PLAIN);
    ck_assert_int_eq(match.status.score, score + 10);
    match_free(&match);
}

TEST(the_discs_of_round_five_seldom_crowd_each_other)
{
    int pairs = 0, crowded = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Match match = launch_round(5, seed);
        const Disc *discs = gallery_of(&match)->sky.pool.discs;
        for (; discs_up(&match); match_run(&match, 10))
            for (int i = 0; i < 5 * 5; i++) {
                const Disc *a = &discs[i / 5], *b = &discs[i % 5];
                if (a >= b || !a->letter || !b->letter)
                    continue;
                pairs++;
                crowded += bearing_gap(middle_of(a), middle_of(b)) < 5 * NOTCH;
            }
        match_free(&match);
    }
    ck_assert_int_lt(20 * crowded, pairs);
}

TEST(a_wrong_letter_jams_the_gun_for_a_moment_and_costs_no_points)
{
    Match match = launch_round(1, 1);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    match_run(&match, 2 * TICK_RATE);
    play_key(&match, key_of(disc) == 'f' ? 'g' : 'f');
    lock_on(&match, disc);
    ck_assert(strstr(play_screen(&match), "JAMMED") && !disc->lock && !match.status.score);
    match_run(&match, JAM_TICKS);
    lock_on(&match, disc);
    play_key(&match, K_ACT);
    ck_assert(!strstr(play_screen(&match), "JAMMED") && match.status.score == 10);
    match_free(&match);
}

TEST(each_landing_leaves_an_invader_and_the_fourth_sets_the_sky_alight)
{
    Match match = launch_round(4, 1);
    Style calm = canvas_at((Canvas[]){play_draw(&match)}, 0, 2).style;
    for (int landed = 0; landed <= CLASSIC_DEFENCE; landed++) {
        ((UfoClassic *)match.state)->invaders = landed;
        int invaders = 0;
        for (const char *at = play_screen(&match); (at = strstr(at, "(O O)")); at++)
            invaders++;
        EXPECT(invaders == landed && !strstr(play_screen(&match), "(oo)") == (landed >= HERD_SIZE));
        EXPECT((canvas_at((Canvas[]){play_draw(&match)}, 0, 2).style == calm) == (landed < 4));
    }
    match_free(&match);
}

TEST(a_disc_leaves_a_trail_and_never_turns_gold)
{
    Match match = launch_round(6, 1);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    int dots = 0;
    while (!ufo_disc_at_peak(disc, disc->age))
        match_run(&match, 1);
    const char *screen = play_screen(&match);
    for (int cell = FIELD_WIDTH + 1; cell < 10 * (FIELD_WIDTH + 1); cell++) {
        dots += screen[cell] == '.';
        EXPECT(screen[cell] != '*');
    }
    ck_assert_int_gt(dots, 3);
    match_free(&match);
}

TEST(every_disc_rises_well_above_the_skyline)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Match match = launch_round(1, seed);
        const Disc *disc = find_disc(&match, ROLE_PLAIN);
        EXPECT(ufo_disc_silhouette(disc, disc->life / 2).at.up > 3 * SKYLINE_UP);
        match_free(&match);
    }
}

/* Ticks from now until a disc is in the air. */
static int await_flight(Match *match)
{
    int ticks = 0;
    for (; ufo_classic_resting(match->state); ticks++)
        match_run(match, 1);
    return ticks;
}

TEST_EACH(a_flight_is_followed_by_a_rest_and_a_landing_by_a_longer_one, 2)
{
    Match match = launch_round(26, 1);
    if (_i)
        while (!((UfoClassic *)match.state)->invaders)
            match_run(&match, 1);
    else
        shoot(&match, ROLE_PLAIN);
    int ticks = await_flight(&match);
    ck_assert(_i ? ticks > TICK_RATE / 2 && ticks < TICK_RATE : ticks > 0 && ticks < TICK_RATE / 4);
    match_free(&match);
}

TEST(every_fifth_round_is_a_promotion_that_drives_off_the_invaders_and_holds_the_traps)
{
    Match match = launch_round(24, 1);
    UfoClassic *classic = match.state;
    classic->invaders = 4;
    classic->gallery.score += 10;
    shoot(&match, ROLE_PLAIN);
    ck_assert(!classic->invaders && strstr(play_screen(&match), "ROUND 25: Deadeye!"));
    ck_assert_str_eq(match_chrome(&match).line, "Round 25  Next rank at 580");
    ck_assert_int_gt(await_flight(&match), TICK_RATE / 2);
    match_free(&match);
}

TEST_EACH(something_is_in_the_air_for_three_quarters_of_a_game, 2)
{
    int ticks = 0, empty = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Match match = play_start(&ufo_game, "classic", seed);
        match.bot = bot_named(&match, _i ? "keys" : "human");
        for (; !match.status.outcome; match_run(&match, 1), ticks++)
            empty += ufo_classic_resting(match.state);
        match_free(&match);
    }
    ck_assert_int_lt(4 * empty, ticks);
}
