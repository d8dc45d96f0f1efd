#include <stdlib.h>

#include "games/ufo/view/pane.h"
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
    ck_assert_str_eq(match.status.reason, "Peak 10: 1 hit, 2 landed. You fell below 0 in round 1.");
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

TEST_EACH(however_many_land_no_disc_changes_its_pace_and_nothing_but_a_shot_scores, 2)
{
    Match match = launch_round(12, 1);
    const UfoClassic *classic = match.state;
    const Disc *discs = gallery_of(&match)->sky.pool.discs;
    int hits = 8 * _i;
    for (int i = 0; i < hits; i++)
        shoot(&match, ROLE_PLAIN);
    while (discs_up(&match)) {
        Disc before = discs[11];
        match_run(&match, 1);
        EXPECT(before.age < 0 || !discs[11].in_use || discs[11].age == before.age + 1);
        EXPECT(before.age != before.life / 2 || before.letter);
    }
    ck_assert_int_eq(match.status.score, 220 + 10 * hits - 10 * (12 - hits));
    ck_assert_int_eq(ufo_classic_count(classic, CLAY_LANDED), 12 - hits);
    match_run(&match, 10 * TICK_RATE);
    ck_assert_int_eq(discs_up(&match), 0);
    play_key(&match, K_ACT);
    ck_assert(discs_up(&match) == classic->round && discs[0].age == 0);
    match_free(&match);
}

TEST(a_click_on_a_disc_hits_and_scores_when_jammed_or_wild_but_a_wild_one_sets_no_peak)
{
    Match match = launch_round(8, 1);
    match_run(&match, TICK_RATE);
    for (int i = 0; i < SIGHTING_SHOTS + WILD_SHOTS; i++)
        miss(&match);
    ck_assert(!strstr(play_screen(&match), "Too wild")); /* nothing is withheld yet */
    gallery_of(&match)->jam = JAM_TICKS;
    shoot(&match, ROLE_PLAIN);
    ck_assert(match.status.score == 150 && match.status.peak == 140);
    ck_assert(strstr(play_screen(&match), "Too wild") && match.status.unranked);
    gallery_of(&match)->jam = 0;
    ck_assert(strstr(play_screen(&match), "Peak held at 140: 1 of 17 shots hit"));
    shoot(&match, ROLE_PLAIN);
    ck_assert(match.status.peak == 160 && !strstr(play_screen(&match), "Too wild"));
    match_free(&match);
}

TEST(tab_ends_only_a_losing_game_and_keeps_its_peak)
{
    Match match = launch_round(12, 1);
    play_key(&match, K_TAB);
    ck_assert(!match.status.outcome && !strstr(play_screen(&match), "keeps your peak"));
    let_land(&match);
    ck_assert(!match.status.outcome && strstr(play_screen(&match), "keeps your peak of 220"));
    play_key(&match, K_TAB);
    ck_assert(match.status.outcome == OUTCOME_FINISHED && !match.status.unranked);
    ck_assert_int_eq(status_best(&match.status), 220);
    match_free(&match);
}

static int mean_flight(int round, int first)
{
    int ticks = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Match match = launch_round(round, seed);
        for (int i = first; i < first + CLASSIC_TRAPS; i++)
            ticks += gallery_of(&match)->sky.pool.discs[i].life;
        match_free(&match);
    }
    return ticks / (10 * CLASSIC_TRAPS);
}

/* These are the launches of a player who never misses. */
TEST_EACH(a_launch_begins_with_flights_about_as_long_as_the_last_ended_with, 3)
{
    static const int rounds[] = {9, 14, 21, 31};
    int before = mean_flight(rounds[_i], rounds[_i] - CLASSIC_TRAPS);
    ck_assert_int_gt(4 * mean_flight(rounds[_i + 1], 0), 3 * before);
}

TEST(a_disc_with_lift_lands_in_view_too)
{
    for (int round = 10; round <= 40; round++) {
        Match match = launch_round(round, (uint64_t)round);
        const Disc *discs = gallery_of(&match)->sky.pool.discs;
        for (const Disc *disc = discs; disc < discs + round; disc++)
            EXPECT(ufo_disc_place(disc, disc->life).y <= 0);
        match_free(&match);
    }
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

TEST(the_light_changes_between_launches_as_the_rounds_climb)
{
    Match match = launch_round(2, 1);
    Style before = canvas_at((Canvas[]){play_draw(&match)}, 0, 7).style;
    gallery_of(&match)->score += 10;
    for (int left = 1; left >= 0; left--) {
        shoot(&match, ROLE_PLAIN);
        Style now = canvas_at((Canvas[]){play_draw(&match)}, 0, 7).style;
        EXPECT(match.status.level == 3 && (now == before) == left);
    }
    match_free(&match);
}

TEST(a_trap_swings_as_it_throws_and_a_mark_closes_where_the_disc_lands)
{
    Match match = launch_round(6, 1);
    match_run(&match, TICK_RATE / 2);
    ck_assert(strstr(play_screen(&match), "`\\"));
    for (int i = 0; i < 5; i++)
        ufo_gallery_remove(gallery_of(&match), &gallery_of(&match)->sky.pool.discs[i + 1]);
    const Disc *disc = find_disc(&match, ROLE_PLAIN);
    match_run(&match, 2 * TICK_RATE);
    const char *screen = play_screen(&match);
    ck_assert(!strstr(screen, "`\\"));
    Canvas canvas = play_draw(&match);
    Pane pane = ufo_pane(canvas_view(&canvas, 0, 0, canvas.width, canvas.height - 1), false);
    Footprint end = ufo_pane_footprint(&pane, ufo_disc_silhouette(disc, disc->life));
    int x = end.left + end.width / 2;
    ck_assert_int_eq(canvas_at(&canvas, x, end.row).glyph, 'x');
    match_run(&match, disc->life - disc->age - TICK_RATE);
    canvas = play_draw(&match);
    ck_assert(canvas_at(&canvas, x - 4, end.row).glyph == '(' ||
              canvas_at(&canvas, x + 4, end.row).glyph == ')');
    match_free(&match);
}

TEST(quick_hits_are_named_and_a_launch_ends_with_its_tally)
{
    Match match = launch_round(3, 1);
    match_run(&match, 2 * TICK_RATE);
    shoot(&match, ROLE_PLAIN);
    shoot(&match, ROLE_PLAIN);
    match_run(&match, TICK_RATE / 3);
    ck_assert(strstr(play_screen(&match), "DOUBLE +20") &&
              strstr(play_screen(&match), "-*- -*- (=)"));
    ck_assert_str_eq(match_chrome(&match).line, "Round 4, 1 disc left");
    let_land(&match);
    ck_assert(strstr(play_screen(&match), "-*- -*- _x_") &&
              strstr(play_screen(&match), "+10   Round 4 is next"));
    ck_assert_str_eq(match_chrome(&match).line, "Round 4");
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

static bool resting(const Match *match)
{
    const Disc *discs = gallery_of(match)->sky.pool.discs;
    for (const Disc *disc = discs; disc < discs + POOL_SIZE; disc++)
        if (ufo_disc_flying(disc, 0))
            return false;
    return true;
}

TEST_EACH(something_is_in_the_air_for_three_quarters_of_a_game, 2)
{
    int ticks = 0, empty = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Match match = play_start(&ufo_game, "classic", seed);
        match.bot = bot_named(&match, _i ? "keys" : "human");
        for (; !match.status.outcome; match_run(&match, 1), ticks++)
            empty += resting(&match);
        match_free(&match);
    }
    ck_assert_int_lt(4 * empty, ticks);
}
