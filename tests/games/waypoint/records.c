/* What lasts: best loops, tables, hints, the ghost, and what the release stored. */
#include <stdlib.h>

#include "games/waypoint/rules/patrol.h"
#include "games/waypoint/view/dispatch.h"
#include "kit.h"

static void make(int kind)
{
    match_move(&match, &(Move){.kind = kind});
}

static void deliver(Route loop)
{
    make(COURIER_EDIT);
    kit_lay(loop);
    make(COURIER_FLY);
    make(COURIER_SKIP);
    ck_assert_int_eq(courier->phase, PHASE_RESULT);
}

static Route slower(Route loop)
{
    loop.points[0].gear = GEAR_MEDIUM;
    return loop;
}

TEST(a_delivery_is_posted_in_its_maps_table_unless_it_is_worse_than_the_best)
{
    kit_begin_from((Setup){.level = 2}, NULL);
    deliver(slower(courier->map.solution));
    int first = match.status.score;
    ck_assert(match.status.posts == 1 && first > 0 && !match.status.outcome);
    ck_assert_str_eq(match.status.table, "map=round-the-block");
    deliver(courier->map.solution);
    ck_assert(match.status.posts == 2 && match.status.score > first);
    deliver(slower(courier->map.solution));
    ck_assert(match.status.posts == 2 && match.status.score > first);
}

TEST(the_best_loop_outlasts_the_game_and_its_ghost_is_raced)
{
    kit_begin_from((Setup){.level = 1}, NULL);
    Route best = courier->map.solution;
    deliver(best);
    Progress kept = courier->progress;
    kit_begin_from((Setup){.level = 1}, &kept);
    ck_assert(route_equal(courier_loop(courier), &best));
    kit_lay(slower(best));
    make(COURIER_FLY);
    match_run(&match, 2 * TICK_RATE);
    ck_assert(courier->ghost.drone.place.x > courier->trip.drone.place.x + 1);
    ck_assert(strstr(play_screen(&match), "best ") && strstr(play_screen(&match), "@"));
    ck_assert(strstr(play_screen(&match), "s behind your best"));
    make(COURIER_EDIT);
    play_key(&match, 'b');
    ck_assert(route_equal(courier_loop(courier), &best));
}

TEST(a_damaged_best_loop_is_ignored)
{
    Progress kept = {.feats = {{5, 6, {10, 13, 1, 200, 3, 9}}}};
    kit_begin_from((Setup){.level = 1}, &kept);
    ck_assert_int_eq(courier_loop(courier)->count, 1);
}

TEST_EACH(hints_lead_to_a_delivery_and_cost_points_and_the_third_star, 3)
{
    kit_begin_from((Setup){.level = 2 + 11 * _i}, NULL);
    for (int i = 0; i < 4 * ROUTE_MAX && courier->hints.answer != HINT_LAST; i++)
        play_key(&match, 'i');
    int hints = courier->visits[courier->index].hints;
    ck_assert(courier->hints.answer == HINT_LAST && hints > 0);
    ck_assert_int_lt(trip_stars(&courier->trip, &courier->map, courier_loop(courier)), STARS_MAX);
    ck_assert(strstr(play_screen(&match), "One last change"));
    play_key(&match, 'i');
    ck_assert_int_gt(courier_points(courier), 0);
    Route loop = courier->map.solution;
    deliver(loop);
    ck_assert_int_eq(courier->progress.marks[courier->index], STARS_MAX - 1);
    ck_assert_int_eq(match.status.score, best_points(&courier->trip, &courier->map, &loop) -
                                             STAR_POINTS - hints * HINT_POINTS);
}

TEST(a_hint_moves_a_waypoint_that_is_out_of_place_and_deletes_one_too_many)
{
    Map open = {.laps = 1};
    memset(open.tiles, TILE_OPEN, sizeof open.tiles);
    Route guide = {3, {{.spot = {5, 5}}, {.spot = {15, 5}}, {.spot = {15, 15}}}}, loop = guide;
    loop.points[1].spot.y = 8;
    HintStep step = hints_step(&guide, &open, &loop);
    ck_assert(step.kind == STEP_MOVE && step.index == 1 && route_equal(&step.loop, &guide));
    route_insert(&loop, 1, (Waypoint){.spot = {7, 2}});
    ck_assert_int_eq(hints_step(&guide, &open, &loop).kind, STEP_DELETE);
}

