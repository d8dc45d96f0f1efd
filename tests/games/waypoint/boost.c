/* The one boost of a flight. */
#include <stdlib.h>

#include "games/waypoint/view/dispatch.h"
#include "kit.h"

/* On map 1, fast from house to house, which is a little over par. */
static void take_off_just_too_slow(void)
{
    kit_begin(1, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'f');
    ck_assert_int_eq(trip_stars(&courier->trip, &courier->map, courier_loop(courier)), 2);
    play_key(&match, K_ENTER);
}

static void boost_after(int ticks)
{
    match_run(&match, ticks);
    play_key(&match, K_ACT);
}

TEST(on_a_straight_it_saves_time_and_can_win_the_star_but_never_the_crown)
{
    take_off_just_too_slow();
    ck_assert(strstr(play_screen(&match), "Space boosts"));
    boost_after(5);
    ck_assert(!strstr(play_screen(&match), "Space boosts"));
    play_key(&match, K_ENTER);
    ck_assert_int_eq(courier->plan_ticks - courier->trip.ticks, 26);
    ck_assert_int_le(courier->trip.ticks, best_crown_ticks(&courier->map, courier->bot_ticks));
    ck_assert(courier_stars(&courier->progress) == 3 && !courier_is_crowned(courier));
    ck_assert_int_eq(courier_crowns(&courier->progress), 0);
    match_run(&match, RESULT_TICKS);
    ck_assert(strstr(play_screen(&match), "The boost saved 0.43 s"));
    const char *card = play_screen(&match);
    ck_assert(strstr(card, " s boosted") && strstr(card, "Crown: unboosted"));
    ck_assert(strstr(card, "Save 0.") && strstr(card, " s more "));
    play_key(&match, K_ACT);
    ck_assert_int_eq(courier->trip.ticks, courier->plan_ticks);
}

TEST(a_crash_that_it_causes_is_blamed_on_it_until_the_next_edit)
{
    kit_begin(5, NULL);
    kit_lay_depots_by_key();
    play_key(&match, 'f');
    play_key(&match, K_ENTER);
    boost_after(190);
    while (!courier->trip.ending)
        match_run(&match, 1);
    ck_assert(strstr(play_screen(&match), "The boost threw it off. Hits"));
    play_key(&match, K_ENTER);
    ck_assert(strstr(play_screen(&match), "The boost spoilt that flight"));
    play_key(&match, 'u');
    ck_assert(!strstr(play_screen(&match), "spoilt"));
}

TEST(the_top_row_suggests_it_only_for_a_near_miss)
{
    for (int tenths = 2; tenths <= 6; tenths += 4) {
        kit_begin(8, NULL);
        kit_lay(courier->map.solution);
        courier->map.par_tenths = courier->trip.ticks / TICKS_A_TENTH - tenths;
        ((Dispatch *)match.view.ui)->remedy.known = false;
        courier->editor.edits = 0;
        ck_assert_int_eq(strstr(play_screen(&match), "boost might do") != NULL, tenths == 2);
    }
}

TEST(a_flight_has_only_one_and_the_next_has_its_own)
{
    take_off_just_too_slow();
    boost_after(5);
    boost_after(60);
    ck_assert(courier->phase == PHASE_FLYING && courier->boost == 6);
    play_key(&match, 'r');
    boost_after(20);
    ck_assert_int_eq(courier->boost, 21);
}

TEST_EACH(on_a_slow_link_it_counts_from_the_frame_that_the_player_saw, 2)
{
    Trip trips[2];
    for (int late = 0; late < 2; late++) {
        take_off_just_too_slow();
        courier->fast = _i;
        match_run(&match, 10 + 18 * late);
        match_move(&match, &(Move){.kind = COURIER_BOOST, .lag = {18 * late}});
        match_run(&match, 18 * !late);
        ck_assert_int_eq(courier->boost, 1 + 10 * (_i ? FAST_FORWARD : 1));
        trips[late] = courier->trip;
    }
    ck_assert(vec_distance(trips[0].drone.place, trips[1].drone.place) == 0);
    ck_assert(!match.mode->untimed);
}

TEST(it_is_saved_in_flight_and_the_ghost_repeats_it)
{
    take_off_just_too_slow();
    boost_after(260);
    match_run(&match, 10);
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    ck_assert(vec_distance(((Courier *)copy.state)->trip.drone.place, courier->trip.drone.place) ==
              0);
    match_free(&copy);
    play_key(&match, K_ENTER);
    int ticks = courier->trip.ticks;
    play_key(&match, 'r');
    ck_assert(courier->ghost_ticks == ticks && ticks < courier->plan_ticks);
}

