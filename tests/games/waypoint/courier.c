/* Playing the tour: flights, stars, score, the gallery and saves. */
#include <stdlib.h>

#include "kit.h"

static void reload(void)
{
    char *text = play_save(&match);
    Match copy = play_load(&match, text);
    free(text);
    match_free(&match);
    match = copy;
    courier = match.state;
}

static void let_the_bot_play(void)
{
    match.bot = match.mode->rules->bots;
    match_run(&match, 30 * 60 * TICK_RATE);
}

TEST(the_flight_is_exactly_the_preview)
{
    kit_begin(1, NULL);
    kit_lay(courier->map.solution);
    ck_assert_int_eq(match.status.wait, 0);
    Trip preview = courier->trip;
    play_key(&match, K_ENTER);
    match_run(&match, preview.ticks - 1);
    ck_assert_int_eq(courier->phase, PHASE_FLYING);
    ck_assert_mem_eq(courier->trip.touched_at, preview.touched_at, sizeof preview.touched_at);
    ck_assert(!match.status.idle);
    match_run(&match, 1);
    ck_assert_int_eq(courier->phase, PHASE_RESULT);
    ck_assert(match.status.wait && match.status.idle);
    ck_assert_int_eq(courier->progress.marks[0], STARS_MAX);
    ck_assert_int_eq(match.status.score,
                     3500 + courier->map.par_tenths * TICKS_A_TENTH - preview.ticks);
}

TEST(a_crash_shows_in_the_preview_and_a_flight_of_it_returns_to_the_editor)
{
    kit_begin(2, NULL);
    kit_click((Spot){31, 4});
    ck_assert(courier->trip.passed == 0 && strstr(play_screen(&match), "Hits a wall"));
    play_key(&match, K_ENTER);
    match_run(&match, 3 * TICK_RATE);
    ck_assert(courier->phase == PHASE_EDITING && match.status.score == 0);
}

TEST(fast_forward_and_retry)
{
    kit_begin(1, NULL);
    kit_click_depots();
    play_key(&match, K_ENTER);
    play_key(&match, 'f');
    match_run(&match, 10);
    ck_assert_int_eq(courier->trip.ticks, 10 * FAST_FORWARD);
    play_key(&match, 'r');
    ck_assert(courier->phase == PHASE_FLYING && courier->trip.ticks == 0);
}

TEST(a_worse_flight_loses_neither_stars_nor_points)
{
    kit_begin(1, NULL);
    kit_lay(courier->map.solution);
    kit_fly_to_the_end();
    int score = match.status.score;
    play_key(&match, K_ACT);
    kit_click((Spot){20, 16});
    kit_fly_to_the_end();
    ck_assert_int_lt(courier_points(courier), score);
    ck_assert(match.status.score == score && courier->progress.marks[0] == STARS_MAX);
}

TEST(a_returning_player_starts_on_the_first_unfinished_map_with_no_score)
{
    kit_begin_from((Setup){0}, &(Progress){.marks = {3, 1, 0, 2}});
    ck_assert(match.status.level == 3 && match.status.score == 0);
    ck_assert(strstr(play_screen(&match), "each hoop"));
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "+3 Hoopla-") &&
              strstr(play_screen(&match), "6 of 108 stars"));
}

TEST(a_click_on_a_button_does_what_it_says)
{
    static const struct {
        const char *words;
        CourierPhase phase;
        int level;
    } clicks[] = {
        {"Fly", PHASE_FLYING, 1},           {"Skip", PHASE_RESULT, 1},
        {"improve", PHASE_EDITING, 1},      {"Fly", PHASE_FLYING, 1},
        {"Skip", PHASE_RESULT, 1},          {"Fly", PHASE_FLYING, 1},
        {"Skip", PHASE_RESULT, 1},          {"next: ", PHASE_EDITING, 2},
        {"Maps", PHASE_EDITING, 2},         {"page 1", PHASE_EDITING, 2},
        {"Canal Locks", PHASE_EDITING, 12},
    };
    kit_begin(1, NULL);
    kit_click_depots();
    for (int i = 0; i < COUNT(clicks); i++) {
        match_run(&match, TICK_RATE / 2);
        kit_click_on(clicks[i].words);
        ck_assert_msg(courier->phase == clicks[i].phase && match.status.level == clicks[i].level,
                      "click %d, on %s", i, clicks[i].words);
    }
}

TEST(a_loop_survives_leaving_its_map_and_quitting)
{
    kit_begin(1, NULL);
    kit_click_depots();
    const int keys[] = {'m', K_DOWN, K_ENTER, 'm', K_UP, K_ENTER};
    for (int i = 0; i < COUNT(keys); i++) {
        play_key(&match, keys[i]);
        reload();
        ck_assert_int_eq(match.status.level, i >= 2 && i < 5 ? 4 : 1);
    }
    ck_assert_int_eq(courier->trip.ending, TRIP_DELIVERED);
}

TEST_EACH(the_bot_wins_the_tour_with_every_star, 2)
{
    int first = _i ? MAP_COUNT - 2 : 0;
    kit_begin(first + 1, NULL);
    kit_click((Spot){2, 2});
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    for (int i = 0; i < MAP_COUNT; i++)
        ck_assert_int_eq(courier->progress.marks[tour_id(i)], i < first ? 0 : STARS_MAX);
}

TEST(a_players_map_is_saved_whole_and_earns_no_kept_stars)
{
    kit_begin(
        0, "guard = 2 9,1 9,2\nstart\n.........\n.........\n.H...D...\n.........\n.........\nend");
    reload();
    ck_assert(courier->map.guards[0].length == 2 && courier->map.depot_count == 1);
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_WON);
    ck_assert_mem_eq(&courier->progress, &(Progress){0}, sizeof(Progress));
}

TEST(the_bot_gives_up_on_a_map_that_it_cannot_solve)
{
    kit_begin(0, "start\nH#D\nend");
    let_the_bot_play();
    ck_assert_int_eq(match.status.outcome, OUTCOME_LOST);
}

TEST(a_crown_is_counted_in_the_gallery)
{
    kit_begin(1, NULL);
    kit_click_depots();
    kit_fly_to_the_end();
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "0 of 36 crowns"));
    play_key(&match, K_ESCAPE);
    kit_lay(courier->map.solution);
    kit_fly_to_the_end();
    match_run(&match, TICK_RATE);
    ck_assert(strstr(play_screen(&match), "A dead heat with the bot"));
    play_key(&match, 'm');
    ck_assert(strstr(play_screen(&match), "1 of 36 crowns"));
}