TEST(the_cursor_goes_to_a_hint)
{
    kit_begin_from((Setup){.level = 2}, NULL);
    const int keys[] = {'f', 'i', 'i', 'g', K_ACT};
    for (int i = 0; i < COUNT(keys); i++)
        play_key(&match, keys[i]);
    ck_assert(
        spot_equal(courier_loop(courier)->points[1].spot, courier->hints.guide.points[1].spot));
}

TEST(a_map_keeps_its_table_wherever_it_comes_in_the_tour)
{
    kit_begin_on("The Gatehouse");
    ck_assert_str_eq(match.status.table, "map=the-gatehouse");
    kit_begin_on("The Keep");
    ck_assert_str_eq(match.status.table, "map=the-keep");
    kit_begin_on("Short Cut");
    ck_assert_str_eq(match.status.table, "map=short-cut");
}

TEST(generated_maps_follow_each_other_and_are_counted_but_never_posted)
{
    kit_begin_from((Setup){.seed = 5, .options = {[OPTION_GENERATE] = 1 + GRADE_HARD}}, NULL);
    Map first = courier->map;
    deliver(first.solution);
    deliver(first.solution);
    ck_assert(match.status.unranked && !match.status.posts);
    ck_assert_int_eq(courier->progress.feats[OTHER_MAP + GRADE_HARD].score, 1);
    play_key(&match, K_ENTER);
    ck_assert_int_eq(courier->phase, PHASE_RESULT);
    match_run(&match, TICK_RATE);
    play_key(&match, K_ENTER);
    ck_assert(courier->phase == PHASE_EDITING && courier->grade == GRADE_HARD);
    ck_assert_mem_ne(first.tiles, courier->map.tiles, sizeof first.tiles);
}

static void open_place(int place, bool fresh)
{
    match_move(&match, &(Move){.kind = COURIER_OPEN, .args = {place, fresh}});
}

TEST(a_generated_map_waits_with_its_best_and_keeps_it_for_a_later_game)
{
    Setup setup = {.seed = 5, .options = {[OPTION_GENERATE] = 1 + GRADE_EASY}};
    kit_begin_from(setup, NULL);
    Route best = courier->map.solution;
    deliver(best);
    int score = match.status.score;
    open_place(0, false);
    open_place(OTHER_MAP + GRADE_EASY, false);
    ck_assert(match.status.score == score && route_equal(courier_loop(courier), &best));
    open_place(OTHER_MAP + GRADE_EASY, true);
    ck_assert(match.status.score == 0 && courier_loop(courier)->count == 1);

    Progress kept = courier->progress;
    kit_begin_from(setup, &kept);
    ck_assert(match.status.score == score && route_equal(courier_loop(courier), &best));
    deliver(best);
    ck_assert_int_eq(courier->progress.feats[OTHER_MAP + GRADE_EASY].score, 1);
}

TEST(the_album_forgets_its_oldest_map_first)
{
    Progress progress = {0};
    int pages = ALBUM_END - ALBUM_FIRST;
    for (int seed = 1; seed <= pages + 1; seed++)
        album_keep(&progress, GRADE_HARD, seed, &(Feat){3000 + seed, 3, {4, 5, 2}});
    ck_assert(!album_find(&progress, GRADE_HARD, 1).score &&
              !album_find(&progress, GRADE_EASY, 2).score);
    for (int seed = 2; seed <= pages + 1; seed++)
        ck_assert_int_eq(album_find(&progress, GRADE_HARD, seed).score, 3000 + seed);
}

TEST(a_challenges_clock_waits_for_the_first_key)
{
    kit_begin_from(game_challenge(&waypoint_game, 20819).setup, NULL);
    match_run(&match, 5 * TICK_RATE);
    ck_assert_int_eq(courier->planning, PLANNING_TICKS);
    play_key(&match, K_LEFT);
    match_run(&match, TICK_RATE);
    ck_assert_int_eq(courier->planning, PLANNING_TICKS - TICK_RATE);
}