TEST(at_the_wrong_moment_it_spoils_a_clean_loop)
{
    kit_begin_on("The Gatehouse");
    kit_lay(courier->map.solution);
    int wrong = 1, last = courier->trip.ticks;
    for (; wrong < last; wrong++)
        if (trip_whole_boosted(&courier->map, courier_loop(courier), wrong).ending >= TRIP_HIT_WALL)
            break;
    play_key(&match, K_ENTER);
    boost_after(wrong - 1);
    play_key(&match, K_ENTER);
    ck_assert(courier->phase == PHASE_EDITING && !courier_best(courier).score);
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST(a_loop_that_would_fail_has_none_and_nor_has_a_challenge)
{
    kit_begin(2, NULL);
    kit_lay_depots_by_key();
    play_key(&match, K_ENTER);
    boost_after(5);
    ck_assert_int_eq(courier->phase, PHASE_EDITING);
    kit_begin_from((Setup){.challenge = 20820, .seed = 1}, NULL);
    kit_lay(courier->map.solution);
    play_key(&match, K_ENTER);
    match_move(&match, &(Move){.kind = COURIER_BOOST});
    ck_assert(courier->phase == PHASE_FLYING && !courier->boost);
}

TEST(the_bot_boosts_where_it_gains_and_still_delivers)
{
    kit_begin_on("The Gatehouse");
    match.bot = match.mode->rules->bots;
    while (courier->phase != PHASE_RESULT && match.ticks < 60 * TICK_RATE)
        match_run(&match, 1);
    ck_assert(courier->boost && courier->trip.ending == TRIP_DELIVERED);
    ck_assert_int_lt(courier->trip.ticks, courier->plan_ticks);
}

/* The first tick at which a boost leaves a three-star loop with two; or 0. */
static int spoiling_boost(const Map *map, const Route *loop)
{
    Trip plan = trip_whole(map, loop);
    for (int tick = 1; tick < plan.ticks && trip_stars(&plan, map, loop) == STARS_MAX; tick++) {
        Trip trip = trip_whole_boosted(map, loop, tick);
        if (trip_stars(&trip, map, loop) == 2)
            return tick;
    }
    return 0;
}

TEST(the_gallery_gives_a_spoilt_flight_only_the_stars_that_it_earned)
{
    kit_begin(1, NULL);
    Route loop;
    int wrong = 0;
    for (int i = 0; i < 75 && !wrong; i++) {
        loop = courier->map.solution;
        loop.points[1 + i / 25].spot.x += i % 5 - 2;
        loop.points[1 + i / 25].spot.y += i / 5 % 5 - 2;
        wrong = spoiling_boost(&courier->map, &loop);
    }
    ck_assert(wrong);
    kit_lay(loop);
    play_key(&match, K_ENTER);
    boost_after(wrong - 1);
    play_key(&match, K_ENTER);
    match_run(&match, RESULT_TICKS);
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "2 of 108 stars"));
    ck_assert(strstr(play_screen(&match), "**.") && !strstr(play_screen(&match), "***"));
}

TEST_EACH(the_screen_says_now_only_on_a_short_stretch_or_two_where_the_boost_pays, 2)
{
    kit_begin_on("The Gatehouse");
    kit_lay(courier->map.solution);
    if (_i) {
        play_key(&match, K_ENTER);
        match_run(&match, TICK_RATE);
        play_screen(&match);
        match_move(&match, &(Move){.kind = COURIER_OPEN, .args = {tour_id(0)}});
        kit_lay(courier->map.solution);
    }
    play_key(&match, K_ENTER);
    int seen[2] = {0}, marked = 0;
    for (; courier->phase == PHASE_FLYING; match_run(&match, 7)) {
        Trip trip =
            trip_whole_boosted(&courier->map, courier_loop(courier), courier->trip.ticks + 1);
        bool pays =
            trip.ending == TRIP_DELIVERED && courier->plan_ticks - trip.ticks >= PAYOFF_GAIN;
        const char *screen = play_screen(&match);
        bool now = strstr(screen, "NOW!");
        ck_assert(pays || !now);
        marked += now && strchr(screen, '$') < strstr(screen, "Space boosts");
        seen[now]++;
    }
    ck_assert(seen[false] && seen[true] && marked);
    ck_assert_int_le(seen[true], PAYOFF_STRETCHES * (PAYOFF_TICKS / 7 + 1));
}
