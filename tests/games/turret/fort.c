/* The `fort` mode. */
#include <stdlib.h>
#include <string.h>

#include "games/turret/rules/night.h"
#include "support/play.h"
#include "support/test.h"

extern const Game turret_game;

static Match start(uint64_t seed)
{
    return play_start(&turret_game, "fort", seed);
}

/* A watch with no squad left to come, and a bomber far off to keep it going. */
static Fort *empty_sky(Match *match)
{
    Fort *fort = &((Night *)match->state)->fort;
    play_key(match, K_ACT);
    fort->squad = SQUAD_MAX;
    fort->foes[fort->foe_count++] = foe_entering(FOE_BOMBER, -1, FORT_TOP, 5);
    return fort;
}

static void put_line(Fort *fort, FoeKind kind, int height, int count)
{
    for (int rank = 0; rank < count; rank++) {
        Foe foe = foe_entering(kind, 1, height, rank);
        foe.place.x -= 8;
        fort->foes[fort->foe_count++] = foe;
    }
}

static void fire_at(Match *match, Fort *fort, Vec3 place)
{
    fort_aim(fort, nearest_int(place.x), nearest_int(place.y));
    play_key(match, K_ACT);
}

static int ticks_to_leave_the_gun(int x)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    fire_at(&match, fort, vec3(x, fort->sight_y, 0));
    int ticks = 0;
    for (; !fort->fired && ticks < 999; ticks++)
        match_run(&match, 1);
    match_free(&match);
    return ticks;
}

TEST(a_shot_to_the_other_side_waits_for_the_rotator)
{
    ck_assert_int_eq(ticks_to_leave_the_gun(12), 1);
    ck_assert_int_ge(ticks_to_leave_the_gun(-12), 44);
    ck_assert_int_le(ticks_to_leave_the_gun(-12), 46);
}

TEST_EACH(a_hit_on_the_leader_runs_down_the_line_and_one_on_the_last_does_not, 2)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 3);
    Vec3 place = fort_lead(fort, &fort->foes[_i ? 3 : 1]);
    fire_at(&match, fort, vec3(place.x + _i, place.y, 0));
    match_run(&match, 4 * TICK_RATE);
    ck_assert_int_eq(fort->score, _i ? 10 : 10 + 20 + 30);
    match_free(&match);
}

TEST(a_shell_aimed_at_a_plane_bursts_behind_it)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 1);
    fire_at(&match, fort, vec_add(fort->foes[1].place, vec3(0.5, 0, 0)));
    match_run(&match, 3 * TICK_RATE);
    ck_assert(fort->missed == 1 && !fort->downed);
    match_free(&match);
}

TEST_EACH(a_boat_can_be_hit_only_from_a_tilted_base, 2)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_BOAT, FORT_SEA, 1);
    fort_aim(fort, 12, FORT_SEA);
    ck_assert(strstr(play_screen(&match), "Too low: Tab tilts"));
    if (_i)
        play_key(&match, K_TAB);
    play_key(&match, K_ACT);
    match_run(&match, 7 * TICK_RATE);
    ck_assert_int_eq(fort->downed, _i);
    ck_assert_int_eq(fort->hull, FORT_HULL - !_i);
    ck_assert_int_eq(fort_is_blind(fort, vec3(-12, 1, 0)), _i);
    match_free(&match);
}

TEST(tab_levels_a_base_that_dips_toward_the_sight_unless_the_sight_is_low)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    fort_aim(fort, 14, FORT_SEA);
    play_key(&match, K_TAB);
    play_key(&match, K_TAB);
    ck_assert_int_eq(fort->side, 1);
    fort_aim(fort, 14, 5);
    play_key(&match, K_TAB);
    ck_assert_int_eq(fort->side, 0);
    match_free(&match);
}

TEST(misses_empty_the_rack_and_a_hit_is_replaced_at_once)
{
    Match match = start(1);
    Fort *fort = empty_sky(&match);
    put_line(fort, FOE_PLANE, 5, 1);
    fire_at(&match, fort, fort_lead(fort, &fort->foes[1]));
    match_run(&match, 80);
    ck_assert(fort->downed == 1 && fort->shells == FORT_SHELLS);
    for (int i = 0; i < 9; i++)
        play_key(&match, K_ACT);
    match_run(&match, 100);
    ck_assert(fort->fired == 1 + FORT_SHELLS && !fort->shells);
    ck_assert(strstr(play_screen(&match), "Out of shells"));
    match_free(&match);
}

TEST(a_click_fires_at_the_same_place_in_any_window)
{
    for (int scale = 1; scale <= 2; scale++) {
        Match match = start(1);
        Fort *fort = empty_sky(&match);
        match.view.width = 80 * scale;
        match.view.height = 22 * scale;
        Input click = input_click(20 * scale, 4 * scale);
        play_input(&match, &click);
        ck_assert(fort->shot_count == 1 && fort->shots->place.x == -10);
        ck_assert_double_eq_tol(fort->shots->place.y, 9.5, 0.6);
        match_free(&match);
    }
}

TEST_EACH(the_night_takes_both_lead_and_tilt, 3)
{
    static const char *const bots[] = {"ordinary", "direct", "flat"};
    Match match = start(1);
    match.bot = bot_named(&match, bots[_i]);
    match_run(&match, 400 * TICK_RATE);
    ck_assert_int_eq(match.status.outcome, _i ? OUTCOME_LOST : OUTCOME_WON);
    const Progress *progress = &((Night *)match.state)->progress;
    ck_assert_int_eq(night_stars(progress, WATCH_COUNT - 1) > 0, !_i);
    ck_assert_int_eq(night_stars(progress, 0) == WATCH_STARS, _i < 2);
    match_free(&match);
}

TEST_EACH(firing_at_one_place_loses_by_the_second_watch, 3)
{
    static const int places[][2] = {{0, 3}, {0, 7}, {12, 5}};
    Match match = start(2);
    Fort *fort = &((Night *)match.state)->fort;
    for (int i = 0; i < 999 && !match.status.outcome; i++) {
        fire_at(&match, fort, vec3(places[_i][0], places[_i][1], 0));
        match_run(&match, TICK_RATE / 2);
    }
    ck_assert(match.status.outcome == OUTCOME_LOST && match.status.level <= 2);
    match_free(&match);
}

TEST(the_first_watch_waits_for_a_clear_sky)
{
    Match match = start(1);
    const Fort *fort = &((Night *)match.state)->fort;
    play_key(&match, K_ACT);
    match_run(&match, 18 * TICK_RATE);
    ck_assert(fort->squad == 1 && fort->foe_count == 3 && fort->hull == FORT_HULL);
    match_free(&match);
}

TEST(the_best_stars_of_each_watch_show_and_are_summed)
{
    Match match = start(1);
    Progress *progress = &((Night *)match.state)->progress;
    *progress = (Progress){.marks = {3, 2}};
    const char *screen = play_screen(&match);
    ck_assert(strstr(screen, "Sunset ***") && strstr(screen, "Moonrise **."));
    Summary summary;
    match.mode->summarise(progress, &summary);
    ck_assert(summary.done == 5 && summary.total == 12);
    ck_assert_str_eq(summary.next, "Moonrise with no strike");
    match_free(&match);
}