TEST_EACH(the_bot_earns_three_stars_with_each_twist, 10)
{
    Challenge today = game_challenge(&waypoint_game, 20819 + _i);
    ck_assert_str_ne(today.title, game_challenge(&waypoint_game, 20820 + _i).title);
    kit_begin_from(today.setup, NULL);
    match.bot = match.mode->rules->bots;
    match_run(&match, PLANNING_TICKS);
    ck_assert(match.status.outcome == OUTCOME_WON && !strncmp(match.status.result, "3 stars, ", 9));
}

TEST(a_challenge_ends_by_itself_and_flies_the_best_clean_loop_laid)
{
    Setup setup = game_challenge(&waypoint_game, 20819).setup;
    kit_begin_from(setup, NULL);
    Map first = courier->map;
    match_run(&match, GRACE_TICKS + PLANNING_TICKS);
    ck_assert(match.status.outcome == OUTCOME_FINISHED && match.status.score == 0);

    setup.seed++;
    kit_begin_from(setup, NULL);
    ck_assert_mem_ne(first.tiles, courier->map.tiles, sizeof first.tiles);
    kit_lay(courier->map.solution);
    make(EDIT_CLEAR);
    make(COURIER_HINT);
    ck_assert(!courier->hints.answer);
    match_run(&match, PLANNING_TICKS + BATTERY_TICKS);
    ck_assert(match.status.outcome == OUTCOME_WON && match.status.score >= 3 * STAR_POINTS);
}

TEST(a_courier_save_of_the_release_keeps_its_maps_loops_and_stars)
{
    match = play_fixture(&waypoint_game, "courier", 1);
    courier = match.state;
    const Route *loop = courier_loop(courier);
    ck_assert_str_eq(courier->map.name, "Dead End");
    ck_assert(loop->count == 2 && waypoint_equal(loop->points[1], (Waypoint){{11, 5}, GEAR_FAST}));
    ck_assert(courier->editor.undo_count == 2 && courier->bells == 6);
    for (int id = 0; id < 2; id++) {
        Map map;
        tour_map(&map, id);
        Route best = best_loop(&courier->progress.feats[id], &map);
        ck_assert(courier->progress.marks[id] == STARS_MAX && !courier->visits[id].due);
        ck_assert(best.count == 4 + id && route_equal(&best, &courier->visits[id].loop));
    }
    ck_assert(courier->visits[2].due && strstr(play_screen(&match), "(1)"));
    ck_assert(spot_equal(((Dispatch *)match.view.ui)->gripper.cursor, (Spot){27, 9}));
}

static void open_save(const char *suffix)
{
    match = play_variant(&waypoint_game, "courier", suffix, 1);
    courier = match.state;
    free(play_save(&match));
}

TEST(a_save_made_on_the_page_of_maps_keeps_the_open_maps_loop_as_its_best)
{
    open_save("-picking");
    ck_assert(courier->phase == PHASE_EDITING && match.status.score == 1886);
}

TEST(a_save_made_in_flight_flies_on)
{
    open_save("-flying");
    ck_assert(courier->phase == PHASE_FLYING && courier->trip.ticks == 23);
    match_run(&match, 8 * TICK_RATE);
    ck_assert(match.status.posts == 1 && match.status.score == 1886);
}

TEST(a_save_on_a_players_map_keeps_the_map_and_the_loop)
{
    open_save("-custom");
    ck_assert_str_eq(match_chrome(&match).line, "The Yard");
    ck_assert(courier->map.guard_count == 1 &&
              spot_equal(courier_loop(courier)->points[1].spot, (Spot){19, 10}));
}

TEST(a_patrol_save_of_the_release_keeps_its_trail_up_to_the_drone)
{
    match = play_fixture(&waypoint_game, "patrol", 1);
    const Patrol *patrol = match.state;
    ck_assert_int_gt(patrol->trail.count, 10);
    ck_assert(
        drone_within(&patrol->drone, trail_place(&patrol->trail, patrol->trail.count - 1), 0.8));
}
